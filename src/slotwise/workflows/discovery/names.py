"""Names for groups of values, from the synthetic corpus's slots and from the words of the logs themselves."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from ...dataset_scripts.corpus import corpus_aliases, corpus_schemas
from ...parsing.english import FUNCTION_WORDS, content_words
from ...processing.pipeline_hicl import SlotFillingPipeline
from ...processing.slots import spoken_name
from .encoding import EncodedUtterance, name_vectors, spelling_vectors
from .mentions import Mention

UNNAMED = "unnamed_"

_RESERVED = {"slots", "intents", "unnamed"}  # a mapping with either of the first two keys is read as a whole schema
_MOST_OWN_NAMES, _LONGEST_NAME, _FEWEST_PAIRS, _FEWEST_ENDED = 400, 24, 8, 4
_REACH = 3  # words before a value
_CHUNK = 512
# A name's score is in the filler's own logits. The rest of the evidence is added to that.
_SIMILARITY_SCALE, _USUAL_WEIGHT, _SAID_BONUS, _VALUE_PENALTY, _CARRIER_WEIGHT = 16.0, 0.4, 0.8, 3.0, 3.0
_EXAMPLES_WEIGHT, _NO_EXAMPLES, _BEST_EXAMPLES = 0.3, 3.0, 5.0
_CONVINCING, _CONVINCING_IF_SAID = 3.6, 3.0  # standard deviations above the mean name
_GUESSES, _RUNNER_UP = 3, 1.0


class Guess(NamedTuple):
    name: str
    is_convincing: bool


class _KnownName(NamedTuple):
    uses: int
    examples: list[int]  # which of the lists of values


@cache
def _known() -> tuple[dict[str, _KnownName], list[tuple[str, ...]]]:
    """The synthetic corpus's slot names, with the aliases that it uses more than once, and its lists of values."""
    aliases, lists, uses, own = corpus_aliases("synthetic"), dict[tuple[str, ...], int](), defaultdict(list), set()
    for domain, schema in corpus_schemas("synthetic").items():
        for name, slot in schema.items():
            own.add(spoken_name(name))
            for spelling in (name, *aliases[domain][name]):
                uses[spoken_name(spelling)].append(lists.setdefault(tuple(slot["examples"]), len(lists)))
    names = {name: _KnownName(len(used), used) for name, used in uses.items() if name in own or len(used) > 1}
    return names, list(lists)


def may_name(word: str) -> bool:
    is_plain = word.isalpha() and word == spoken_name(word)
    return is_plain and 2 < len(word) <= _LONGEST_NAME and word not in FUNCTION_WORDS and word not in _RESERVED


def _carriers(mention: Mention) -> set[str]:
    """The words and pairs that may say what a value is: those before it, the one after, and the last of several."""
    words = mention.utterance.words
    before = words[max(0, mention.first - _REACH) : mention.first]
    near = {*before, *words[mention.stop : mention.stop + 1], *mention.words[1:][-1:]}
    return set(filter(may_name, near)) | {" ".join(pair) for pair in pairwise(before) if all(map(may_name, pair))}


def _said_words(
    fill: SlotFillingPipeline, utterances: Sequence[EncodedUtterance], mentions: Sequence[Mention]
) -> Counter[str]:
    """The words outside values, and ordinary words that end several values, as "street" does."""
    said = Counter(word for utterance in utterances for word in utterance.words if may_name(word))
    said -= Counter(word for mention in mentions for word in mention.words)
    ends = Counter(words[-1] for words in dict.fromkeys(tuple(m.words) for m in mentions) if len(words) > 1)
    for word, values in ends.items():
        if values >= _FEWEST_ENDED and may_name(word) and len(fill.processor.tokenizer.tokenize(f" {word}")) == 1:
            said[word] += values
    return said


