"""Utterances in which any word can follow any other, except inside a city's name."""

from itertools import product

CITIES = ["new delhi", "buenos aires", "hong kong", "addis ababa"]
PARTS = (["fly", "drive", "walk"], ["to", "from"], CITIES, ["today", "now", "tonight", "soon"])
RECORDS = [{"text": " ".join(parts), "intent": parts[0]} for parts in product(*PARTS)]
TEXTS = [record["text"] for record in RECORDS]
