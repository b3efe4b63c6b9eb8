"""Small files in the formats that users have."""

TRIP = "ride from Oslo to New York"

STOPS = [("from", "Oslo"), ("to", "New York")]

CHUNKS = [("ride from ", None), ("Oslo", "from"), (" to ", None), ("New York", "to")]

TAGS = "O O B-from O B-to I-to"

OFFSETS = [(10, 14, "from"), (18, 26, "to")]


def conll(tags, template="{token}\t{tag}\n"):
    pairs = zip(TRIP.split(), tags.split(), strict=True)
    return "".join(template.format(n=n, token=token, tag=tag) for n, (token, tag) in enumerate(pairs, 1))


def spans(*keys):
    return [dict(zip(keys, span, strict=True)) for span in OFFSETS]


def table(**cells):
    return ",".join(cells) + "\n" + ",".join('"' + cell.replace('"', '""') + '"' for cell in cells.values())


def rasa(*examples):
    return "nlu:\n- intent: ride\n  examples: |\n" + "".join(f"    - {example}\n" for example in examples)


def task(text, *spans, **annotation):
    results = [
        {"type": "labels", "value": {"start": start, "end": end, "text": word, "labels": [slot]}}
        for start, end, word, slot in spans
    ]
    return {"data": {"body": text}, "annotations": [{"result": results, **annotation}]}


def values(record):
    return [(span["slot"], record["text"][span["start"] : span["end"]]) for span in record["spans"]]


TEMPLATES = """
type: intent
name: ride
slots:
  - {name: to, entity: city, description: where to go, aliases: [goal]}
  - {name: seats, entity: snips/number}
utterances:
  - "[seats] to [to]"
  - to [to]
"""
