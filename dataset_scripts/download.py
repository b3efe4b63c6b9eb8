"""The files of the public corpora: from a mirror folder or a pinned upstream commit, and always checked."""

import os
from hashlib import sha256
from http.client import HTTPException, IncompleteRead
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from huggingface_hub import cached_assets_path, is_offline_mode

from .errors import SlotwiseError

UPSTREAM = "https://raw.githubusercontent.com"
TIMEOUT = 10  # seconds of silence


def fetch(name: str, checksum: str) -> Path:
    """A local copy, with this SHA-256, of the file called `<owner>/<repo>/<commit>/<path>`."""
    if mirror := os.environ.get("SLOTWISE_CORPORA"):
        path = Path(mirror, name)
        if not _is_intact(path, checksum):
            cause = "has the wrong SHA-256" if path.is_file() else "is missing"
            raise SlotwiseError(f"{path} {cause}: restore it, or unset SLOTWISE_CORPORA to download the corpus")
        return path
    path = cached_assets_path("slotwise", "corpora") / checksum
    if not _is_intact(path, checksum):
        _download(f"{UPSTREAM}/{name}", path, checksum)
    return path


def _is_intact(path: Path, checksum: str) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == checksum


def _download(url: str, path: Path, checksum: str) -> None:
    def failure(cause: object, cure: str) -> SlotwiseError:
        return SlotwiseError(f"cannot download {url} ({cause}): {cure}, or set SLOTWISE_CORPORA to a mirror folder")

    if is_offline_mode():
        raise failure("offline mode is on", "unset HF_HUB_OFFLINE")
    try:
        with urlopen(url, timeout=TIMEOUT) as response:
            content = response.read()
    except IncompleteRead:
        raise failure("it was cut off", "try again") from None
    except (OSError, HTTPException) as error:
        raise failure(getattr(error, "reason", error), "check the network and try again") from None
    if sha256(content).hexdigest() != checksum:
        raise failure("it arrived with the wrong SHA-256", "try again")
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(content)
        draft.replace(path)
