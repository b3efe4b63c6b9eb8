"""Groups of mentions as the entries of a schema."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from .groups import Group
from .names import UNNAMED, distinct_names
from .value_types import proposed_choices, proposed_type

_EXAMPLES_KEPT = 20  # the filler is shown three, and favours all of them where they stand in a text


def _count(group: Group, weights: Mapping[str, float]) -> int:
    return round(sum(weights[mention.text] for mention in group.mentions))


def commonest_by_name(groups: Sequence[Group], weights: Mapping[str, float], most: int) -> dict[str, Group]:
    """The `most` frequent groups, by name. `weights` are how many utterances each text stands for."""
    kept = sorted(groups, key=lambda group: -_count(group, weights))[:most]
    names = distinct_names([guess.name for guess in group.guesses if guess.is_convincing] for group in kept)
    return dict(zip(names, kept, strict=True))


def slot_entry(name: str, group: Group, weights: Mapping[str, float]) -> dict[str, Any]:
    """The schema's entry for a group. An unnamed slot's description holds the best guesses at a name."""
    typical = {mention.key: mention for mention in reversed(group.mentions)}
    common = [typical[key] for key, _ in Counter(m.key for m in group.mentions).most_common(_EXAMPLES_KEPT)]
    guesses = f"perhaps {' or '.join(guess.name for guess in group.guesses[:2])}" if name.startswith(UNNAMED) else ""
    entry: dict[str, Any] = {"description": guesses, "examples": [mention.value for mention in common]}
    values = [typical[mention.key].value for mention in group.mentions]
    if value_type := proposed_type(values):
        entry["type"] = value_type
    elif choices := proposed_choices(values):
        entry["choices"] = choices
    return entry | {"count": _count(group, weights), "sample": common[0].text}
