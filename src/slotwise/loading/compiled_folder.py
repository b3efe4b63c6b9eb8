"""The file names and format version of a compiled model's folder."""

import zlib
from pathlib import Path
from typing import Any

FORMAT_VERSION = 2
SETTINGS = "compiled.json"
TOKENIZER = "tokenizer.json"
ROWS, ROWS_WEIGHTS, TEXTS = "score_rows.onnx", "score_rows.onnx.data", "score_texts.onnx"
FILES = (SETTINGS, TOKENIZER, ROWS, ROWS_WEIGHTS, TEXTS)


def checksum(path: Path) -> int:
    """The file's CRC-32, which is fast enough to check at every start."""
    value = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            value = zlib.crc32(block, value)
    return value


def is_compiled(model: Any) -> bool:
    return isinstance(model, str | Path) and Path(model, SETTINGS).is_file()
