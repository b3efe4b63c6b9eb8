import random

import pytest

from slotwise.processing.record import drop_overlaps, labelled_words, spans_to_tags, tags_to_spans
from slotwise.processing.slots import as_slot_texts, spoken_name
from slotwise.processing.words import split_windows, split_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("send $1,250.50 at 7:30pm", "send $ 1,250.50 at 7:30pm"),
        ("to\t  Paris\r\n", "to Paris"),
        ("play AC/DC , LIVE", "play AC / DC , LIVE"),
        ("Mia's friend O'Brien can't at 5 p.m.", "Mia 's friend O'Brien can't at 5 p.m."),
        ("❤️👩‍🚒 go to Zu\u0308rich", "❤️ 👩‍🚒 go to Zu\u0308rich"),
        ("a\x1cb \u0600 c", "a b \u0600 c"),
        ("明天去上海", "明 天 去 上 海"),
        ("कल दिल्ली जाना", "कल दिल्ली जाना"),
    ],
)
def test_words(text, words):
    assert [text[start:end] for start, end in split_words(text)] == words.split(" ")


def test_a_label_that_ends_inside_a_word_is_kept():
    spans = [{"start": 3, "end": 4, "slot": "hour"}]
    words = labelled_words("at 7pm", spans)
    assert spans_to_tags(words, spans) == ["O", "B-hour", "O"]
    assert tags_to_spans(words, spans_to_tags(words, spans)) == spans


def test_the_longest_of_overlapping_spans_is_kept():
    short, long, apart = ({"start": a, "end": b, "slot": "x"} for a, b in [(0, 3), (2, 9), (9, 10)])
    assert drop_overlaps([apart, short, long]) == [long, apart]


@pytest.mark.parametrize("seed", range(5))
def test_windows_fit_and_own_each_word_once(seed):
    lengths = random.Random(seed).choices([1, 1, 1, 2, 5, 16], k=200)
    windows = split_windows(lengths, 32)
    assert [word for window in windows for word in window.owned] == list(range(200))
    assert all(set(owned) <= set(seen) and sum(lengths[i] for i in seen) <= 32 for seen, owned in windows)


@pytest.mark.parametrize("name", ["party_size", "Party Size", "partySize", "PARTY-SIZE", "party.size"])
def test_spellings_of_a_name(name):
    assert spoken_name(name) == "party size"


@pytest.mark.parametrize(
    ("slots", "message"),
    [
        ("city", "list of names"),
        ([], "no slots"),
        (["city", " "], "empty"),
        (["city", "city"], "duplicate"),
        (["party_size", "partySize"], "duplicate"),
        ([3], "must be text"),
        ({"city": {"example": ["Oslo"]}}, 'unknown key "example"'),
        ({"city": {"examples": "Oslo"}}, "list of values"),
    ],
)
def test_bad_schemas(slots, message):
    with pytest.raises(ValueError, match=message):
        as_slot_texts(slots)