class Namer:
    """Scores names for a group, which is an array of indexes of `mentions` and of their vectors `types`."""

    def __init__(
        self,
        fill: SlotFillingPipeline,
        utterances: Sequence[EncodedUtterance],
        mentions: Sequence[Mention],
        types: np.ndarray,
    ) -> None:
        known, lists = _known()
        self._types, self._carriers = types, list(map(_carriers, mentions))
        self._carried = Counter(name for names in self._carriers for name in sorted(names))
        values = Counter(mention.key for mention in mentions)
        said = _said_words(fill, utterances, mentions)
        for name, times in self._carried.items():
            if " " in name and times >= _FEWEST_PAIRS and name.split()[-1] in known:  # such as "order number"
                said[name] = times
        self._said = {name for name, times in said.most_common(_MOST_OWN_NAMES) if times > max(1, values[name])}
        self._names = sorted({*known, *self._said} - _RESERVED)
        self._known = [known.get(name, _KnownName(0, [])) for name in self._names]
        self._vectors = name_vectors(fill, self._names)
        self._priors = _USUAL_WEIGHT * np.log1p([name.uses for name in self._known])
        self._priors += [_SAID_BONUS * (name in self._said) for name in self._names]
        self._priors -= [_VALUE_PENALTY * (values[name] > max(1, said[name] / 2)) for name in self._names]
        places = {key: i for i, key in enumerate(values)}
        self._values = np.array([places[mention.key] for mention in mentions])
        self._nearness = _nearness(fill, list(values), lists)

    def scores(self, group: np.ndarray) -> np.ndarray:
        """Each name's score, from its similarity to the mentions, its example values and how often it is near them."""
        near = self._nearness[np.unique(self._values[group])].mean(0)
        standard = ((near - near.mean()) / (near.std() or 1)).clip(0, _BEST_EXAMPLES).tolist()
        examples = [max((standard[i] for i in name.examples), default=_NO_EXAMPLES) for name in self._known]
        beside = Counter(name for i in group for name in self._carriers[i])
        carriers = [beside[name] / (len(group) * (self._carried[name] or 1)) ** 0.5 for name in self._names]
        likeness = _SIMILARITY_SCALE * self._vectors @ self._types[group].mean(0)
        return likeness + self._priors + _EXAMPLES_WEIGHT * np.array(examples) + _CARRIER_WEIGHT * np.array(carriers)

    def guesses(self, group: np.ndarray) -> list[Guess]:
        """The best names. One is convincing if it scores near the best and far above the mean."""
        scores, guesses = self.scores(group), []
        for i in np.argsort(-scores)[:_GUESSES]:
            margin = _CONVINCING_IF_SAID if self._names[i] in self._said else _CONVINCING
            least = max(scores.mean() + margin * scores.std(), scores.max() - _RUNNER_UP)
            guesses.append(Guess(self._names[i], bool(scores[i] >= least)))
        return guesses


def _nearness(fill: SlotFillingPipeline, values: list[str], lists: list[tuple[str, ...]]) -> np.ndarray:
    """`[values, lists]`: the cosine of a value with the nearest in each list."""
    own, listed = np.split(spelling_vectors(fill, [*values, *(value for one in lists for value in one)]), [len(values)])
    starts = np.cumsum([0, *map(len, lists[:-1])])
    chunks = (own[first : first + _CHUNK] for first in range(0, len(own), _CHUNK))
    return np.vstack([np.maximum.reduceat(chunk @ listed.T, starts, 1) for chunk in chunks])


def distinct_names(choices: Iterable[Sequence[str]]) -> list[str]:
    """Of each list, the first name that is still free, in the plural too; failing that, `unnamed_1` and so on."""
    names, taken, numbers = [], set[tuple[str, ...]](), count(1)
    for own in choices:
        free = [name for name in own if tuple(content_words(name) or [name]) not in taken]
        taken.update(tuple(content_words(name) or [name]) for name in free[:1])
        names.append(free[0].replace(" ", "_") if free else f"{UNNAMED}{next(numbers)}")
    return names
