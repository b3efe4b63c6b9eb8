"""Running a compiled filler on ONNX Runtime, without torch."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from ..errors import SlotwiseError
from ..modeling.decoding import Transitions, decode
from ..modeling.micro_batches import TOKEN_INPUTS, MicroBatches, by_length
from ..modeling.query_cache import QueryCache
from ..processing.filler import FillerMixin
from ..processing.processing_numpy import NumpyProcessor
from .compiled_folder import FORMAT_VERSION, ROWS, SETTINGS, TEXTS, TOKENIZER, checksum

ROW_INPUTS = (*TOKEN_INPUTS, "word_numbers", "slot_numbers", "queries")
SLOT_MARKS = ("expected_slots", "new_slots")
TEXT_INPUTS = ("scores", "scored", "example_tags", *SLOT_MARKS)


class PlainTokenizer(NamedTuple):
    """The attributes of a transformers tokenizer that the processor uses."""

    backend_tokenizer: Tokenizer
    cls_token_id: int
    sep_token_id: int
    pad_token_id: int
    unk_token_id: int


class CompiledProcessor(NumpyProcessor):
    def __init__(self, tokenizer: PlainTokenizer, settings: Mapping[str, Any]) -> None:
        self.tokenizer = tokenizer
        vars(self).update(settings)


class Graph:
    """An ONNX file as a function of arrays. Exporting drops the inputs that a model never reads."""

    def __init__(self, path: Path, inputs: tuple[str, ...], *, threads: int) -> None:
        if os.environ.get("ORT_DISABLE_TELEMETRY") != "0":  # in case it was imported before Slotwise set this
            onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 4  # its errors are raised too
        self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
        self._places = {read.name: inputs.index(read.name) for read in self._session.get_inputs()}

    def __call__(self, *arrays: np.ndarray) -> list[np.ndarray]:
        return self._session.run(None, {name: arrays[place] for name, place in self._places.items()})


class CompiledModel:
    """Takes and gives, as NumPy arrays, what `HiCLForSlotFilling` does outside training."""

    def __init__(self, folder: Path, settings: Mapping[str, Any]) -> None:
        self.name_or_path, self.config = str(folder), SimpleNamespace(**settings["config"])
        self.crf = Transitions(*map(np.array, settings["crf"]))
        self.score_rows = Graph(folder / ROWS, ROW_INPUTS, threads=_threads())
        self.score_texts = Graph(folder / TEXTS, TEXT_INPUTS, threads=1)
        self._cache = QueryCache()

    def __call__(self, output_candidates: bool = False, summaries_only: bool = False, **inputs: np.ndarray) -> Any:
        batches = MicroBatches(*(inputs[name] for name in ("attention_mask", "word_ids", "slot_ids", "row_offsets")))
        queries = self._cache(inputs["query_ids"], self._encode_queries) if "query_ids" in inputs else None
        outputs = []
        for part in by_length(batches.lengths):
            ids, mask, *others = (inputs[name][part] for name in TOKEN_INPUTS)
            joining = []
            if queries is not None:
                joining = [queries.reshape(-1, queries.shape[-1])[ids * (others[-1] > 0)]]
                ids = ids[:, : batches.text_lengths[part[0]].max()]
            outputs.append(self.score_rows(ids, mask, *others, batches.word_numbers, batches.slot_numbers, *joining))
        row_scores, summaries, *_ = map(np.concatenate, zip(*outputs, strict=True))
        if summaries_only:
            return SimpleNamespace(summaries=summaries[batches.order.argsort()])
        example_tags = inputs["example_tags"]
        scored = batches.scored(example_tags.shape)
        scores = np.zeros((*scored.shape, row_scores.shape[-1]), np.float32)
        scores[batches.text_cells] = row_scores[batches.row_cells]
        marks = (inputs.get(name, np.zeros_like(example_tags[:, 0])) for name in SLOT_MARKS)
        (logits,) = self.score_texts(scores, scored, example_tags, *marks)
        decoded = decode(self.crf, logits, scored.any(2).sum(1), candidates=output_candidates)
        return SimpleNamespace(logits=logits, **decoded._asdict())

    def _encode_queries(self, ids: np.ndarray) -> np.ndarray:
        parts, states, first = list(by_length((ids >= 0).sum(1))), [], np.ones(1, np.int64)
        for part in parts:
            none = np.zeros_like(ids[part])
            real, blank = none + (ids[part] >= 0), np.zeros((*none.shape, 2 * self.config.hidden_size), np.float32)
            states.append(self.score_rows(ids[part], real, none + 1, none, none, first, first, blank)[2])
        return np.concatenate(states)[np.concatenate([rows for rows, _ in parts]).argsort()]


class CompiledFiller(FillerMixin):
    """A folder that `slotwise compile` wrote, to be called as a `SlotFillingPipeline` is."""

    device = "cpu"

    def __init__(self, folder: Path, *, device: Any = None, dtype: Any = None) -> None:
        if dtype is not None or str(device).partition(":")[0] not in ("None", "cpu", "-1"):
            raise SlotwiseError(f"{folder} is compiled, so it runs on the CPU as it is: leave out the device and dtype")
        self.folder = folder
        try:
            settings = json.loads((folder / SETTINGS).read_bytes())
            if settings["format_version"] > FORMAT_VERSION:
                raise SlotwiseError(f"{folder} was compiled in a newer format: upgrade Slotwise")
            self._origin = folder.resolve(), settings
            for name, stated in settings.get("crc32", {}).items():  # zeroed weights would run as well as any
                if not (folder / name).is_file() or checksum(folder / name) != stated:
                    raise SlotwiseError(f"cannot load {folder}: its {name} is missing or damaged; compile it again")
            tokenizer = PlainTokenizer(Tokenizer.from_file(str(folder / TOKENIZER)), **settings["tokenizer"])
            self.model, self.processor = (
                CompiledModel(folder, settings),
                CompiledProcessor(tokenizer, settings["processor"]),
            )
        except SlotwiseError:
            raise
        except Exception as error:  # which is all that the errors of tokenizers and of ONNX Runtime have in common
            cause = f"{type(error).__name__}: {' '.join(str(error).split())[:120]}"
            raise SlotwiseError(
                f"cannot load {folder}: a file is missing or damaged ({cause}); compile it again"
            ) from error

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickled as its folder. The settings' checksums keep `datasets` from reusing another model's results."""
        return CompiledFiller, self._origin[:1], {"_origin": self._origin}

    def forward(self, inputs: Mapping[str, np.ndarray], **options: Any) -> Any:
        return self.model(**inputs, **options)


def _threads() -> int:
    """The number of threads: `OMP_NUM_THREADS`, or the cores that this process may use, or 0 for all."""
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdigit():
        return int(asked)
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    return 0 if allowed == os.cpu_count() else allowed
