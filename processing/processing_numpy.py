"""The filler's first stage, in NumPy: utterances and slots to the network's arrays, and its tags back to spans."""

import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from .batching import Entity, check_work, text_of
from .prompts import words_in
from .record import Span, labelled_words, spans_to_tags
from .row_templates import TOKEN_COLUMNS, RowTemplate, tokens
from .slots import Slots, SlotTexts, spoken_name
from .tokenized_schema import TokenizedSchema, tokenized_schema
from .words import Offsets, split_windows, split_words, word_pieces

_CLOSING_MARKS = set(".?!…。？！")
_LONGEST_WORD = 32


class Query(NamedTuple):
    """One text with its slots, the tokens said before it, and the places in the schema of the slots asked for then.

    Slots whose places are in `skipped` get no row of their own. `focus` is the clause whose values are wanted.
    """

    text: str
    words: list[Offsets]
    schema: TokenizedSchema | None
    context: Sequence[int] = ()
    expecting: Sequence[int] = ()
    skipped: Collection[int] = ()
    focus: Offsets | None = None

    @property
    def names(self) -> list[str]:
        return self.schema.names if self.schema else []


class Segment(NamedTuple):
    """A stretch of a text, with the mean score of its words for each slot, and under `None`, for none of them."""

    start: int
    end: int
    scores: dict[str | None, float]


class Arrays(dict):
    """The network's inputs, by name. `sources` tells `post_process` what they came from."""

    sources: list[Query]


