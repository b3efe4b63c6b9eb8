"""CLINC150: requests with intents and no slot labels. Only small talk is known to have no slots."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from datasets import SplitGenerator

from ...processing.record import Record
from .builder import CorpusBuilder, CorpusInfo

SPLITS = {"train": "train", "validation": "val", "test": "test"}
SLOT_FREE = {
    *("greeting", "goodbye", "thank_you", "yes", "no", "maybe", "repeat", "cancel", "are_you_a_bot", "meaning_of_life"),
    *("who_made_you", "who_do_you_work_for", "what_is_your_name", "how_old_are_you", "what_are_your_hobbies"),
}
_MAY_BE_A_VALUE = re.compile(r"\d|day\b|tomorrow|night|morning|afternoon|evening|\b(?:ai|alexa|siri)\b")


class Clinc150(CorpusBuilder):
    about = CorpusInfo(
        title="CLINC150",
        credit="Larson et al. (2019), Clinc",
        license="CC BY 3.0",
        license_id="cc-by-3.0",
        citation="Stefan Larson, Anish Mahendran, Joseph J. Peper, Christopher Clarke, Andrew Lee, Parker Hill, "
        "Jonathan K. Kummerfeld, Kevin Leach, Michael A. Laurenzano, Lingjia Tang and Jason Mars. 2019. An Evaluation "
        "Dataset for Intent Classification and Out-of-Scope Prediction. In EMNLP-IJCNLP.",
        tokenised=False,
        test_domains=("banking", "travel", "kitchen_and_dining"),
    )
    upstream = "clinc/oos-eval/828f8093932c8fe6ca7936c3d2e52903b1c523de/data"

    def _split_generators(self, dl_manager: object) -> list[SplitGenerator]:
        paths = {"requests": self.fetch("data_full.json"), "domains": self.fetch("domains.json")}
        return [SplitGenerator(split, {"key": key, **paths}) for split, key in SPLITS.items()]

    def _generate_examples(self, key: str, requests: Path, domains: Path) -> Iterator[tuple[int, Record]]:  # type: ignore[override]
        """A request that is out of scope has no intent, and the domain "out_of_scope"."""
        owners = {intent: domain for domain, intents in json.loads(domains.read_bytes()).items() for intent in intents}
        pairs = json.loads(requests.read_bytes())
        for i, (text, intent) in enumerate(pairs[key] + pairs[f"oos_{key}"]):
            record: Record = {
                "text": text,
                "spans": [] if intent in SLOT_FREE and not _MAY_BE_A_VALUE.search(text) else None,
                "intent": intent if intent in owners else None,
                "domain": owners.get(intent, "out_of_scope"),
            }
            yield i, record
