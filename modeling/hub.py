"""Helpers for pushing to the Hub: updating the card, creating a branch, and setting a timeout."""

import json
import re
from collections.abc import Sequence
from typing import Any

from huggingface_hub import HfApi, ModelCard, get_session

TIMEOUT = 60  # seconds of silence


def fitted_card(card: str, *, loaded_as: str, tags: Sequence[str] = ()) -> str:
    """The card with `tags` added and its snippet loading `loaded_as`."""
    line = f"checkpoint = {json.dumps(loaded_as, ensure_ascii=False)}"
    card = re.sub(r"(?m)^checkpoint = .*$", lambda _: line, card)
    if not tags:
        return card
    tagged = ModelCard(card, ignore_metadata_errors=True)
    tagged.data["tags"] = list(dict.fromkeys([*(tagged.data.get("tags") or []), *tags]))
    return str(tagged)


def make_branch(api: HfApi, repo_id: str, revision: str | None) -> None:
    """Create the branch `revision` unless it exists, which `upload_folder` does not do."""
    if revision not in (None, "main") and not revision.startswith("refs/pr"):
        api.create_branch(repo_id, branch=revision, exist_ok=True)


def limit_waits() -> None:
    """Give `TIMEOUT` to each request of huggingface_hub's that has no timeout, which is most of them."""
    hooks = get_session().event_hooks["request"]
    if _set_timeout not in hooks:
        hooks.append(_set_timeout)


def _set_timeout(request: Any) -> None:
    given = request.extensions.get("timeout", {})
    request.extensions["timeout"] = {step: TIMEOUT if seconds is None else seconds for step, seconds in given.items()}
