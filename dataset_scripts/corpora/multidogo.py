"""MultiDoGO: customers' turns in six kinds of service chat. It measures unseen domains, so it has no training split."""

import csv
from collections.abc import Iterator

from ...processing.record import Record, record_from_tags
from .builder import CorpusBuilder, CorpusInfo


class MultiDoGo(CorpusBuilder):
    about = CorpusInfo(
        title="MultiDoGO",
        credit="Peskov et al. (2019), Amazon",
        license="CDLA-Permissive 1.0",
        license_id="cdla-permissive-1.0",
        citation="Denis Peskov, Nancy Clarke, Jason Krone, Brigi Fodor, Yi Zhang, Adel Youssef and Mona Diab. 2019. "
        "Multi-Domain Goal-Oriented Dialogues (MultiDoGO): Strategies toward Curating and Annotating Large Scale "
        "Dialogue Data. In EMNLP-IJCNLP.",
        trainable=False,
    )
    upstream = (
        "awslabs/multi-domain-goal-oriented-dialogues-dataset/baa30639c4b271f394b81443c842193407cdf26d"
        "/data/paper_splits/splits_annotated_at_turn_level"
    )
    parts = ("airline", "fastfood", "finance", "insurance", "media", "software")
    splits = {"validation": "dev", "test": "test"}

    def read(self, split: str) -> Iterator[Record]:
        """Yield the turns that have a label for each word. Touching words of one slot are one value."""
        for part in self.parts:
            with self.fetch(f"{part}/{split}.tsv").open(encoding="utf-8", newline="") as file:
                for turn in csv.DictReader(file, delimiter="\t"):
                    words, labels = turn["utterance"].split(), turn["slot-labels"].split()
                    if words and len(words) == len(labels):
                        tags = [label if label == "O" else f"I-{label}" for label in labels]
                        yield record_from_tags(words, tags, intent=turn["intent"], domain=part)
