"""Yes and no. An answer is read whole: a refusal anywhere in it is never a yes, and doubt is neither."""

import re
from collections.abc import Iterator

from .base import Context, Found

_DOUBT = (
    r"maybe|perhaps|possibly|probably|might|depends|unsure|uncertain|undecided|dunno|idk|no (?:idea|clue)|if|unless|i guess"
    r"|(?:not|n't) (?:\w+ ){0,2}(?:sure|certain|know|decided?|say|tell)|let me (?:think|check|see|ask)|think about|yeah,? right"
    r"|whatever|either way|(?:n't|not) (?:care|mind)|i suppose"
)
# They have a negation in them, and refuse nothing.
_IDIOM = (
    r"no (?:problem|prob|doubt|objections?)|not a problem|(?:(?:i )?(?:don't|can't) see )?why not|(?:i )?can't wait"
    r"|without a doubt"
)
_ASIDE = r"no (?:worries|rush|hurry|need to (?:ask|check|confirm|wait)\b[\w ]*)|(?:don't|do not) (?:worry|ask\b[\w ]*)|if you (?:can|could|would)"
_YES = r"y|yes|yeah|yea|yep|yup|aye|affirmative|go ahead|go for it|please do|by all means"
_WEAK_YES = (  # a yes only if nothing else is in its clause
    r"sure|ok|okay|alright|all right|right|correct|true|on|enabled?|fine|good|great|perfect|of course|definitely|absolutely"
    r"|certainly|indeed|exactly|totally|agreed?|accept|approved?|confirm(?:ed)?|proceed|do it|i do|i am|i would|i think so"
    r"|you bet|gladly|works|please"
)
_NO = r"n|no|nope|nah|negative|never|none|nevermind"
_WEAK_NO = r"false|off|disabled?|wrong|incorrect|decline|refuse|reject|disagree|cancel|stop|abort|forget it|pass"
_NEGATION = r"not|cannot|dont|\w+n't|never|no|neither|nor|hardly"
_HESITATION = (
    r"wait|hold|hang on|keep|leave|skip|later|instead|rather|but|only|first|except|mind|second thoughts?|kidding"
)
_FILLER = (
    r"oh|ah|um+|uh+|hm+|well|thanks?|you|i|it|that|this|is|s|d|m|be|would|will|sounds|looks|seems|very|so|then|thing|for|me|all"
    r"|let|turn|switch|just|really|actually|a|the|now|and|to"
)
_CLAUSE = r"(?:(?!\bbut\b)[^,.;:!?\n—–]){1,200}|but"


def _has(words: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?:\b|(?=n't))(?:{words})(?![\w'])", text)


def _without(words: str, text: str) -> str:
    return re.sub(rf"\b(?:{words})\b(?!'t)", lambda match: " " * len(match[0]), text)


def _verdict(clause: str, echoes: str) -> bool | None:
    """What one clause says. Words that echo the question say nothing, so "yes, cancel it" can be a yes."""
    is_idiom = _has(_IDIOM, clause)
    clause = _without(_IDIOM, clause)
    rest = _without(_FILLER, _without(f"{_YES}|{_WEAK_YES}", clause))
    if _has(f"{_NEGATION}|{_NO}", clause):
        is_double = len(re.findall(rf"\b(?:{_NEGATION})\b", re.sub(r"^\W*(?:no\W+)+", "", clause))) > 1
        return (
            None
            if is_double or (_has(r"\w+n't|not|never", clause) and _has(_WEAK_NO, _without(echoes, clause)))
            else False
        )
    if _has(_WEAK_NO, rest := _without(echoes, rest)):
        return False
    is_whole = not re.search(r"\w", rest) and _has(_WEAK_YES, clause)
    return (
        True if is_idiom or is_whole or re.match(rf"\W*(?:(?:{_FILLER}|{_WEAK_YES})\W+)*(?:{_YES})\b", clause) else None
    )


def _answer(text: str, context: Context) -> Iterator[Found]:
    asked = set(re.findall(r"[a-z]{3,}", (context.question or "").lower().replace("cancell", "cancel ")))
    echoes = "|".join(sorted(asked - {"off", "false", "not", "wrong", "incorrect"})) or "(?!)"
    text = _without(_ASIDE, text)
    clauses = [(match, _verdict(match[0], echoes)) for match in re.finditer(_CLAUSE, text)]
    said = [(match, verdict) for match, verdict in clauses if verdict is not None]
    if any(verdict for _, verdict in said[:1]):  # "yes, no onions" refuses only the onions
        said = [
            (m, v)
            for m, v in said
            if v or not re.fullmatch(r" *no (?!thank|way|need|don|not|no\b|wait|i\b|stop|cancel)\w+ *", m[0])
        ]
    if any(not verdict for _, verdict in said):  # the "please" or "I'm fine" of "no, I'm fine"
        said = [
            (m, v)
            for m, v in said
            if not v or not _has("please|fine|good|(?<='m )(?:ok|okay|alright)", m[0]) or _has(_YES, m[0])
        ]
    if doubt := _has(_DOUBT, text):
        yield Found(*doubt.span(), error="neither yes nor no", is_marked=True)
    elif said:
        (clause, verdict), is_question = said[0], text[said[0][0].end() :].startswith("?")
        words = _has(f"{_IDIOM}|{_YES}|{_WEAK_YES}" if verdict else f"{_NO}|{_NEGATION}|{_WEAK_NO}", clause[0])
        rest = _without(f"{_IDIOM}|{echoes}|no \\w+", text)
        is_mixed = len({verdict for _, verdict in said}) > 1 or (verdict and _has(f"{_HESITATION}|{_NEGATION}", rest))
        is_unclear = is_mixed or (is_question and not _has(_IDIOM, clause[0]))
        start, end = (clause.start() + at for at in words.span())  # type: ignore[union-attr]
        yield Found(start, end, None if is_unclear else verdict, "neither yes nor no" if is_unclear else None, True)


def find_booleans(text: str, context: Context) -> Iterator[Found]:
    """The answer, if the text is one. Otherwise each word for yes or no that no negation reaches."""
    text = "".join(letter.lower()[0] for letter in text).replace("’", "'")
    if context.question is not None:
        yield from _answer(text, context)
        return
    for match in re.finditer(
        rf"\b(?:(y|yes|yeah|yep|sure|ok|okay|true|on|correct|enabled?)|{_NO}|false|off|disabled?)\b", text
    ):
        before = re.split(r"[,.;]|\b(?:and|but)\b", text[max(0, match.start() - 60) : match.start()])[-1]
        if _has(f"{_NEGATION}|{_DOUBT}", before) or re.match(
            r" (?:not|problem|idea)\b", text[match.end() : match.end() + 9]
        ):
            yield Found(*match.span(), error="neither yes nor no")
        else:
            yield Found(*match.span(), bool(match[1]))
