"""The settings of data augmentation."""

from dataclasses import dataclass, fields

from ....errors import SlotwiseError
from ...recipe import setting


@dataclass
class Augmentation:
    """The probability of each change. All are off by default, as in the paper."""

    swap_values: float = setting(0.0, "Replace a value with another of its slot.")
    reword_names: float = setting(
        0.0,
        "Call a slot by an alias, or add a word to its name or take one out. "
        "Described slots may get meaningless names.",
    )
    code_names: float = setting(0.0, "Write an utterance's slots as in code: run together, cut short or prefixed.")
    show_descriptions: float = setting(0.0, "Give an utterance's slots their descriptions.")
    show_examples: float = setting(0.0, "Give an utterance's slots example values.")
    add_slots: float = setting(0.0, "Also ask for up to three slots of other domains.")
    drop_slots: float = setting(0.0, "Ask for only some slots, leaving values that belong to none.")
    echo_names: float = setting(0.0, "Put a slot's name among the carrier words, or a carrier word in a slot's name.")
    swap_carriers: float = setting(0.0, "Replace a carrier word with a random word.")
    invent_slots: float = setting(0.0, "Turn a slot into a word of the encoder's, and its values into related words.")
    restyle: float = setting(0.0, "Change an utterance's letter case, and add a comma.")
    role_repeats: int = setting(1, "How many times as often to draw utterances with two slots that share values.")
    balance_slots: float = setting(0.0, "Draw utterances with rare slots more often: at 1, all slots about alike.")
    max_slotless: float = setting(1.0, "Under 1, draw at most this many slot-free utterances for each other.")
    max_slots: int | None = setting(None, "To save time, ask no absent slot beyond this many; half, if described.")
    max_words: int | None = setting(None, "To save time, draw no utterance of more words.")
    crowd_slots: float = setting(0.0, "Also ask for unrelated slots of any corpus, up to 50 in all; 16, if described.")
    coin_names: float = setting(0.0, "Name such a slot by words of two others, so that a new name is no sign of a fit.")
    blank_names: float = setting(0.0, 'Give described slots names that say nothing, such as "field 3".')
    match_examples: float = setting(0.0, "Put the value that is said among its slot's examples.")
    mislead_examples: float = setting(0.0, "Put a carrier word, or a part of the value, among a slot's examples.")
    add_typos: float = setting(0.0, "Misspell a word or two.")
    drop_marks: float = setting(0.0, "Take the punctuation out of the carrier words.")
    show_context: float = setting(0.0, "Keep a record's context, what it expects, or both. A bare answer always does.")
    coarsen_slots: float = setting(0.0, 'Merge slots into a general one, such as "city", or "time" for days too.')
    show_types: float = setting(0.0, "Word an utterance's slots as `Parser` does, with types and closed lists.")

    ask_tools: float = setting(0.45, "Ask a record of calls for its tools, and not for a call's arguments.")
    drop_tools: float = setting(0.0, "Leave out a tool that is called, so that the request is a near miss.")
    drop_choices: float = setting(0.0, "Leave out the choice that is said.")
    drop_descriptions: float = setting(0.0, "Leave out the descriptions of tools, or of their slots.")
    drop_types: float = setting(0.0, "Declare a typed slot as a string, or as another kind of number.")
    correct_values: float = setting(
        0.0, "Say another value beside one of a call's, and take it back or rule it out. Answers get twice as many."
    )
    enclose_values: float = setting(0.0, "Put a call's lists in brackets, and some strings in quotation marks.")
    join_requests: float = setting(0.0, "Add another request to the same assistant, again and again.")
    forbid_requests: float = setting(0.0, "Turn an order into its prohibition.")
    exclude_values: float = setting(
        0.0, "Beside a list, offer a slot for what it must not hold, and name some of each."
    )
    repeat_calls: float = setting(0.0, 'Ask for more calls by other values alone, as in "in Oslo and Rome".')
    add_values: float = setting(0.0, "Add a value that was not said, with its slot's name; or say that any will do.")
    split_turns: float = setting(0.0, "Make a value into an answer or a change; or put another call before a request.")

    share_wordings: int = setting(
        1, "Draw this many examples in a row with one wording of a schema, which the token layout encodes once."
    )

    def __post_init__(self) -> None:
        for name in (f.name for f in fields(Augmentation) if f.type is float):
            if not 0 <= getattr(self, name) <= 1:
                raise SlotwiseError(f"{name} is a probability: give a number from 0 to 1")
        if self.share_wordings < 1:
            raise SlotwiseError("share_wordings is a number of examples: give 1 or more")

    def takes(self, text: str) -> bool:
        return not self.max_words or len(text.split()) <= self.max_words
