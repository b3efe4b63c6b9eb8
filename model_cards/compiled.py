"""A compiled model's card."""

import json
import shlex
from pathlib import Path

from ..formats.checks import escaped
from .card import TEMPLATES
from .licenses import ENCODER_LICENSE

# All that `fill` imports with a compiled model. A test holds this list to that. tokenizers 1 has another API.
LIBRARIES = ("numpy", "onnxruntime", "pyyaml", "regex", "rich", "tokenizers<1", "tqdm", "wrapt")
PARSING_LIBRARIES = (
    "babel",
    "docstring-parser",
    "phonenumberslite",
    "pint",
    "pydantic",
    "pyspellchecker",
    "python-dateutil",
    "rapidfuzz",
    "tzdata",
)


def compiled_card(source_card: str | None, folder: Path, *, encoder: str | None, int8: bool) -> str:
    """The README.md of a compiled model, with the licence and the Training section of its source's card."""
    lines = (source_card or "").splitlines()
    return TEMPLATES.get_template("compiled.md").render(
        metadata=next((line for line in lines if line.startswith("license: ")), None),
        training=(source_card or "").partition("\n## Training\n")[2],
        libraries=shlex.join(LIBRARIES),
        parsing_libraries=shlex.join(PARSING_LIBRARIES),
        folder_in_shell=shlex.quote(escaped(str(folder))),
        folder_in_python=json.dumps(str(folder), ensure_ascii=False),
        int8=int8,
        encoder=encoder,
        encoder_license=ENCODER_LICENSE,
    )
