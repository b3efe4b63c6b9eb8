"""A corpus as Parquet files and a dataset card, which plain `datasets.load_dataset` reads."""

import logging
from pathlib import Path
from typing import Any

from datasets import Dataset, DatasetDict
from huggingface_hub import DatasetCardData

from ..errors import SlotwiseError
from ..formats.outputs import atomic_folder, is_vacant
from ..processing.record import drop_overlaps, labelled_words, spans_to_tags
from ..processing.words import split_on_spaces, split_words
from .corpus import corpus_info, load_corpus

logger = logging.getLogger(__name__)

CARD = """\
---
{metadata}
---

# {info.title}

Utterances with their slot values, written by Slotwise from `{call}`.

```python
from datasets import load_dataset

splits = load_dataset("<this folder or repository>", "{name}")
```

| Split | Utterances |
|---|---|
{sizes}

| Column | Content |
|---|---|
| `text` | The utterance |
| `spans` | Each value's `start` and `end` in characters, its `slot`, and its canonical `value` where there is one |
| `intent`, `domain` | What the utterance asks for, and the domain it belongs to |
| `tokens`, `tags` | The words, and one IOB2 tag for each. Of spans that overlap, the longest is tagged |

## Credit and licence

{info.credit}. {info.license}.

{info.citation}
"""


def export_corpus(name: str, folder: str | Path, **options: Any) -> DatasetDict:
    """Write `load_corpus(name, **options)`, with `tokens` and `tags` added, into a new or empty folder."""
    folder, info = Path(folder), corpus_info(name)
    if not is_vacant(folder):
        raise SlotwiseError(f"{folder} already holds something: choose a new or empty folder")
    splits = load_corpus(name, **options)
    splits = DatasetDict({split: _with_tags(rows, tokenised=info.tokenised) for split, rows in splits.items()})
    with atomic_folder(folder) as new:
        for split, rows in splits.items():
            rows.to_parquet(Path(new, f"{split}.parquet"))
        Path(new, "README.md").write_text(_card(name, splits, options), encoding="utf-8")
    if info.license_id in ("other", "unknown"):
        logger.warning("%s has no open licence: check your rights before you publish %s", info.title, folder)
    return splits


def _with_tags(rows: Dataset, *, tokenised: bool) -> Dataset:
    split = split_on_spaces if tokenised else split_words
    tokens, tags, untagged = [], [], 0
    for text, spans in zip(rows["text"][:], rows["spans"][:], strict=True):
        kept = drop_overlaps(spans)
        words = labelled_words(text, kept, split(text))
        tokens.append([text[start:end] for start, end in words])
        tags.append(spans_to_tags(words, kept))
        untagged += len(spans) - len(kept)
    if untagged:
        logger.warning("%d spans overlap another, so they are in the spans column but not in tags", untagged)
    return rows.add_column("tokens", tokens).add_column("tags", tags)


def _card(name: str, splits: DatasetDict, options: dict[str, Any]) -> str:
    info = corpus_info(name)
    files = [{"split": split, "path": f"{split}.parquet"} for split in splits]
    metadata = DatasetCardData(
        pretty_name=info.title,
        language="en",
        license=info.license_id,
        task_categories=["token-classification"],
        tags=["slot-filling"],
        configs=[{"config_name": name, "data_files": files}],
    )
    arguments = [repr(name), *(f"{key}={value!r}" for key, value in options.items() if value)]
    sizes = "\n".join(f"| {split} | {len(rows):,} |" for split, rows in splits.items())
    call = f"load_corpus({', '.join(arguments)})"
    return CARD.format(metadata=metadata.to_yaml(), info=info, name=name, call=call, sizes=sizes)
