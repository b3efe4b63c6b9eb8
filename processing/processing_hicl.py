"""Utterances and slots to `HiCLForSlotFilling`'s inputs, and its outputs to spans."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import torch

from .pipeline_base import Entity, text_of
from .pipeline_hicl import SlotFillingPipeline
from .processing_base import ModelInputs, SlotwiseProcessor
from .prompts import Prompt, SlotPrompter
from .record import Span, labelled_words, spans_to_tags, tags_to_spans
from .schema import Slots, as_schema
from .words import Offsets, split_windows, split_words, word_pieces

_CLOSING_MARKS = set(".?!…。？！")
_LONGEST_WORD = 32


class Query(NamedTuple):
    """One text with its slots. With the `per_slot` layout, slots in `skipped` get no row of their own."""

    text: str
    words: list[Offsets]
    prompts: list[Prompt]
    skipped: Collection[str] = ()


class _Token(NamedTuple):
    input_ids: int
    token_type_ids: int = 0
    word_ids: int = 0
    slot_ids: int = 0


class _Frame(NamedTuple):
    """The tokens around the utterance in a row that asks for the slots from `first_slot` on."""

    first_slot: int
    before: list[_Token]
    after: list[_Token]


class HiCLProcessor(SlotwiseProcessor):
    """
    Args:
        slots: The schema to use when a call names none.
        query_layout: The model's.
        window_size: The most tokens of text in one row. Longer text is read in overlapping windows.
        group_size: The most tokens of slots in one row. A larger schema is read in groups.
        threshold: The lowest score kept when a call gives none.
    """

    pipeline_class = SlotFillingPipeline

    def __init__(
        self,
        tokenizer: Any,
        slots: Slots | None = None,
        query_layout: str = "joint",
        window_size: int = 64,
        group_size: int = 384,
        threshold: float = 0.0,
    ) -> None:
        super().__init__(tokenizer)
        self.slots = None if slots is None else as_schema(slots)
        self.query_layout = query_layout
        self.window_size = window_size
        self.group_size = group_size
        self.threshold = threshold

    def __call__(self, text: Any, slots: Slots | None = None, return_tensors: str = "pt") -> ModelInputs:
        """Encode a text or a list of texts, each a string or `{"text", "slots"}`."""
        if return_tensors != "pt":
            raise ValueError(f'return_tensors must be "pt", not {return_tensors!r}')
        prompters: dict[int, SlotPrompter] = {}
        queries = []
        for item in [text] if isinstance(text, str | Mapping) else list(text):  # a list keeps the ids in use
            own = item.get("slots") if isinstance(item, Mapping) else None
            chosen = next((choice for choice in (own, slots, self.slots) if choice is not None), None)
            if chosen is None:
                raise ValueError('this checkpoint has no schema of its own: name the slots, as in slots=["city"]')
            if id(chosen) not in prompters:
                prompters[id(chosen)] = SlotPrompter(chosen)
            queries.append(self.query(text_of(item), prompters[id(chosen)]))
        if not queries:
            raise ValueError("there are no texts to encode")
        return self.encode(queries)

    def query(self, text: str, prompter: SlotPrompter, spans: Sequence[Span] = ()) -> Query:
        """Split a text into words, also at the edges of `spans`. A closing mark is not read, so it changes nothing."""
        words = labelled_words(text, spans) if spans else split_words(text)
        last_end = max((span["end"] for span in spans), default=0)
        while words and text[slice(*words[-1])] in _CLOSING_MARKS and words[-1][0] >= last_end:
            words.pop()
        return Query(text, words, prompter([text[start:end] for start, end in words]))

    def labels(self, query: Query, spans: Sequence[Span]) -> list[int]:
        """The model's tags for `spans`. Those of a slot that the query lacks are values of slot 0, "no slot"."""
        slots = {prompt.name: k for k, prompt in enumerate(query.prompts, 1)}
        tags = spans_to_tags(query.words, spans)
        return [0 if tag == "O" else 2 * slots.get(tag[2:], 0) + 1 + (tag[0] == "I") for tag in tags]

    def encode(self, queries: Sequence[Query]) -> ModelInputs:
        texts = [[query.text[start:end] for start, end in query.words] for query in queries]
        keys = [tuple((prompt.name_words, prompt.words) for prompt in query.prompts) for query in queries]
        schemas = dict(zip(keys, (query.prompts for query in queries), strict=True))  # most texts share one
        distinct = list({*chain(*texts), *(word for key in schemas for _, words in key for word in words)})
        longest = min(_LONGEST_WORD, self.window_size // 2)
        pieces = dict(zip(distinct, word_pieces(self.tokenizer, distinct, longest=longest), strict=True))
        frames = {key: list(self._frames(prompts, pieces)) for key, prompts in schemas.items()}

        rows, offsets = [], []
        shape = (len(queries), max(1, *map(len, texts)), max(len(query.prompts) for query in queries))
        example_tags = torch.zeros(shape, dtype=torch.long)
        for i, (query, words, key) in enumerate(zip(queries, texts, keys, strict=True)):
            for row, first_word, first_slot in self._rows(query, [pieces[word] for word in words], frames[key]):
                rows.append(row)
                offsets.append((i, first_word, first_slot))
            for k, prompt in enumerate(query.prompts):
                if prompt.example_tags:
                    example_tags[i, : len(words), k] = torch.tensor(prompt.example_tags)

        lengths = torch.tensor(list(map(len, rows)))
        real = torch.arange(int(lengths.max())) < lengths[:, None]
        tokens = torch.tensor(_Token(self.tokenizer.pad_token_id)).repeat(*real.shape, 1)
        numbers = np.fromiter(chain.from_iterable(chain.from_iterable(rows)), np.int64)  # far faster than torch.tensor
        tokens[real] = torch.from_numpy(numbers).view(-1, len(_Token._fields))
        extras = {"attention_mask": real.long(), "row_offsets": torch.tensor(offsets), "example_tags": example_tags}
        inputs = ModelInputs(dict(zip(_Token._fields, tokens.unbind(2), strict=True)) | extras)
        inputs.sources = list(queries)
        return inputs

    def _frames(self, prompts: Sequence[Prompt], pieces: Mapping[str, list[int]]) -> Iterator[_Frame]:
        cls, sep = _Token(self.tokenizer.cls_token_id), _Token(self.tokenizer.sep_token_id)
        slots = [[piece for word in prompt.words for piece in pieces[word]] for prompt in prompts]
        for group in self._groups(prompts, slots):
            if self.query_layout == "joint":  # [CLS] U [SEP] S1 S2 ...
                asked = [_Token(piece, 1, 0, k - group.start + 1) for k in group for piece in slots[k]]
                yield _Frame(group.start, [cls], [sep, *asked])
                continue
            for k in group:  # [CLS] S [SEP] A [SEP] U [SEP]
                asked = [_Token(piece, slot_ids=1) for piece in slots[k]]
                names = (word for j in group if j != k for word in prompts[j].name_words)
                others = [_Token(piece) for word in names for piece in pieces[word]]
                yield _Frame(k, [cls, *asked, sep, *others, sep], [sep._replace(token_type_ids=1)])

    def _rows(
        self, query: Query, words: list[list[int]], frames: list[_Frame]
    ) -> Iterator[tuple[list[_Token], int, int]]:
        """Each row's tokens, with its first word and first slot."""
        windows, segment = split_windows(list(map(len, words)), self.window_size), int(self.query_layout == "per_slot")
        if not windows:
            yield [_Token(self.tokenizer.cls_token_id), _Token(self.tokenizer.sep_token_id)], 0, 0
        for seen, owned in windows:
            utterance = [
                _Token(piece, segment, i - owned.start + 1 if i in owned else 0) for i in seen for piece in words[i]
            ]
            for first_slot, before, after in frames:
                if self.query_layout == "joint" or query.prompts[first_slot].name not in query.skipped:
                    yield before + utterance + after, owned.start, first_slot

    def _groups(self, prompts: Sequence[Prompt], slots: Sequence[list[int]]) -> Iterator[range]:
        start = used = 0
        for k, (prompt, slot) in enumerate(zip(prompts, slots, strict=True)):
            if len(slot) > self.group_size:
                raise ValueError(
                    f'slot "{prompt.name[:60]}" takes {len(slot)} tokens, and {self.group_size} is the most: '
                    "shorten its description or its first three examples"
                )
            if used + len(slot) > self.group_size:
                yield range(start, k)
                start, used = k, 0
            used += len(slot)
        yield range(start, len(slots))

    def post_process(self, outputs: Any, inputs: ModelInputs, threshold: float | None = None) -> list[list[Entity]]:
        """Each text's spans, in text order, less those that score under `threshold`."""
        if outputs.tags is None:
            raise ValueError("a model in training mode does not decode: call model.eval() first")
        threshold, results = self.threshold if threshold is None else threshold, []
        for query, tags, scores in zip(inputs.sources, outputs.tags.tolist(), outputs.scores.tolist(), strict=True):
            names = ["O", "O", "O", *(f"{kind}-{prompt.name}" for prompt in query.prompts for kind in "BI")]
            score_at = {end: score for (_, end), score in zip(query.words, scores, strict=False)}
            spans = tags_to_spans(query.words, [names[tag] for tag in tags[: len(query.words)]])
            results.append(
                [
                    {
                        "entity_group": span["slot"],
                        "word": query.text[span["start"] : span["end"]],
                        "start": span["start"],
                        "end": span["end"],
                        "score": score_at[span["end"]],
                    }
                    for span in spans
                    if score_at[span["end"]] >= threshold
                ]
            )
        return results
