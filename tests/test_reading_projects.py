"""Reading the projects of other tools: folders of files, and templates."""

import pytest
from reading_files import CHUNKS, STOPS, TEMPLATES, TRIP, rasa, values

from slotwise.errors import SlotwiseError
from slotwise.formats.reading import iter_records
from slotwise.formats.records.snips import read_templates


def test_a_rasa_project(save, tmp_path, caplog):
    examples = ['[NYC]{"entity": "city", "role": "to"} [oslo](city:Oslo)', "yes", "[Mia](name)'s [sic] bike"]
    save("data/nlu.yml", rasa(*examples) + "- regex: zip\n  examples: |\n    - [1-9](?:0)\n")
    save("data/more/synonyms.yaml", "nlu:\n- synonym: New York\n  examples: |\n    - nyc\n")
    save("domain.yml", "intents: [ride]\n")
    save("endpoints.yml", "nlu:\n  url: a\n")
    save("env/pyvenv.cfg", "")
    for other in (".cache/old.yml", "tests/nlu.yml", "env/lib/nlu.yml"):
        save(other, rasa("old"))
    cities, yes, bike = iter_records(tmp_path)
    assert [(span["slot"], span["value"]) for span in cities["spans"]] == [("city.to", "New York"), ("city", "Oslo")]
    assert yes == {"text": "yes", "spans": [], "intent": "ride", "domain": None}
    assert (bike["text"], values(bike)) == ("Mia's [sic] bike", [("name", "Mia")])
    assert ("tests/nlu.yml" in caplog.text, '"regex"' in caplog.text) == (True, True)


def test_a_dialogflow_agent_is_read_in_its_own_language(save, tmp_path, caplog):
    save("agent.json", {"language": "en"})
    save("intents/Get a ride_usersays_de.json", [{"data": [{"text": "nach Oslo"}]}])
    save("intents/Get a ride_usersays_en.json", [{"data": [{"text": t, "alias": s, "meta": s} for t, s in CHUNKS]}])
    [record] = iter_records(tmp_path)
    assert (record["intent"], values(record)) == ("Get a ride", STOPS)
    assert 'not those in "de"' in caplog.text


def test_seq_files(save, tmp_path):
    tokens = save("seq.in", f"{TRIP}\nhi\n")
    save("seq.out", "O O B-from O B-to I-to\nO\n")
    save("label", "ride\ngreet\n")
    assert [(row["intent"], values(row)) for row in iter_records(tmp_path)] == [("ride", STOPS), ("greet", [])]
    save("seq.out", "O O B-from O B-to I-to\nO O\n")
    with pytest.raises(SlotwiseError, match=r"seq\.out:2: 2 tags for 1 tokens"):
        list(iter_records(tokens))
    save("seq.out", "O O B-from O B-to I-to\n")
    with pytest.raises(SlotwiseError, match=r"seq\.out:2: the file ends before the others"):
        list(iter_records(tokens))


CITIES = "type: entity\nname: city\nvalues: [no, [Oslo, 007]]\n"


def test_snips_templates(save):
    [intent] = read_templates(save("ride.yaml", TEMPLATES), shared=save("common.yaml", CITIES))
    assert intent.slots["to"] == ("city", ["no", "Oslo", "007"], "where to go", ["goal"])
    assert intent.templates[0].chunks == [("", "seats"), (" to ", None), ("", "to")]


def test_snips_placeholders_are_filled_and_reported(load, caplog):
    records = load("ride.yaml", f"{TEMPLATES}---\n{CITIES}")
    assert list(map(values, records)) == [[("seats", "two"), ("to", "no")], [("to", "Oslo")]]
    assert "placeholder with a value of its entity (3 times)" in caplog.text
