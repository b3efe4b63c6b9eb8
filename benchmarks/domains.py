"""HiCL's Tables 1 to 4: each domain of a corpus, zero-shot. `python benchmarks/domains.py snips atis mit sgd`."""

import argparse
from functools import partial
from statistics import fmean

from reporting import measured, percent, publish, table
from zero_shot import zero_shot

# By recipe, HiCL's F1 overall, on seen and on unseen slots: Tables 1 to 4 and 6 to 9 of Zhang and Zhang (2023).
PAPER = {
    "snips": {
        "AddToPlaylist": (54.35, 77.91, 18.89),
        "BookRestaurant": (61.06, 81.73, 38.09),
        "GetWeather": (77.91, 90.32, 31.17),
        "PlayMusic": (43.65, 58.81, 21.09),
        "RateBook": (36.97, 55.96, 26.85),
        "SearchCreativeWork": (73.22, 73.22, None),
        "SearchScreeningEvent": (44.47, 44.65, 42.15),
    },
    "snips-bilstm": {
        "AddToPlaylist": (53.16, 65.83, 17.67),
        "BookRestaurant": (39.97, 54.31, 14.78),
        "GetWeather": (55.78, 66.47, 14.54),
        "PlayMusic": (35.13, 46.87, 16.92),
        "RateBook": (27.16, 40.54, 19.68),
        "SearchCreativeWork": (54.07, 54.07, None),
        "SearchScreeningEvent": (26.51, 24.57, 18.96),
    },
    "atis": {
        "Abbreviation": (69.54, 72.51, 17.65),
        "Airfare": (98.09, 98.09, None),
        "Airline": (92.20, 92.20, None),
        "Flight": (85.96, 88.87, 12.12),
        "GroundService": (78.17, 77.95, 85.18),
        "Others": (82.41, 82.41, None),
    },
    "mit": {"Movie": (77.75, 77.75, None), "Restaurant": (58.35, 66.93, 10.12)},
    "sgd": {
        "Buses": (27.63, 32.83, 21.23),
        "Events": (50.20, 64.84, 14.28),
        "Homes": (81.73, 83.00, 63.69),
        "RentalCars": (59.24, 54.66, 51.78),
    },
}
HEADER = ["Domain", "Span F1", "seen", "unseen", "Word-piece F1", "unseen", "Paper's F1", "seen", "unseen"]


def report(recipe: str, threads: int | None) -> None:
    rows = {}
    for target, paper in PAPER[recipe].items():
        result = measured(recipe, target, partial(zero_shot, recipe, target, threads=threads))
        ours = [result[name] for name in ("f1", "seen_f1", "unseen_f1", "piece_f1", "piece_unseen_f1")]
        rows[target] = [*ours, *(value and value / 100 for value in paper), result["cpu_seconds"] / 6000]
    rows["**Average**"] = [fmean(v for v in column if v is not None) for column in zip(*rows.values(), strict=True)]
    publish(recipe, table([*HEADER, "Core-minutes"], ([name, *map(percent, row)] for name, row in rows.items())))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipes", nargs="+", choices=PAPER)
    parser.add_argument("--threads", type=int)
    args = parser.parse_args()
    for name in args.recipes:
        report(name, args.threads)
