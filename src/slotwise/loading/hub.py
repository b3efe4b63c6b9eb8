"""Finding a model in a folder or on the Hub, without torch, and saying in one line why it cannot be loaded."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..errors import SlotwiseError, needing
from .compiled_folder import FILES, SETTINGS, is_compiled

PATIENCE = 10  # seconds for the Hub's first answer
_LONGEST_CAUSE = 160

_has_asked = ContextVar("whether the Hub has been tried", default=False)


def compiled_folder(name: str, *, subfolder: str = "", **options: Any) -> Path | None:
    """The folder of the compiled model `name`, downloaded if it is a Hub id. `None` for any other model."""
    if Path(name).exists():
        return Path(name, subfolder) if is_compiled(Path(name, subfolder)) else None
    with needing(f"{name} is not a folder, and the Hub"):
        from huggingface_hub import HfApi, hf_hub_download, try_to_load_from_cache
        from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError

    with cached_if_silent(name, **options), load_errors(name, **options):
        with suppress(HfHubHTTPError):  # a download waits for a busy Hub, or falls back on the cache
            options["revision"] = HfApi().resolve_revision(name, **options).resolved
        config = Path(subfolder, "config.json").as_posix()
        if isinstance(try_to_load_from_cache(name, config, options.get("cache_dir"), options.get("revision")), str):
            return None
        try:
            settings = hf_hub_download(name, SETTINGS, subfolder=subfolder, **options)
        except EntryNotFoundError:
            return None
        for file in FILES:
            hf_hub_download(name, file, subfolder=subfolder, **options)
        return Path(settings).parent


@contextmanager
def cached_if_silent(name: str | Path, *, local_files_only: bool = False, **options: Any) -> Iterator[None]:
    """If the Hub says nothing about `name` for `PATIENCE` seconds, the block runs offline, on the cache.

    Loading makes dozens of requests, and each would wait in turn.
    """
    if local_files_only or _has_asked.get() or Path(name).exists() or not find_spec("huggingface_hub"):
        yield
        return
    from huggingface_hub import constants

    if is_silent := not constants.HF_HUB_OFFLINE and _is_silent(str(name), options.get("token")):
        constants.HF_HUB_OFFLINE = True
    asked = _has_asked.set(True)
    try:
        yield
    finally:
        _has_asked.reset(asked)
        if is_silent:
            constants.HF_HUB_OFFLINE = False


def _is_silent(name: str, token: str | bool | None) -> bool:
    import httpx2
    from huggingface_hub import HfApi

    from ..modeling.hub import limit_waits

    limit_waits()
    try:
        HfApi().model_info(name, token=token, timeout=PATIENCE)
    except Exception as error:  # any other is met again, and explained, by the load itself
        return isinstance(error, httpx2.TimeoutException)
    return False


@contextmanager
def load_errors(name: str | Path, **options: Any) -> Iterator[None]:
    """Turn any error in loading `name` into a one-line `SlotwiseError`. `options` are those given for the Hub."""
    try:
        yield
    except (SlotwiseError, ImportError, MemoryError):
        raise
    except Exception as error:
        if _kinds(error) & {"OutOfMemoryError", "AcceleratorError"}:
            raise
        cause = None if Path(name).exists() else _cause_on_the_hub(error, options)
        raise SlotwiseError(f"cannot load {name}: {cause or _cause_in_a_file(error, name)}") from error


def _kinds(error: BaseException | None) -> set[str]:
    """The names of the classes of an error and its causes, as transformers wraps the Hub's in a plain `OSError`."""
    return {kind.__name__ for kind in type(error).__mro__} | _kinds(error.__cause__) if error else set()


def _cause_on_the_hub(error: Exception, options: dict[str, Any]) -> str | None:
    kinds = _kinds(error)
    if "GatedRepoError" in kinds:
        return "it is gated: ask for access on its Hub page, then give your token or run `hf auth login`"
    if "RevisionNotFoundError" in kinds:
        return f'it has no revision "{options.get("revision")}": give one of its branches, tags or commits'
    if "RepositoryNotFoundError" in kinds:
        return "there is no such folder, and the Hub did not give it; check the name, and your token if it is private"
    if "HFValidationError" in kinds:
        return "there is no such folder: check the name"
    if "RemoteEntryNotFoundError" in kinds:
        return "its repository lacks a file: upload the whole folder"
    if kinds & {"LocalEntryNotFoundError", "RevisionResolutionError", "HTTPError", "OfflineModeIsEnabled"}:
        if options.get("local_files_only"):
            return "there is no such folder, and it is not in the cache: leave out local_files_only"
        return "there is no such folder, and the Hub did not give it; check the name and the network"
    return None


def _cause_in_a_file(error: Exception, name: str | Path) -> str:
    said = str(error).replace(f"{name} ", "it ", str(error).startswith(f"{name} ")).partition(" Checkout '")[0]
    cause = " ".join(said.split())
    if isinstance(error, OSError):
        return cause
    if type(error) is ValueError:
        return cause.partition(". ")[0][: 2 * _LONGEST_CAUSE]
    return f"a file is cut off or damaged ({type(error).__name__}: {cause[:_LONGEST_CAUSE]}); fetch it again"
