"""Write a filler as a folder that runs with neither torch nor transformers."""

import json
from contextlib import chdir
from pathlib import Path

import onnx

from ..errors import SlotwiseError
from ..formats.outputs import atomic_folder, check_model_folder
from ..loading import compiled_folder as files
from ..loading.compiled import CompiledFiller, PlainTokenizer
from ..loading.load import load_torch_filler
from ..model_cards.compiled import compiled_card
from ..model_cards.licenses import ENCODER_LICENSE, encoder_label, encoder_license
from ..modeling.crf import transitions_of
from ..processing.atomic import finish_replacing
from ..processing.parsing_format import without_text
from ..processing.pipeline_hicl import SlotFillingPipeline
from ..processing.processing_numpy import NumpyProcessor
from .agreement import disagreement
from .graphs import export_graphs
from .int8 import quantize

_CONFIG = ("model_type", "query_layout", "query_tokens", "trained_on")


def compile_filler(
    model: str | Path | None, output: str | Path, *, int8: bool = False, overwrite: bool = False
) -> None:
    """`output` appears only if the compiled model agrees with `model`: a folder, a Hub id or a starter."""
    finish_replacing(output)
    check_model_folder(Path(output), "a compiled model", holds_one=files.is_compiled(output), overwrite=overwrite)
    fill = load_torch_filler(model, "compile", device="cpu", dtype="float32")
    if fill.model.config.encoder_type != "transformer":
        raise SlotwiseError(f"{model} has a BiLSTM encoder, which cannot be compiled: use it as it is")
    fill.processor.parsing = without_text(fill.processor.parsing, fill.embed)
    fill.model.set_attn_implementation("eager")  # which exports as fewer operations
    with atomic_folder(output) as new:
        _write(fill, new, int8=int8)
        encoder = fill.model.config.encoder_name
        card = compiled_card(fill.model.card, Path(output), encoder=encoder, int8=int8)
        (new / "README.md").write_text(card, encoding="utf-8")
        (new / ENCODER_LICENSE).write_text(encoder_license(encoder), encoding="utf-8")
        if fault := disagreement(fill, CompiledFiller(new), int8=int8):
            cure = "leave out --int8" if int8 else "use the checkpoint as it is"
            raise SlotwiseError(f"did not write {output}: compiled, {fault}; {cure}")


def _write(fill: SlotFillingPipeline, folder: Path, *, int8: bool) -> None:
    model, processor = fill.model, fill.processor
    rows, texts = export_graphs(fill)
    if int8:
        quantize(rows)
    # Weights in a file of their own are mapped, not read, so most of the embedding table takes no memory.
    with chdir(folder):  # onnx refuses a name that is taken in the working folder
        onnx.save(rows, folder / files.ROWS, save_as_external_data=True, location=files.ROWS_WEIGHTS)
    onnx.save(texts, folder / files.TEXTS)
    (folder / files.TOKENIZER).write_text(processor.tokenizer.backend_tokenizer.to_str(), encoding="utf-8")
    settings = {
        "format_version": files.FORMAT_VERSION,
        "config": {name: getattr(model.config, name) for name in _CONFIG}
        | {"encoder_name": encoder_label(model.config.encoder_name), "hidden_size": model.encoder.config.hidden_size},
        "crf": [parameter.tolist() for parameter in transitions_of(model.crf)],
        "processor": {name: getattr(processor, name) for name in NumpyProcessor.__annotations__ if name != "tokenizer"},
        "tokenizer": {name: getattr(processor.tokenizer, name) for name in PlainTokenizer._fields[1:]},
        "crc32": {name: files.checksum(folder / name) for name in files.FILES if name != files.SETTINGS},
    }
    (folder / files.SETTINGS).write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")
