"""CLINC150: requests with intents and no slot labels. Only small talk is known to have no slots.

As spans, training reads only the small talk. As calls or `unlabelled` text it reads all but the `test_domains`, which
measure intents.
"""

import json
import re
from collections.abc import Iterator

from ...schema import Intent
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord, Tools, whole_call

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
    splits = {"train": "train", "validation": "val", "test": "test"}
    extra_columns = ("calls",)

    def tools(self) -> Tools:
        domains = json.loads(self.fetch("domains.json").read_bytes())
        return {domain: {name: [Intent(name)] for name in names} for domain, names in domains.items()}

    def read(self, split: str) -> Iterator[CorpusRecord]:
        """Yield the requests. One that is out of scope has no intent, and the domain "out_of_scope"."""
        pairs, domains = (json.loads(self.fetch(name).read_bytes()) for name in ("data_full.json", "domains.json"))
        owners = {intent: domain for domain, intents in domains.items() for intent in intents}
        for text, intent in pairs[split] + pairs[f"oos_{split}"]:
            yield {
                "text": text,
                "spans": [] if intent in SLOT_FREE and not _MAY_BE_A_VALUE.search(text) else None,
                "intent": intent if intent in owners else None,
                "domain": owners.get(intent, "out_of_scope"),
                "calls": [whole_call(intent, text, None)] if intent in owners else [],
            }
