"""A schema made ready for one model."""

import json
import logging

from ..formats.checks import shown
from .choices import MAX_EMBEDDED, ChoiceList
from .fields import Field, Intent
from .intents import IntentIndex
from .items import kinds_of
from .sentence_encoder import SentenceEncoder
from .state import ParserState

logger = logging.getLogger(__name__)

_TOO_LONG = f"%s has over {MAX_EMBEDDED:,} choices and synonyms, so they are matched by spelling and not by meaning"


class PreparedSchema:
    """A schema, with what the model learned of it, and all that is embedded once for it."""

    def __init__(self, intents: list[Intent], encoder: SentenceEncoder, state: ParserState) -> None:
        state.teach(intents)
        self.intents = intents
        self.lists: dict[Field, ChoiceList] = {}
        self.nouns = {intent: kinds_of(intent) for intent in intents}
        shared: dict[str, ChoiceList] = {}
        for intent in intents:
            for leaf in (leaf for leaf in intent.leaves if leaf.choices):
                if (key := json.dumps(leaf.choices)) not in shared:
                    has_meanings = leaf.type == "string" and not leaf.counts
                    shared[key] = ChoiceList(leaf.choices, encoder if has_meanings else None)
                    if has_meanings and shared[key].vectors is None:
                        logger.warning(_TOO_LONG, shown(leaf.slot))
                self.lists[leaf] = shared[key]
        self.index = IntentIndex(intents, self.lists, encoder) if intents[0].name else None
