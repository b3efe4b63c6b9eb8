from pathlib import Path

import pytest

from slotwise.dataset_scripts.assistants import notation
from slotwise.dataset_scripts.assistants.notation import KINDS, read_assistant

TOOLS = """tool water: Water a bed.
  bed* enum(herbs, beans)
  minutes integer(minutes)
"""


def test_every_assistant_reads_and_has_every_kind_of_request():
    assistants = [read_assistant(path) for path in Path(notation.__file__).parent.glob("*.txt")]
    assert len(assistants) >= 150
    for assistant in assistants:
        assert len(assistant.tools) >= 10 and len(assistant.requests) >= 100, assistant.about
        assert {request.kind for request in assistant.requests} == set(KINDS), assistant.about


def test_a_shared_value_serves_both_calls_and_offsets_are_those_of_the_plain_text(save):
    line = "{water: soak [basil](bed=herbs)} and {water: [beans](bed=beans)} for [an hour](*minutes)"
    (request,) = read_assistant(save("a.txt", f"{TOOLS}# two_calls\n{line}")).requests
    (turn,) = request.turns
    assert turn.text == "soak basil and beans for an hour"
    assert [turn.text[call.start : call.end] for call in turn.calls] == ["soak basil", "beans"]
    assert [[(turn.text[v.start : v.end], v.choice) for v in call.values] for call in turn.calls] == [
        [("basil", "herbs"), ("an hour", None)],
        [("beans", "beans"), ("an hour", None)],
    ]


@pytest.mark.parametrize(
    ("kind", "line", "fault"),
    [
        ("plain", "{water: the [peas](bed=peas)}", "bed takes one of herbs, beans"),
        ("plain", "{water: for [ten](hours)}", "no parameter hours"),
        ("plain", "{water: for [ten](minutes)", "has no"),
        ("missing", "{water: the [beans](bed=beans)}", "no required parameter is missing"),
        ("follow_up", "hello >> {+water: make it [ten](minutes)}", "the turn before has no water"),
        ("prohibited", "{water: do not water}", "needs a {-tool"),
    ],
)
def test_a_label_that_cannot_be_right_is_refused_with_its_line(save, kind, line, fault):
    with pytest.raises(ValueError, match=f"a.txt:5: .*{fault}"):
        read_assistant(save("a.txt", f"{TOOLS}# {kind}\n{line}"))
