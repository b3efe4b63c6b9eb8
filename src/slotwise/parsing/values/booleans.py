"""Yes and no. An answer is read whole: a refusal anywhere in it is never a yes, and doubt is neither."""

import re
from collections.abc import Iterator

from .base import Context, Found

_DOUBT = (
    r"maybe|perhaps|possibly|probably|might|depends|unsure|uncertain|undecided|dunno|idk|no (?:idea|clue)|if|unless"
    r"|(?:not|n't) (?:\w+ ){0,2}(?:sure|certain|know|decided?|say|tell|care|mind)|i (?:guess|suppose|doubt|wonder)"
    r"|let me (?:think|check|see|ask)|think about|yeah,? right|whatever|either way"
    r"|(?:as|so) long as|provid(?:ed|ing)|assuming|on (?:\w+ )?condition|subject to"
)
# These have a negation or a condition in them and refuse nothing. An idiom is a yes, and an aside says nothing.
_IDIOM = r"no (?:problem|prob|doubt|objections?)|not a problem|(?:don't see |can't see )?why not|can't wait"
_ASIDE = (
    r"no (?:worries|rush|hurry)|(?:no need to|don't|do not)(?: bother)? (?:worry|ask|check|confirm with)[\w ]{0,40}"
    r"|if you (?:can|could|would)|without a doubt"
)
_YES = r"y|yes|yeah|yea|yep|yup|aye|affirmative|go (?:ahead|on|for it)|please do|by all means"
_HEARD = r"ok|okay|alright|all right|right|fine|good|great|please"  # a yes only if nothing else is in the answer
_AGREED = (  # a yes only if nothing else is in its clause
    rf"{_HEARD}|sure|correct|true|on|enabled?|perfect|of course|definitely|absolutely|certainly|indeed|exactly|totally"
    r"|agreed?|accept|approved?|confirm(?:ed)?|proceed|do it|i do|i am|i would|i think so|you bet|gladly|works"
)
_NO = r"n|no|nope|nah|negative|none|nevermind"
_NEGATION = r"not|cannot|dont|\w+n't|never|neither|hardly"
_REFUSAL = r"false|off|disabled?|wrong|incorrect|decline|refuse|reject|disagree|cancel|stop|abort|forget|scrap|pass"
_HESITATION = (
    r"wait|hold|hang on|keep|leave|skip|later|instead|rather|but|only|first|except|mind|thoughts?|kidding"
    r"|once|when|after|until|tomorrow"
    r"|(?:i'm|i am|we're) (?:all )?(?:good|fine|ok|okay|alright)(?! with)"
)
_FILLER = (
    r"oh|ah|um+|uh+|hm+|well|thanks?|you|i|it|them|that|this|is|s|d|m|be|would|will|sounds|looks|seems|very|so|then"
    r"|thing|for|me|all|let|turn|switch|just|really|actually|a|the|now|and|to"
)
_OF_A_THING = rf"no (?!(?:thanks?|way|need|chance|i|{_NO}|{_NEGATION}|{_REFUSAL}|{_HESITATION}|{_FILLER})\b)\w+"
_CLAUSE = r"(?:(?!\bbut\b)[^,.;:!?\n—–]){1,200}|but"
_NEITHER = "neither yes nor no"


def _has(words: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?:\b|(?=n't))(?:{words})(?![\w'])", text)


def _without(words: str, text: str) -> str:
    return re.sub(rf"\b(?:{words})\b(?!'t)", lambda match: " " * len(match[0]), text)


def _verdict(clause: str, echoes: str) -> tuple[bool, re.Match[str]] | None:
    """What one clause says, and by which word. Echoes of the question refuse nothing: "yes, cancel it" is a yes."""
    plain = _without(_IDIOM, clause)
    refusal = _has(_REFUSAL, _without(echoes, plain))
    if no := _has(f"{_NO}|{_NEGATION}", plain):
        is_double = len(re.findall(rf"\b(?:{_NEGATION})\b", plain)) + bool(refusal) > 1
        return None if is_double else (False, no)
    if refusal:
        return False, refusal
    if yes := _has(_IDIOM, clause) or re.match(rf"\W*(?:(?:{_FILLER}|{_AGREED})\W+){{0,3}}(?:{_YES})\b", clause):
        return True, _has(f"{_IDIOM}|{_YES}", clause) or yes
    yes = _has(_AGREED, clause) or _has(f"(?:{echoes})(?= it| them)", clause)
    return (True, yes) if yes and not re.search(r"\w", _without(f"{_AGREED}|{_FILLER}|{echoes}", clause)) else None


def _answer(text: str, question: str) -> Found | None:
    asked = set(re.findall(r"[a-z]{3,}", question.lower())) - {"off", "false", "not", "wrong", "incorrect"}
    echoes, text = "|".join(sorted(asked)) or "(?!)", _without(_ASIDE, text)
    if doubt := _has(_DOUBT, text):
        return Found(*doubt.span(), error=_NEITHER)
    said = [(clause, *own) for clause in re.finditer(_CLAUSE, text) if (own := _verdict(clause[0], echoes))]
    said = said[1:] if said[1:] and said[0][2][0] == "please" else said  # "please, no"
    if not said:
        return None
    clause, is_yes, word = said[0]
    if is_yes:
        rest = _without(f"{_IDIOM}|{_OF_A_THING}|{echoes}", text)  # "yes, no onions" refuses only the onions
        is_heard = re.fullmatch(_HEARD, word[0]) and not _has(f"{_YES}|{_IDIOM}", text)
        is_mixed = _has(f"{_NO}|{_NEGATION}|{_REFUSAL}|{_HESITATION}", rest) or (
            is_heard and re.search(r"\w", _without(f"{_AGREED}|{_FILLER}", rest))
        )
    else:  # "no, I'm fine" is a no
        is_mixed = next((other for _, verdict, other in said if verdict and not re.fullmatch(_HEARD, other[0])), None)
    start, end = (clause.start() + at for at in word.span())
    if is_mixed or (text.startswith("?", clause.end()) and not _has(_IDIOM, clause[0])):
        return Found(start, end, error=_NEITHER)
    return Found(start, end, is_yes)


def find_booleans(text: str, context: Context) -> Iterator[Found]:
    """The answer, if the text is one. Otherwise each word for yes or no that no negation reaches."""
    text = "".join(letter.lower()[0] for letter in text).translate(str.maketrans("’👍👎", "'yn"))
    if context.question is not None:
        yield from filter(None, [_answer(text, context.question)])
        return
    for word in re.finditer(rf"\b(?:({_YES}|sure|ok|okay|true|on|correct|enabled?)|{_NO}|false|off|disabled?)\b", text):
        before = re.split(r"[,.;]|\b(?:and|but)\b", text[max(0, word.start() - 60) : word.start()])[-1]
        if _has(f"{_NEGATION}|{_DOUBT}", before) or text.startswith((" not", " problem", " idea"), word.end()):
            yield Found(*word.span(), error=_NEITHER)
        else:
            yield Found(*word.span(), bool(word[1]))
