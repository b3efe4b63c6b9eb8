"""Clustering whose number of clusters follows from the data."""

import numpy as np
from sklearn.cluster import AgglomerativeClustering
from sklearn.preprocessing import normalize

_MOST_POINTS = 6000  # clustering takes memory quadratic in these; the later ones join the nearest cluster


def centres_of(vectors: np.ndarray, groups: list[np.ndarray]) -> np.ndarray:
    return normalize(np.stack([vectors[group].mean(0) for group in groups]))


def cosine_floor(centres: np.ndarray) -> float:
    """The lowest cosine between two centres. Similarity counts from it, as some encoders' vectors are all close."""
    return min(float((centres @ centres.T).min()), 0.99)


def cluster(vectors: np.ndarray, most: int, *, alike: float) -> list[np.ndarray]:
    """The indexes in each of Ward's clusters, after merging those that are `alike`: 0 at the floor, 1 if the same."""
    if most < 2:
        return [np.arange(len(vectors))]
    first, later = np.split(vectors, [_MOST_POINTS])
    labels = AgglomerativeClustering(most).fit_predict(first)
    centres = centres_of(first, [np.flatnonzero(labels == label) for label in range(most)])
    labels = np.concatenate([labels, (later @ centres.T).argmax(1)])
    groups, floor = [np.flatnonzero(labels == label) for label in range(most)], cosine_floor(centres)
    while len(groups) > 1:
        centres = centres_of(vectors, groups)
        cosines = np.where(np.tri(len(groups)), -np.inf, centres @ centres.T)
        i, j = divmod(int(cosines.argmax()), len(groups))
        if cosines[i, j] < floor + alike * (1 - floor):
            break
        groups[i] = np.concatenate([groups[i], groups.pop(j)])
    return groups
