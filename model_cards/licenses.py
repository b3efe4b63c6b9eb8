"""The licence of the pretrained encoder, whose weights and tokenizer a model holds."""

from pathlib import Path

from huggingface_hub import ModelCard

from ..formats.checks import escaped

ENCODER_LICENSE = "LICENSE-encoder.txt"

_TEXTS = Path(__file__).parent / "templates"
# As their cards on the Hub state it, so that compiling a starter of any release needs no network.
_KNOWN = {
    "google-bert/bert-base-uncased": "apache-2.0",
    "intfloat/e5-base-v2": "mit",
    "sentence-transformers/all-MiniLM-L12-v2": "apache-2.0",
    "sentence-transformers/all-MiniLM-L6-v2": "apache-2.0",
}


def encoder_label(name: str | None) -> str:
    """A Hub id, or a folder's own name without the path to it."""
    path = Path(name or "an unnamed encoder")
    return path.name if path.is_absolute() or path.exists() or str(name).startswith("./") else name or path.name


def encoder_license(name: str | None) -> str:
    """A notice that names the encoder and its licence, followed by the licence's text if that is to be had."""
    notice = f"This model holds the tokenizer and modified weights of {escaped(encoder_label(name))}"
    if name and (own := sorted(path for path in Path(name).glob("LICEN[SC]E*") if path.is_file())):
        return f"{notice}, whose licence follows.\n\n{own[0].read_text(encoding='utf-8', errors='replace')}"
    if not (license := _license_id(name or "")):
        return f"{notice}. Its licence, which its card states, applies to them.\n"
    text = _TEXTS / f"{license}.txt"
    body = f"\n{text.read_text(encoding='utf-8')}" if license in _KNOWN.values() else ""
    return f"{notice}, copyright its authors, under the licence {escaped(license)}.\n{body}"


def _license_id(name: str) -> str | None:
    """The licence that the encoder's card names, in its folder or on the Hub."""
    if name in _KNOWN:
        return _KNOWN[name]
    try:
        card = ModelCard.load(Path(name, "README.md") if Path(name).is_dir() else name, ignore_metadata_errors=True)
    except Exception:  # no card, a damaged one or no network, none of which should stop a model from being written
        return None
    return card.data.license and str(card.data.license)
