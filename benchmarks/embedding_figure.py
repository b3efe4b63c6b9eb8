"""A t-SNE picture of how fillers place the words of a SNIPS target's slots (HiCL's Figure 5)."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from matplotlib import colormaps
from matplotlib.figure import Figure
from sklearn.manifold import TSNE
from sklearn.metrics import silhouette_score

import slotwise
from slotwise.processing.record import spans_to_tags
from slotwise.trainers.sources import TrainingData, corpus_source


@torch.inference_mode()
def slot_word_states(folder: Path, source: TrainingData) -> tuple[np.ndarray, np.ndarray]:
    """The encoder's state for each word of a gold value, and that value's slot."""
    fill = slotwise.load(folder, device="cpu")
    states, slots = [], []
    for record in source.validation:
        inputs = fill.processor(record["text"])
        words = fill.model(**inputs, output_embeddings=True).word_states[0]
        for state, tag in zip(words, spans_to_tags(inputs.sources[0].words, record["spans"]), strict=True):
            if tag != "O":
                states.append(state)
                slots.append(tag[2:])
    return torch.stack(states).numpy(), np.array(slots)


def draw_slots(folders: Mapping[str, Path], target: str, path: Path) -> None:
    source = corpus_source("snips", target=target, validation="target")
    names = sorted(source.schemas[target], key=lambda name: (name not in source.seen_slots, name))
    colours = colormaps["tab20"].colors
    figure = Figure(figsize=(12, 5), layout="constrained")
    for axes, (title, folder) in zip(figure.subplots(1, len(folders)), folders.items(), strict=True):
        states, slots = slot_word_states(folder, source)
        points = TSNE(metric="cosine", random_state=0).fit_transform(states)
        for name, colour in zip(names, colours[::2] + colours[1::2], strict=False):
            kind, marker = ("seen", "o") if name in source.seen_slots else ("unseen", "x")
            axes.scatter(*points[slots == name].T, s=12, color=colour, marker=marker, label=f"{name} ({kind})")
        silhouette = silhouette_score(states, slots, metric="cosine")
        axes.set(title=f"{title} (silhouette {silhouette:.2f})", xticks=[], yticks=[])
    figure.legend(*axes.get_legend_handles_labels(), loc="outside right center", frameon=False, markerscale=2)
    figure.savefig(path, dpi=90)
