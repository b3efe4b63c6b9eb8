"""Whether training in bf16 costs accuracy, on development data: `python benchmarks/precision.py`."""

import argparse
from contextlib import nullcontext
from functools import partial
from typing import Any

import torch
from ablations import CASES, TARGET
from reporting import OVER_SEEDS, measured, over_seeds, publish, stored, table
from torch.utils._python_dispatch import TorchDispatchMode
from zero_shot import zero_shot

from slotwise.loading.hardware import has_fast_bf16, runs_on_cpu

NAME = "precision"
PRECISIONS = {"float32": False, "bf16": True}
_PRODUCTS = (torch.ops.aten.mm.default, torch.ops.aten.addmm.default, torch.ops.aten.bmm.default)


class EmulatedProducts(TorchDispatchMode):
    """Multiplies bf16 matrices as bf16 hardware does, summing in float32. torch's own emulation is 20 times slower."""

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func in _PRODUCTS and args[0].dtype == torch.bfloat16:
            return func(*(matrix.float() for matrix in args), **(kwargs or {})).bfloat16()
        return func(*args, **(kwargs or {}))


def scores(*, bf16: bool, seed: int, threads: int | None) -> dict[str, Any]:
    case, device = (
        CASES["minilm"],
        torch.device("cpu") if runs_on_cpu(None) else torch.accelerator.current_accelerator(),
    )
    is_emulated = bf16 and not has_fast_bf16(device)
    with EmulatedProducts() if is_emulated else nullcontext():
        result = zero_shot(
            case.recipe, TARGET, split="validation", threads=threads, bf16=bf16, seed=seed, **case.budget
        )
    return {"emulated": is_emulated, **result}


def results_table(results: dict[str, Any]) -> str:
    plain, mixed = ([run for run in results.values() if run["bf16"] == bf16] for bf16 in PRECISIONS.values())
    rows = {"float32": plain, "bf16, emulated" if any(run["emulated"] for run in mixed) else "bf16": mixed}
    header = ["Training in", *OVER_SEEDS, "Against float32, seed by seed"]
    return table(header, ([name, *over_seeds(runs, plain)] for name, runs in rows.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", nargs="+", type=int, default=CASES["minilm"].seeds)
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    for seed in args.seeds:
        for name, bf16 in PRECISIONS.items():
            measured(NAME, f"{name}, seed {seed}", partial(scores, bf16=bf16, seed=seed, threads=args.threads))
        publish(NAME, results_table(stored(NAME)))


if __name__ == "__main__":
    main()
