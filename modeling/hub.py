"""What a checkpoint's way to the Hub needs: a card that fits it, a branch to go to, and a timeout."""

import json
import re
from collections.abc import Sequence
from typing import Any

from huggingface_hub import HfApi, ModelCard, get_session

TIMEOUT = 60  # seconds of silence
_NOT_IN_AN_ID = re.compile(r"[^\w./-]", re.ASCII)


def fitted_card(card: str, *, loaded_as: str, tags: Sequence[str] = ()) -> str:
    """The card with `tags` added and its snippet loading `loaded_as`."""
    line = f"checkpoint = {json.dumps(loaded_as, ensure_ascii=False)}"
    card = re.sub(r"(?m)^checkpoint = .*$", lambda _: line, card)
    head, rule, body = card.partition("\n---\n")
    if head.startswith("---"):  # the first cards had dataset types such as "mit_movie_(eng)", which the Hub refuses
        card = re.sub(r"(?m)^( {6}type: )(\w\S*)$", lambda m: m[1] + _NOT_IN_AN_ID.sub("", m[2]), head) + rule + body
    if not tags:
        return card
    tagged = ModelCard(card, ignore_metadata_errors=True)
    tagged.data["tags"] = list(dict.fromkeys([*(tagged.data.get("tags") or []), *tags]))
    return str(tagged)


def make_branch(api: HfApi, repo_id: str, revision: str | None) -> None:
    """`upload_folder` makes none."""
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
