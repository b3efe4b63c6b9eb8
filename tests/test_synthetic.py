import re
from bisect import bisect_left
from itertools import product
from random import Random

import pytest

from slotwise.dataset_scripts.corpora.synthetic import FOLDER, Synthetic, fill_template, read_domains
from slotwise.dataset_scripts.corpus import CORPORA, corpus_aliases, corpus_schemas, load_corpus
from slotwise.formats.chunks import Chunk, join_chunks
from slotwise.formats.records.snips import Intent, Template, TemplateSlot
from slotwise.processing.slots import as_slot_texts


def fill(chunks, values, seed=0):
    slots = {name: TemplateSlot("thing", values, "", []) for name in ("old", "new")}
    return join_chunks(fill_template(Template(chunks, None), Intent("swap", slots, []), Random(seed)))["text"]


def plain(text):
    """Without case, spaces and punctuation, which the corpora treat differently."""
    return re.sub(r"[\W_]", "", text.lower())


def pattern(row):
    text = row["text"]
    for span in reversed(row["spans"]):
        text = f"{text[: span['start']]}[{span['slot']}]{text[span['end'] :]}"
    return row["domain"], text.replace("an [", "a [")


def test_size_and_schemas():
    schemas, aliases = corpus_schemas("synthetic"), corpus_aliases("synthetic")
    assert len(schemas) >= 60 and len({name for schema in schemas.values() for name in schema}) >= 300
    for domain, schema in schemas.items():
        assert as_slot_texts(schema) == schema and list(aliases[domain]) == list(schema)
        for name, slot in schema.items():
            assert slot["description"] and aliases[domain][name], (domain, name)
            assert len(set(slot["examples"])) == len(slot["examples"]) > 1, (domain, name)


def test_spans_hold_their_slots_values_and_validation_has_its_own_templates():
    schemas = corpus_schemas("synthetic")
    train, validation = (rows.to_list() for rows in load_corpus("synthetic").values())
    assert {row["domain"] for row in train} == {row["domain"] for row in validation} == set(schemas)
    for row in train + validation:
        for span in row["spans"]:
            assert row["text"][span["start"] : span["end"]] in schemas[row["domain"]][span["slot"]]["examples"]
    assert not set(map(pattern, train)) & set(map(pattern, validation))


def test_a_rebuild_gives_the_cached_rows():
    rebuilt = [record["text"] for record in Synthetic().read("validation")]
    assert rebuilt == load_corpus("synthetic")["validation"]["text"][:]
    assert set(FOLDER.glob("*.yaml")) <= set(Synthetic().inputs())


@pytest.mark.parametrize(
    ("article", "values"),
    [
        ("a", ["pear", "hotel", "user", "euro", "one-off", "uniform", "gym", "Škoda", "Rémy"]),
        ("a", ["UPS box", "png", "180 turn", "1,100 km trip"]),
        ("an", ["apple", "hourly pass", "umbrella", "online class", "unimportant thing"]),
        ("an", ["SUV", "mp3", "8 pack", "18kg bag", "$80 fee", "11,000 km trip"]),
    ],
)
def test_the_article_agrees_with_the_value(article, values):
    for written, value in product(["a", "an"], values):
        assert fill([Chunk(f"get {written} "), Chunk("", "new")], [value]) == f"get {article} {value}"


def test_only_articles_change():
    for before, after in [("A ", "An "), ("plan A ", "plan A "), ("extra ", "extra "), ("scan ", "scan ")]:
        assert fill([Chunk(before), Chunk("", "new")], ["egg"]) == f"{after}egg"


def test_two_placeholders_of_one_entity_differ():
    chunks = [Chunk("", "old"), Chunk(" to "), Chunk("", "new")]
    assert {fill(chunks, ["red", "blue"], seed) for seed in range(20)} == {"red to blue", "blue to red"}


def test_no_template_with_a_slot_can_reproduce_a_public_utterance(mirror):
    public = {
        plain(text): text
        for name in CORPORA.keys()
        - {"synthetic", "constructions", "sgd_x", "seal_tools", "crossner", "clinc150"}  # training data
        - {"assistants", "top", "hammerbench", "nestools", "sgd_calls"}
        for rows in load_corpus(name, part="all" if name == "sgd" else None).values()
        for text in rows["text"][:]
    }
    ordered = [*sorted(public), "\U0010ffff"]
    copies = []
    for domain, intent in read_domains().items():
        values = {name: set(map(plain, slot.values)) for name, slot in intent.slots.items()}
        for template in intent.templates:
            # A bare value, such as "tomorrow", has no wording to copy.
            if {bool(chunk.slot) for chunk in template.chunks if chunk.slot or plain(chunk.text)} == {True, False}:
                texts = {""}
                for text, slot in template.chunks:
                    endings = values[slot] if slot else {plain(re.sub(r"\ban? $", a, text)) for a in ("a", "an")}
                    longer = (start + ending for start in texts for ending in endings)
                    texts = {start for start in longer if ordered[bisect_left(ordered, start)].startswith(start)}
                copies += [f"{domain}.yaml:{template.line}: {public[text]}" for text in texts & public.keys()]
    assert not copies, "\n".join(copies)
