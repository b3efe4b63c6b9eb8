"""Whether a date with no year lies behind or ahead, by the verb of its clause or by what is asked for."""

import re

from .grammar import Match

PAST, UNSAID, FUTURE = -1, 0, 1
_NOT_PAST = r"need|speed|feed|bed|red|wed|shed|hundred|\w*ceed|(?:schedul|plann|expect|want|hop|wonder|interest)ed"
_VERB = (
    rf"(?:(?!(?:{_NOT_PAST})\b)[a-z]{{2,}}ed|began|bought|broke|brought|came|fell|flew|forgot|found|gave|got|had|left"
    r"|lost|made|met|paid|ran|rang|said|saw|sent|sold|spent|spoke|stole|stolen|took|told|went|withdrew|woke|won|wrote)"
)
_CLAUSE = (
    r"[.;!?](?: |$)|\b(?:but|so|then|because)\b"
    rf"|(?:,|\band) (?=(?:i|we|please|can|could|it|now|(?!{_VERB})\w+ (?:me|us|it|them))\b)"
)
_AHEAD = (
    r"\b(?:will|shall|won't|going to|hoping|wondering|thinking|planning|(?<!was )due|expires|ends|matures)\b|'ll\b"
    r"|(?:^|\b(?:to|please|you|i|we) )(?:book|reserve|schedule|plan|need|want|rent|remind|move|come|be|go|fly)\b"
)
_SUBJECT = r"^ ?(?:it|someone|(?:the|my|our|his|her|their|this|that)(?: [\w'-]+){1,3}?)(?<! is)(?<! are)(?<! be)"
_BEHIND = (
    rf"\b(?:(?:was|were|did)(?:n't)?|born|since|back in|back on)\b|^ ?{_VERB} (?:it|them|this|the|a|my)\b"
    rf"|(?:\b(?:i|we|you|he|she|they)(?:'ve| have| has| been| just| last| already)*|{_SUBJECT}) {_VERB}\b"
)
_JUST_BEFORE = rf"\b(?!booked|reserved){_VERB}(?: (?:up|off|out|on|in|at|during|between|from|the))* $"
_WISH = r"\b(?:be|is|are|am|gets?|have|want|needs?|like)\b(?!.* to )|'[sm] "
_PAST_NAME = (
    r"\b(?:birth|birthdate|born|dob|was|were|did|purchased|date of purchase|purchase date|incident|accident)\b"
    rf"|^{_VERB} (?:on|at)\b"
)


def names_the_past(words: str) -> bool:
    """As "date of birth" and "when it was ordered" do."""
    return bool(re.search(_PAST_NAME, words.lower()))


def tense(m: Match, *, is_day: bool = True) -> int:
    """The last verb before the phrase decides, or else the first one after it, or the question."""
    if m.context.is_past:
        return PAST
    before = re.split(_CLAUSE, m.before)[-1]
    ahead, behind = (max((cue.end() for cue in re.finditer(cues, before)), default=0) for cues in (_AHEAD, _BEHIND))
    if re.search(_JUST_BEFORE, before) and not re.search(_WISH, before):  # "placed on", not "I want it placed on"
        return PAST
    if behind > ahead:  # "I booked it for Friday" says nothing of when Friday is
        return UNSAID if is_day and re.search(r"\b(?:for|to|until|till|by)(?: the)? $", before) else PAST
    if ahead:
        return FUTURE
    after = re.split(r"[.;!?]|\b(?:and|but|so|because|that|which)\b", m.after)[0].lstrip(",")
    if len(before.split()) <= 1 and re.search(_BEHIND, after) and not re.search(_AHEAD, after):
        return PAST
    question = (m.context.question or "").lower()
    is_asked = re.search(_BEHIND, question) and not re.search(rf"{_AHEAD}|\b(?:would|like|should)\b", question)
    return PAST if is_asked else UNSAID
