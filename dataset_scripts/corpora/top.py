"""TOP: people's requests to a phone assistant. A record has the outer intent and slots of a tree, as written text.

Punctuation is joined to its words again, and a value loses a preposition or an article that opens it. Slots that only
repeat the request ("timer", "me") are dropped, and a request that the assistant does not support has no call.
"""

import re
from collections.abc import Iterator

from ...formats.chunks import Chunk, join_chunks
from ...schema import Intent, Slot
from .builder import CorpusBuilder, CorpusInfo, CorpusRecord, Paraphrases, Tools, whole_call

_ECHOES = {"method_timer", "method_retrieval_reminder", "music_type", "type_content"}
_OPENERS = {"at", "for", "on", "in", "to", "by", "from", "the", "a", "my", "me"}
_SAID_WHOLE = ("content_exact", "todo", "music_track_title")
_JOINED = re.compile(r"[.,?!:;%]+|'\w*|n't")
_ONE_WORD = re.compile(r"(?i)\d: \d\S*$|\w' (?:s|t|m|d|re|ll|ve)$")  # 7: 30 and what' s
_ALIASES = {
    "date_time": ["time", "when", "date", "date_and_time"],
    "todo": ["task", "text", "title", "about"],
    "content_exact": ["message", "text", "body"],
    "location": ["place", "city", "where"],
    "recipient": ["to", "contact", "person"],
    "source": ["origin", "from", "start"],
    "alarm_name": ["label", "name"],
    "timer_name": ["label", "name"],
}


class Top(CorpusBuilder):
    about = CorpusInfo(
        title="TOP",
        credit="Chen et al. (2020), Facebook, as selected by Agarwal et al. (2023)",
        license="CC BY-SA 4.0",
        license_id="cc-by-sa-4.0",
        citation="Xilun Chen, Asish Ghoshal, Yashar Mehdad, Luke Zettlemoyer and Sonal Gupta. 2020. Low-Resource "
        "Domain Adaptation for Compositional Task-Oriented Semantic Parsing. In EMNLP.",
        tokenised=False,
    )
    upstream = (
        "google-research-datasets/Hinglish-TOP-Dataset/fdd3998a6573130659bfa1ce4b1ebe698df2bf3a/"
        "Dataset/Human Annotated Data"
    )
    extra_columns = ("calls",)
    splits = {"train": "train"}

    def read(self, split: str) -> Iterator[CorpusRecord]:
        rows = (line.split("\t") for name in ("train", "validation", "test") for line in self.lines(f"{name}.tsv")[1:])
        for tree, domain in dict.fromkeys((row[2], row[-1].strip()) for row in rows if row[2].startswith("[IN:")):
            head, *tokens = tree.split()
            name = head.removeprefix("[IN:").lower()
            is_served = not name.startswith("unsupported")
            record = join_chunks(_chunks(tokens), intent=name if is_served else None, domain=domain)
            yield {**record, "calls": [whole_call(name, record["text"], record["spans"])] if is_served else []}

    def tools(self) -> Tools:
        """Each intent takes the slots that are labelled with it. They have no descriptions."""
        tools: Tools = {}
        for row in (row for row in self.read("train") if row["intent"]):
            name = row["intent"] or ""
            [intent] = tools.setdefault(row["domain"] or "", {}).setdefault(name, [Intent(name)])
            intent.slots |= {span["slot"]: Slot(span["slot"]) for span in row["spans"] or []}
        return tools

    def aliases(self) -> Paraphrases:
        return dict.fromkeys(self.slots_by("domain"), _ALIASES)


def _chunks(tokens: list[str]) -> list[Chunk]:
    chunks: list[Chunk] = []
    depth, slot, written = 0, None, ""
    for token in tokens:
        if token.startswith("[") or token == "]":
            depth += 1 if token != "]" else -1
            if depth == 0 or (depth == 1 and token != "]"):
                name = token[4:].lower()
                slot = name if depth and name not in _ECHOES else None
                chunks.append(Chunk(""))
            continue
        is_joined = not written or _JOINED.fullmatch(token) or _ONE_WORD.search(f"{written} {token}")
        space = "" if is_joined else " "
        written += space + token
        if slot and chunks[-1].slot:
            chunks[-1] = Chunk(chunks[-1].text + space + token, slot)
        elif slot and (slot in _SAID_WHOLE or token.lower() not in _OPENERS):
            chunks += [Chunk(space), Chunk(token, slot)]
        else:
            chunks.append(Chunk(space + token))
    return chunks
