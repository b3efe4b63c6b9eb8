"""One call for a text or many, in batches sorted by length: what every pipeline does, on torch or on ONNX Runtime."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import groupby, islice
from math import prod
from typing import Any

Entity = dict[str, Any]

MAX_WORK = 250_000  # a text's words times its slots

_BATCH_SIZE = 128
_BATCH_CHARACTERS = 16_384  # of the batch's longest text times its size, so one long text does not pad many others
_BATCHES_SORTED_TOGETHER = 8


def text_of(item: Any) -> str:
    text = item.get("text") if isinstance(item, Mapping) else item
    if not isinstance(text, str):
        raise TypeError(f'expected a text, or a mapping with a "text", not {item!r}')
    return text


def check_work(words: int, slots: int, most: int = MAX_WORK) -> None:
    if words * slots > most:
        raise ValueError(
            f"{words:,} words with {slots:,} slots are over the limit of {most:,} words times slots: "
            "split the text or the schema"
        )


class BatchedCalls:
    """A pipeline's call, for a subclass that has `forward`. That, `preprocess` and `postprocess` take whole batches."""

    model: Any
    processor: Any
    forward: Callable[..., Any]
    _batch_size: int | None = None
    _preprocess_params: dict[str, Any] = {}
    _postprocess_params: dict[str, Any] = {}

    def _sanitize_parameters(
        self,
        threshold: float | None = None,
        ignore_labels: Iterable[str] | None = None,
        aggregation_strategy: str | None = None,
        stride: int | None = None,
        **options: Any,
    ) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        """The stock pipeline's `aggregation_strategy` and `stride` change nothing: spans are whole, windows overlap."""
        if threshold is not None and not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be from 0 to 1, not {threshold}")
        if isinstance(ignore_labels, str):
            raise ValueError(f'ignore_labels must be a list of names, such as ["{ignore_labels}"]')
        return _given(options), {}, _given({"threshold": threshold, "ignore_labels": ignore_labels})

    def __call__(self, inputs: Any, *, batch_size: int | None = None, num_workers: Any = None, **kwargs: Any) -> Any:
        """The spans of a text; a list of them for a list of texts; a lazy iterator of them for an iterator."""
        preprocess, _, postprocess = self._sanitize_parameters(**kwargs)
        return self._map(inputs, batch_size, preprocess, {}, self._postprocess_params | postprocess)

    def _map(
        self,
        inputs: Any,
        batch_size: int | None,
        preprocess: dict[str, Any],
        forward: dict[str, Any],
        postprocess: dict[str, Any],
    ) -> Any:
        preprocess = self._preprocess_params | preprocess

        def run(batch: list[Any]) -> list[list[Entity]]:
            encoded = self.preprocess(batch, **preprocess)
            return self.postprocess((self.forward(encoded, **forward), encoded), **postprocess)

        if isinstance(inputs, str | bytes | Mapping) or not _is_many(inputs):
            return run([inputs])[0]
        results = self._in_batches(_items(inputs), run, batch_size, partial(self._shares, options=preprocess))
        return results if isinstance(inputs, Iterator) else list(results)

    def _in_batches(
        self, items: Iterator[Any], run: Callable[[list[Any]], Any], size: int | None, shares: Callable[[Any], int]
    ) -> Iterator[Any]:
        """What `run` gives for each item, in the items' order. Items of unlike `shares` never pad one another."""
        size = size or self._batch_size or _BATCH_SIZE
        while chunk := list(islice(items, size * _BATCHES_SORTED_TOGETHER)):
            sizes = [(shares(item), len(text_of(item))) for item in chunk]
            order = sorted(range(len(chunk)), key=sizes.__getitem__, reverse=True)
            results: dict[int, Any] = {}
            for _, alike in groupby(order, key=lambda i: sizes[i][0]):
                waiting = list(alike)
                while waiting:
                    count = min(size, _BATCH_CHARACTERS // (prod(sizes[waiting[0]]) + 1) + 1)
                    batch, waiting = waiting[:count], waiting[count:]
                    results.update(zip(batch, run([chunk[i] for i in batch]), strict=True))
            yield from (results[i] for i in range(len(chunk)))

    def _shares(self, item: Any, options: dict[str, Any]) -> int:
        """How many times over the item's characters count towards its batch's."""
        return 1

    def preprocess(self, batch: list[Any], **options: Any) -> Any:
        return self.processor([text_of(item) for item in batch], **options)

    def postprocess(
        self, outputs_and_inputs: tuple[Any, Any], ignore_labels: Iterable[str] = (), **options: Any
    ) -> list[list[Entity]]:
        results = self.processor.post_process(*outputs_and_inputs, **options)
        return [[entity for entity in found if entity["entity_group"] not in ignore_labels] for found in results]


def _given(options: dict[str, Any]) -> dict[str, Any]:
    """The options that are not `None`, with iterators as lists, since every batch reads them."""
    return {name: list(v) if isinstance(v, Iterator) else v for name, v in options.items() if v is not None}


def _is_many(inputs: Any) -> bool:
    return isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")  # a torch `Dataset` has only the second


def _items(inputs: Any) -> Iterator[Any]:
    """An iterator of the inputs: for a DataFrame, of its rows and not the names of its columns."""
    if not hasattr(inputs, "itertuples"):
        return iter(inputs)
    if "text" not in inputs.columns:
        raise ValueError('the DataFrame has no "text" column: give the column that holds the utterances')
    return iter(inputs.astype(object).where(inputs.notna(), None).to_dict("records"))