class NumpyProcessor:
    """Encodes utterances and slots, and turns tags into entities. `HiCLProcessor` describes its settings."""

    tokenizer: Any
    slots: SlotTexts | None
    query_layout: str
    window_size: int
    group_size: int
    threshold: float
    context_size: int
    parsing: dict[str, Any] | None = None
    trained_slots: list[str] | None = None
    name_other_slots: bool = True
    query_tokens: int = 1
    calls: dict[str, list[float]] | None = None

    def __call__(
        self, text: Any, slots: Slots | None = None, *, context: str | None = None, expecting: Any = None
    ) -> Any:
        """Encode a text or a list of texts, each a string or `{"text", "slots", "context", "expecting"}`."""
        schemas: dict[int, TokenizedSchema] = {}
        queries = []
        for item in [text] if isinstance(text, str | Mapping) else list(text):  # a list keeps the ids in use
            own = item if isinstance(item, Mapping) else {}
            if (chosen := _first(own.get("slots"), slots, self.slots)) is None:
                raise ValueError('this checkpoint has no schema of its own: name the slots, as in slots=["city"]')
            if id(chosen) not in schemas:
                schemas[id(chosen)] = self.tokenize_schema(chosen)
            query = self.query(text_of(item), schemas[id(chosen)])._replace(focus=own.get("focus"))
            hints = _first(own.get("context"), context), _first(own.get("expecting"), expecting)
            queries.append(self.in_dialogue(query, *hints, strict=own.get("expecting") is None))
        if not queries:
            raise ValueError("there are no texts to encode")
        return self.encode(queries)

    def tokenize_schema(self, slots: Slots) -> TokenizedSchema:
        layout = self.query_layout, self.name_other_slots, self.query_tokens
        return tokenized_schema(slots, self.tokenizer, *layout, self.group_size, self._longest_word())

    def query(self, text: str, schema: TokenizedSchema | None, spans: Sequence[Span] = ()) -> Query:
        """Split a text into words, also at the edges of `spans`. A closing mark is not read, so it changes nothing."""
        words = labelled_words(text, spans) if spans else split_words(text)
        last_end = max((span["end"] for span in spans), default=0)
        while words and text[slice(*words[-1])] in _CLOSING_MARKS and words[-1][0] >= last_end:
            words.pop()
        check_work(len(words), len(schema.names) if schema else 0)
        return Query(text, words, schema)

    def in_dialogue(self, query: Query, context: Any, expecting: Any, *, strict: bool = False) -> Query:
        """The query as an answer to `context`, which asked for the slots `expecting`.

        Unless `strict`, they may include slots that the query does not ask for, as a record's may.
        """
        names = [expecting] if isinstance(expecting, str) else list(() if expecting is None else expecting)
        if not context and not names:
            return query
        if not self.context_size or query.schema is None:
            warnings.warn("this model was not trained with context or expecting, so it reads neither", stacklevel=1)
            return query
        if not isinstance(context, str | None):  # records may have such a key for ends of their own
            warnings.warn("a context that is not text is not read", stacklevel=1)
            context = None
        places = [query.schema.places.get(spoken_name(str(name))) for name in names]
        if strict and None in places:
            raise ValueError(f"expecting has {names[places.index(None)]!r}, which is not one of the slots: correct it")
        said = [piece for word in self._pieces(words_in(context or "")) for piece in word]
        if len(said) > self.context_size:
            warnings.warn(f"only the last {self.context_size} tokens of a context are read", stacklevel=1)
        return query._replace(context=said[-self.context_size :], expecting=[k for k in places if k is not None])

    def labels(self, query: Query, spans: Sequence[Span]) -> list[int]:
        """The model's tags for `spans`. Those of a slot that the query lacks are values of slot 0, "no slot"."""
        slots = {name: k for k, name in enumerate(query.names, 1)}
        tags = spans_to_tags(query.words, spans)
        return [0 if tag == "O" else 2 * slots.get(tag[2:], 0) + 1 + (tag[0] == "I") for tag in tags]

    def encode(self, queries: Sequence[Query]) -> Any:
        """The arrays that `HiCLForSlotFilling.forward` describes."""
        texts = [[query.text[start:end] for start, end in query.words] for query in queries]
        pieces = iter(self._pieces([word for words in texts for word in words]))
        shape = (len(queries), max(1, *map(len, texts)), max(1, *(len(query.names) for query in queries)))
        example_tags, expected = np.zeros(shape, np.int64), np.zeros(shape[::2], np.int64)
        rows, offsets = [], []
        for i, (query, words) in enumerate(zip(queries, texts, strict=True)):
            for row, first_word, first_slot in self._rows(query, list(islice(pieces, len(words)))):
                rows.append(row)
                offsets.append((i, first_word, first_slot))
            for length, start, k in query.schema.example_matches(words) if query.schema else ():
                example_tags[i, start : start + length, k] = [1] + [2] * (length - 1)  # the longest is written last
            for k in query.expecting:
                expected[i, k] = 1

        lengths = np.array(list(map(len, rows)))
        real = np.arange(lengths.max()) < lengths[:, None]
        padded = np.zeros((len(TOKEN_COLUMNS), *real.shape), np.int64)
        padded[0] = self.tokenizer.pad_token_id
        padded[:, real] = np.concatenate(rows).T
        arrays = Arrays(zip(TOKEN_COLUMNS, padded, strict=True))
        arrays.update(attention_mask=real.astype(np.int64), row_offsets=np.array(offsets), example_tags=example_tags)
        if self.query_layout == "token":
            arrays["query_ids"] = self._number_queries(arrays, queries)
        if self.context_size:
            arrays["expected_slots"] = expected
        if self.trained_slots is not None:
            trained, arrays["new_slots"] = set(self.trained_slots), np.zeros_like(expected)
            for new, query in zip(arrays["new_slots"], queries, strict=True):
                new[[k for name, k in query.schema.places.items() if name not in trained] if query.schema else []] = 1
        arrays.sources = list(queries)
        return arrays

    def _number_queries(self, arrays: Arrays, queries: Sequence[Query]) -> np.ndarray:
        """The token ids of the batch's different slots. Each slot's tokens in `input_ids` get their states' numbers."""
        numbers: dict[tuple[int, ...], int] = {}
        places = np.zeros(arrays["example_tags"].shape[::2], np.int64)
        for own, query in zip(places, queries, strict=True):
            prompts = query.schema.pieces if query.schema else []
            own[: len(prompts)] = [numbers.setdefault(tuple(prompt), len(numbers)) for _, prompt in prompts]
        row, token = np.nonzero(arrays["slot_ids"])
        text, _, first_slot = arrays["row_offsets"][row].T
        place = places[text, first_slot + arrays["slot_ids"][row, token] - 1]
        arrays["input_ids"][row, token] = place * self.query_tokens + np.arange(len(row)) % self.query_tokens
        ids = np.full((len(numbers) or 1, 2 + max(map(len, numbers), default=0)), -1)
        for own, prompt in zip(ids, numbers or [()], strict=True):
            own[: len(prompt) + 2] = self.tokenizer.cls_token_id, *prompt, self.tokenizer.sep_token_id
        return ids

    def add_trained_slots(self, names: Iterable[str]) -> None:
        self.trained_slots = sorted({*(self.trained_slots or ()), *map(spoken_name, names)})

    def _longest_word(self) -> int:
        return min(_LONGEST_WORD, self.window_size // 2)

    def _pieces(self, words: Sequence[str]) -> list[list[int]]:
        return word_pieces(self.tokenizer, words, longest=self._longest_word())

    def _rows(self, query: Query, words: list[list[int]]) -> Iterator[tuple[np.ndarray, int, int]]:
        """Each row's tokens, with its first word and first slot.

        The context follows the text, and owns no word. It has the second token type, as do words out of focus.
        """
        windows = split_windows(list(map(len, words)), self.window_size)
        cls, sep = tokens([self.tokenizer.cls_token_id]), tokens([self.tokenizer.sep_token_id])
        if not windows:
            yield np.concatenate([cls, sep]), 0, 0
        templates = query.schema.templates if query.schema else [RowTemplate(0, cls, sep)]
        context = [sep, tokens(query.context, type=1)] if query.context else []
        start, end = query.focus or (0, len(query.text))
        types = [templates[0].text_type or int(last <= start or end <= first) for first, last in query.words]
        for seen, owned in windows:
            numbered = ((i - owned.start + 1 if i in owned else 0, i) for i in seen)
            text = np.array([(piece, types[i], n, 0) for n, i in numbered for piece in words[i]], np.int64)
            for first_slot, before, after, _, is_optional in templates:
                if not (is_optional and first_slot in query.skipped):
                    yield np.concatenate([before, text, *context, after]), owned.start, first_slot

    def post_process(self, outputs: Any, inputs: Any, threshold: float | None = None) -> list[list[Entity]]:
        """Each text's spans, in text order, less those that score under `threshold`."""
        if outputs.tags is None:
            raise ValueError("a model in training mode does not decode: call model.eval() first")
        tags, scores = outputs.tags.tolist(), outputs.scores.tolist()
        found = [list(_best(*text)) for text in zip(inputs.sources, tags, scores, strict=True)]
        if outputs.candidates is not None:
            found = _with_alternatives(found, outputs.candidates.tolist(), inputs.sources)
        threshold = self.threshold if threshold is None else threshold
        return [[entity for entity in entities if entity["score"] >= threshold] for entities in found]

    def segments(self, outputs: Any, inputs: Any) -> list[list[Segment]]:
        """Each text, cut into the best spans and the stretches between them."""
        found = []
        for i, (query, tags) in enumerate(zip(inputs.sources, outputs.tags.tolist(), strict=True)):
            tags = [tag * (tag > 2) for tag in tags[: len(query.words)]]
            cuts = [w for w, tag in enumerate(tags) if not w or tag % 2 or (not tag and tags[w - 1])]
            logits = np.array(outputs.logits[i, : len(tags), : 1 + len(query.names), 1].tolist())
            means = [part.mean(0).tolist() for part in np.split(logits, cuts[1:])] if cuts else []
            places = [(query.words[first][0], query.words[stop - 1][1]) for first, stop in pairwise([*cuts, len(tags)])]
            scores = (dict(zip([None, *query.names], own, strict=True)) for own in means)
            found.append([Segment(*place, own) for place, own in zip(places, scores, strict=True)])
        return found


def _first(*choices: Any) -> Any:
    return next((choice for choice in choices if choice is not None), None)


def _entity(query: Query, first: int, last: int, slot: int, score: float) -> Entity:
    """The pipeline's result for the words from `first` to `last`. `slot` counts from 1."""
    start, end = query.words[first][0], query.words[last][1]
    name = query.names[slot - 1]
    return {"entity_group": name, "word": query.text[start:end], "start": start, "end": end, "score": score}


def _best(query: Query, tags: list[int], scores: list[float]) -> Iterator[Entity]:
    tags = [*tags[: len(query.words)], 0]
    for first, tag in enumerate(tags):
        if tag % 2 and tag > 1:
            last = next(i for i in range(first, len(tags)) if tags[i + 1] != tag + 1)
            yield _entity(query, first, last, tag // 2, scores[last])


def _with_alternatives(best: list[list[Entity]], candidates: list[list[float]], queries: Any) -> list[list[Entity]]:
    def place(entity: Entity) -> tuple[int, int, str]:
        return entity["start"], entity["end"], entity["entity_group"]

    texts = [{place(entity): entity | {"best": True} for entity in entities} for entities in best]
    for *numbers, score in candidates:
        text, first, last, slot = map(int, numbers)
        entity = _entity(queries[text], first, last, slot, score)
        texts[text].setdefault(place(entity), entity | {"best": False})
    return [sorted(entities.values(), key=place) for entities in texts]
