"""The corpora by name: their records, schemas and credits."""

from typing import Literal

from datasets import DatasetDict, concatenate_datasets

from ..errors import SlotwiseError
from ..processing.slots import SlotTexts
from .corpora.assistants import Assistants
from .corpora.atis import Atis
from .corpora.bfcl import Bfcl
from .corpora.builder import CorpusBuilder, CorpusInfo, Paraphrases, Tools
from .corpora.clinc150 import Clinc150
from .corpora.constructions import Constructions
from .corpora.crossner import CrossNer
from .corpora.hammerbench import HammerBench
from .corpora.induction import AtisP1, AtisP2, SnipsP1, SnipsP2
from .corpora.mit import Mit
from .corpora.multidogo import MultiDoGo
from .corpora.nestools import NesTools
from .corpora.restaurants8k import Restaurants8k
from .corpora.seal_tools import SealTools
from .corpora.sgd import Sgd
from .corpora.sgd_calls import SgdCalls
from .corpora.sgd_x import SgdX
from .corpora.snips import Snips
from .corpora.synthetic import Synthetic
from .corpora.top import Top
from .splits import hold_out, leave_one_out

CORPORA: dict[str, type[CorpusBuilder]] = {
    "snips": Snips,
    "atis": Atis,
    "mit": Mit,
    "sgd": Sgd,
    "snips_p1": SnipsP1,
    "snips_p2": SnipsP2,
    "atis_p1": AtisP1,
    "atis_p2": AtisP2,
    "restaurants8k": Restaurants8k,
    "synthetic": Synthetic,
    "constructions": Constructions,
    "sgd_x": SgdX,
    "seal_tools": SealTools,
    "crossner": CrossNer,
    "clinc150": Clinc150,
    "assistants": Assistants,
    "top": Top,
    "hammerbench": HammerBench,
    "nestools": NesTools,
    "sgd_calls": SgdCalls,
    "multidogo": MultiDoGo,
    "bfcl": Bfcl,
}


def load_corpus(
    name: str,
    *,
    target: str | None = None,
    part: str | None = None,
    validation: Literal["source", "target"] = "source",
    shots: int = 0,
) -> DatasetDict:
    """A corpus as records: its own splits or, given a `target`, leave-one-domain-out.

    Args:
        name: A key of `CORPORA`, such as `"snips"`.
        target: The domain to test on. All the others are for training.
        part: `"restaurant"`, `"movie_eng"` or `"movie_trivia10k13"` of `mit`; `"all"` 19 domains of `sgd`;
            a domain of `multidogo`.
        validation: Hold it out of the `"source"` domains, or take the start of the `"target"`, as the HiCL paper does.
        shots: How many of the target's first utterances join the training set.
    """
    if validation not in ("source", "target"):
        raise SlotwiseError(f'validation must be "source" or "target", not "{validation}"')
    if target is None and (shots or validation == "target"):
        raise SlotwiseError(f"{'shots' if shots else 'target validation'} must come from a target domain: name one")
    builder = _builder(name, part)
    splits = builder.load()
    if target is not None:
        rows = concatenate_datasets(list(splits.values()))
        _check_target(name, target, rows.unique("domain"))
        return leave_one_out(rows, target, validation=validation, shots=shots, reserved=builder.reserved)
    if "train" in splits and "validation" not in splits:
        train, held_out = hold_out(splits.pop("train"))
        return DatasetDict(train=train, validation=held_out, **splits)
    return splits


def corpus_schemas(name: str, *, part: str | None = None) -> dict[str, SlotTexts]:
    """The slots of each domain, over all its splits. `sgd` also has an entry for each service."""
    return _builder(name, part).schemas()


def corpus_tools(name: str) -> Tools:
    """Each domain's tools, in each of their wordings. Only corpora with `calls` have any."""
    return _builder(name, None).tools()


def corpus_seen_slots(name: str, *, target: str, part: str | None = None) -> list[str]:
    """The target's slots that another domain has too. The rest of its slots are unseen (HiCL, Appendix F)."""
    slots = _builder(name, part).slots_by("domain")
    _check_target(name, target, list(slots))
    wanted = slots.pop(target)
    return [slot for slot in wanted if any(slot in others for others in slots.values())]


def corpus_aliases(name: str) -> Paraphrases:
    """Other names for each domain's slots. Only `synthetic`, `constructions` and `sgd_x` have any."""
    return _builder(name, None).aliases()


def corpus_descriptions(name: str) -> Paraphrases:
    """Other descriptions of each domain's slots. Only `sgd_x` has any."""
    return _builder(name, None).descriptions()


def corpus_info(name: str) -> CorpusInfo:
    """A corpus's title, credit, licence and citation, and the corpora that share its text."""
    return _builder_class(name).about


def _builder_class(name: str) -> type[CorpusBuilder]:
    if name not in CORPORA:
        raise SlotwiseError(f'unknown corpus "{name}": choose from {", ".join(CORPORA)}')
    return CORPORA[name]


def _builder(name: str, part: str | None) -> CorpusBuilder:
    builder = _builder_class(name)
    if part is not None and part not in builder.parts:
        choices = f"choose from {', '.join(builder.parts)}, or " if builder.parts else ""
        raise SlotwiseError(f'{name} has no part "{part}": {choices}leave it out')
    return builder(part)


def _check_target(name: str, target: str, domains: list[str]) -> None:
    if len(domains) == 1:
        raise SlotwiseError(f"{domains[0]} is the only domain here, so none is left to train on: leave the target out")
    if target not in domains:
        raise SlotwiseError(f'{name} has no domain "{target}": choose from {", ".join(sorted(domains))}')
