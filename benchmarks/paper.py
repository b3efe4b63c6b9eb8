"""A table of the HiCL paper at its own settings, with five seeds: `python benchmarks/paper.py paper-bert snips`.

It wants a GPU, and goes on where it stopped.
"""

import argparse
from functools import partial

from domains import PAPER
from reporting import measured, spread, table
from zero_shot import zero_shot

SEEDS = range(5)
CHANGES = {"snips": {}, "atis": {}, "mit": {"learning_rate": 1e-6}, "sgd": {}}  # Appendix D

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", help="paper-bert or paper-tod-bert")
    parser.add_argument("corpus", choices=CHANGES)
    parser.add_argument("--targets", nargs="+", help="by default, all")
    args, rows = parser.parse_args(), []
    for target in args.targets or PAPER[args.corpus]:
        run = partial(zero_shot, args.recipe, target, threads=None, corpus=args.corpus, **CHANGES[args.corpus])
        runs = [measured(f"{args.recipe}-{args.corpus}", f"{target}, seed {n}", partial(run, seed=n)) for n in SEEDS]
        ours = (spread([run[name] for run in runs]) for name in ("f1", "seen_f1", "unseen_f1", "piece_f1"))
        rows.append([target, *ours, *(score or "-" for score in PAPER[args.corpus][target])])
    print(table(["Domain", "Span F1", "seen", "unseen", "Word-piece F1", "Paper's F1 on BERT", "seen", "unseen"], rows))
