"""The files of the public corpora: from a mirror folder or a pinned upstream commit, and always checked."""

import os
from hashlib import sha256
from pathlib import Path

import httpx2
from huggingface_hub import cached_assets_path, is_offline_mode
from huggingface_hub.errors import HfHubHTTPError
from huggingface_hub.utils import http_backoff

from ..errors import SlotwiseError
from ..formats.outputs import atomic_file

UPSTREAM = "https://raw.githubusercontent.com"
TIMEOUT = 10  # seconds of silence
_BUSY = (429, 500, 502, 503, 504)  # retried five times, after the wait that the server asks for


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
        response = http_backoff("GET", url, retry_on_exceptions=(), retry_on_status_codes=_BUSY, timeout=TIMEOUT)
    except httpx2.RemoteProtocolError:
        raise failure("it was cut off", "try again") from None
    except HfHubHTTPError as error:
        raise failure(error.response.reason_phrase, "try again later") from None
    except (OSError, httpx2.HTTPError) as error:
        raise failure(error, "check the network and try again") from None
    if not response.is_success:
        raise failure(response.reason_phrase, "check the network and try again")
    if sha256(response.content).hexdigest() != checksum:
        raise failure("it arrived with the wrong SHA-256", "try again")
    with atomic_file(path) as new:
        new.write_bytes(response.content)
