"""What Slotwise's pipelines share: one call for a text or many, batches sorted by length, and saving whole."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from torch.utils.data import Dataset
from transformers import Pipeline

Entity = dict[str, Any]

_BATCH_SIZE = 128
_BATCH_CHARACTERS = 16_384  # of the batch's longest text times its size, so one long text does not pad many others
_BATCHES_SORTED_TOGETHER = 8


def text_of(item: Any) -> str:
    text = item.get("text") if isinstance(item, Mapping) else item
    if not isinstance(text, str):
        raise TypeError(f'expected a text, or a mapping with a "text", not {item!r}')
    return text


class SlotwisePipeline(Pipeline):
    """`preprocess`, `_forward` and `postprocess` each take a whole batch."""

    _load_processor = True
    _load_tokenizer = False
    _load_image_processor = False
    _load_video_processor = False
    _load_feature_extractor = False

    def _sanitize_parameters(
        self, threshold: float | None = None, aggregation_strategy: str | None = None, **options: Any
    ) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        """`aggregation_strategy` is the stock pipeline's, and changes nothing: results are always whole spans."""
        if threshold is not None and not 0 <= threshold <= 1:
            raise ValueError(f"threshold must be from 0 to 1, not {threshold}")
        given = {name: value for name, value in options.items() if value is not None}
        given |= {name: list(value) for name, value in given.items() if isinstance(value, Iterator)}  # read every batch
        return given, {}, {} if threshold is None else {"threshold": threshold}

    def __call__(self, inputs: Any, *, batch_size: int | None = None, num_workers: Any = None, **kwargs: Any) -> Any:
        """The spans of a text; a list of them for a list of texts; a lazy iterator of them for an iterator."""
        single = isinstance(inputs, str | bytes | Mapping) or not isinstance(inputs, Iterable | Dataset)
        preprocess, _, postprocess = self._sanitize_parameters(**kwargs)
        results = self._stream(
            iter([inputs] if single else inputs),
            batch_size or self._batch_size or _BATCH_SIZE,
            self._preprocess_params | preprocess,
            self._postprocess_params | postprocess,
        )
        return next(results) if single else results if isinstance(inputs, Iterator) else list(results)

    def _stream(
        self, items: Iterator[Any], batch_size: int, preprocess: dict[str, Any], postprocess: dict[str, Any]
    ) -> Iterator[list[Entity]]:
        while chunk := list(islice(items, batch_size * _BATCHES_SORTED_TOGETHER)):
            lengths = [len(text_of(item)) for item in chunk]
            waiting = sorted(range(len(chunk)), key=lengths.__getitem__, reverse=True)
            results: dict[int, list[Entity]] = {}
            while waiting:
                size = min(batch_size, _BATCH_CHARACTERS // (lengths[waiting[0]] + 1) + 1)
                batch, waiting = waiting[:size], waiting[size:]
                inputs = self.preprocess([chunk[i] for i in batch], **preprocess)
                with self.device_placement(), self.get_inference_context()():
                    outputs = self._forward(inputs.to(self.device))
                results.update(zip(batch, self.postprocess((outputs, inputs), **postprocess), strict=True))
            yield from (results[i] for i in range(len(chunk)))

    def preprocess(self, batch: list[Any], **options: Any) -> Any:
        return self.processor([text_of(item) for item in batch], **options)

    def _forward(self, inputs: Any) -> Any:
        return self.model(**inputs)

    def postprocess(self, outputs_and_inputs: tuple[Any, Any], **options: Any) -> list[list[Entity]]:
        return self.processor.post_process(*outputs_and_inputs, **options)

    def save_pretrained(self, save_directory: str | Path, **kwargs: Any) -> None:
        """Write a whole checkpoint: weights, tokenizer, schema, code and card."""
        Path(save_directory).mkdir(parents=True, exist_ok=True)
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)

    def push_to_hub(self, repo_id: str, **kwargs: Any) -> str:
        """Upload what `save_pretrained` writes, in one commit."""
        return self.model.push_to_hub(repo_id, processor=self.processor, **kwargs)
