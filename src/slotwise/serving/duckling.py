"""Dates, periods, sums and durations in the form that Rasa's Duckling extractor gives them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any

from ..formats.schemas.rasa import DUCKLING_TYPES
from ..parsing.values import Context, read_value
from ..schema import Slot

_SYMBOLS = {"USD": "$", "GBP": "£", None: "unknown"}
_DAY = 86_400
_SECONDS = {"year": 365 * _DAY, "month": 30 * _DAY, "week": 7 * _DAY, "day": _DAY, "hour": 3600, "minute": 60}
_SECONDS["second"] = 1
_DURATION = re.compile(r"P(?:(.+?)Y)?(?:([^T]+?)M)?(?:(.+?)W)?(?:(.+?)D)?(?:T(?:(.+?)H)?(?:(.+?)M)?(?:(.+?)S)?)?")


def duckling_keys(slot: Slot, span: Any, context: Context) -> dict[str, Any]:
    """An entity's `text` and `additional_info`, if Duckling has a form for it.

    A domain has no types for these, so a slot that takes one of Duckling's entities also gets its `value`.
    """
    with suppress(OverflowError, ValueError):  # a date at the calendar's edge has no zone, or no day after it
        for kind in () if slot.choices else DUCKLING_TYPES.get(slot.from_entity.get("entity", ""), ()):
            if not (found := read_value(kind, span["word"], context)).error:
                info = _info(kind, found.value, context.now)
                value = info["value"] if "value" in info else {end: info[end]["value"] for end in ("from", "to")}
                return {"text": span["word"], "value": value, "additional_info": info}
        if slot.type in ("date", "time", "date-time", "period", "money", "duration"):
            is_whole = slot.type not in ("period", "money") or slot.json_type == "object"
            if value := span["value"] if is_whole else read_value(slot.type, span["word"], context).value:
                return {"text": span["word"], "additional_info": _info(slot.type, value, context.now)}
    return {}


def _info(kind: str, value: Any, now: datetime) -> dict[str, Any]:
    info: dict[str, Any]
    match kind:
        case "money":
            unit = _SYMBOLS.get(value["currency"], value["currency"])
            return {"type": "value", "value": value["amount"], "unit": unit}
        case "duration":
            return _duration(value)
        case "period":  # Duckling's end is excluded
            start, end = (datetime.fromisoformat(value[key]) for key in ("start", "end"))
            info = {"type": "interval", "from": _instant(start, "day"), "to": _instant(end + timedelta(1), "day")}
        case "date":
            info = {"type": "value", **_instant(datetime.fromisoformat(value), "day")}
        case "time" | "date-time":
            moment = _next(time.fromisoformat(value), now) if kind == "time" else datetime.fromisoformat(value)
            grain = "second" if moment.second else "minute" if moment.minute else "hour"
            info = {"type": "value", **_instant(moment, grain)}
        case _:
            return {"type": "value", "value": value}
    return info | {"values": [info]}


def _next(clock: time, now: datetime) -> datetime:
    today: date = (now.astimezone(clock.tzinfo) if clock.tzinfo else now).date()
    moment = datetime.combine(today, clock)
    return moment + timedelta(moment.astimezone() < now.astimezone().replace(second=0, microsecond=0))


def _instant(moment: datetime, grain: str) -> dict[str, str]:
    return {"value": (moment if moment.tzinfo else moment.astimezone()).isoformat("T", "milliseconds"), "grain": grain}


def _duration(text: str) -> dict[str, Any]:
    """In its smallest unit: `PT1H30M` is 90 minutes."""
    if not (parts := _DURATION.fullmatch(text)) or not any(parts.groups()):
        raise ValueError(f"not a duration: {text}")
    amounts = {unit: float(amount) for unit, amount in zip(_SECONDS, parts.groups(), strict=True) if amount}
    unit = list(amounts)[-1]
    seconds = sum(amount * _SECONDS[name] for name, amount in amounts.items())
    amount = 12 * amounts.get("year", 0) + amounts[unit] if unit == "month" else seconds / _SECONDS[unit]
    amount, seconds = (int(number) if number == int(number) else number for number in (amount, seconds))
    normalized = {"value": seconds, "unit": "second"}
    return {"type": "value", "value": amount, unit: amount, "unit": unit, "normalized": normalized}
