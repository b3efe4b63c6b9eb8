"""What a compiled model's folder holds."""

from pathlib import Path
from typing import Any

FORMAT_VERSION = 1
SETTINGS = "compiled.json"
TOKENIZER = "tokenizer.json"
ROWS, ROWS_WEIGHTS, TEXTS = "score_rows.onnx", "score_rows.onnx.data", "score_texts.onnx"
FILES = (SETTINGS, TOKENIZER, ROWS, ROWS_WEIGHTS, TEXTS)

ROW_INPUTS = ("input_ids", "attention_mask", "token_type_ids", "word_ids", "slot_ids", "word_numbers", "slot_numbers")
TEXT_INPUTS = ("scores", "scored", "example_tags", "expected_slots")


def is_compiled(model: Any) -> bool:
    return isinstance(model, str | Path) and Path(model, SETTINGS).is_file()
