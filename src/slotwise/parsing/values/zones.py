"""Time zones as people name them: the rule `zone`. An abbreviation is a fixed offset, and a place is not."""

from collections import Counter
from datetime import UTC, timedelta, timezone, tzinfo
from functools import lru_cache

from .base import NoValue
from .grammar import Lexicon, Match, alias, lexicon, rule, table
from .locales import conventions

_OFFSETS = table("""
    0|utc|gmt|zulu|greenwich mean time; -10|hst; -9|akst; -8|pst|akdt|pacific standard time; -3.5|nst; -3|adt|brt
    -7|pdt|mst|pacific daylight time|mountain standard time; -6|mdt|cst|mountain daylight time|central standard time
    -5|cdt|est|central daylight time|eastern standard time; -4|edt|eastern daylight time
    2|cest|eet|sast|central european summer time; 3|eest|msk; 5|pkt; 5.5|ist|india standard time|indian standard time
    7|ict|wib; 8|sgt|hkt|awst|pht; 9|jst|kst|japan standard time; 9.5|acst; 10|aest; 10.5|acdt; 11|aedt; 12|nzst
    13|nzdt; 1|bst|cet|wat|british summer time
""")
_LOCAL_OFFSETS = {("ist", "IE"): "1", ("ist", "IL"): "2", ("cst", "CN"): "8", ("cst", "TW"): "8", ("bst", "BD"): "6"}
_REGIONS = table("""
    America/New_York|et|eastern|east coast; America/Chicago|ct|central; America/Denver|mt|mountain
    America/Los_Angeles|pt|pacific|west coast
""")
_PLACES = _REGIONS | table("""
    America/New_York|nyc|ny|boston|miami|atlanta; America/Los_Angeles|la|california|san francisco|seattle
    Europe/London|uk|british; Europe/Berlin|central european|germany|german|munich; Europe/Paris|french
    Asia/Shanghai|china|beijing; Asia/Kolkata|indian|delhi|new delhi|mumbai|bangalore; Pacific/Honolulu|hawaii
    America/Sao_Paulo|são paulo
""")


@lru_cache(maxsize=1)
def _places() -> Lexicon:
    """The cities of the tz database, and the countries that have one zone."""
    from zoneinfo import available_timezones

    from babel import Locale, core

    zones = {zone for zone in available_timezones() if "/" in zone and not zone.startswith(("Etc", "US", "Canada"))}
    names = {zone.rpartition("/")[2].replace("_", " ").lower(): zone for zone in sorted(zones)}
    countries = {zone: country for zone, country in core.get_global("zone_territories").items() if zone in zones}
    counts, english = Counter(countries.values()), Locale("en").territories
    names |= {english[code].lower(): zone for zone, code in countries.items() if counts[code] == 1 and code in english}
    names = {
        name: zone for name, zone in names.items() if name not in ("christmas", "easter", "wake", "center", "north")
    }
    return Lexicon(names | {zone.lower(): zone for zone in zones} | _PLACES)


def _places_if_named(word: Match) -> Lexicon | None:
    """The tz database is loaded only for what may name a zone."""
    is_named = word.precedes(r"[\w .'-]{0,25}\btime(?:zone)?\b|/[a-z]") or (
        _may_be_abroad(word) and word.follows(" in ")
    )
    return _places() if is_named else None


def _may_be_abroad(m: Match) -> bool:
    return m.chart.goal == "date-time" and bool(m.context.now.tzinfo or m.context.question)


def _named(m: Match, key: str) -> tzinfo:
    from zoneinfo import ZoneInfo

    return ZoneInfo(key)


lexicon("place", _places_if_named)
lexicon("region", _REGIONS)
lexicon("abbreviation", {name: hours for name, hours in _OFFSETS.items() if name != hours})


@rule("offset", r"=\+|- =\d\d?(:\d\d|\.5)?|\d{4}")
def _offset(m: Match, sign: str, digits: str) -> tzinfo:
    hours, _, minutes = (f"{digits[:2]}:{digits[2:]}" if digits.isdigit() and digits[2:] else digits).partition(":")
    if float(hours) > 14 or int(minutes or 0) > 59:
        raise NoValue("no such time zone")
    return timezone(timedelta(hours=float(hours), minutes=int(minutes or 0)) * (-1 if sign == "-" else 1))


@rule("zone_name", "<abbreviation> [time]")
def _abbreviated(m: Match, hours: str) -> tzinfo:
    hours = _LOCAL_OFFSETS.get((m.text.lower(), conventions(m.context.locale).country), hours)
    return timezone(timedelta(hours=float(hours)))


alias("zone_name", "utc|gmt <offset>")
rule("zone_name", "[us] <region> [time] [zone]", "[the] <place> time|timezone [zone]")(_named)
rule("zone_name", "<place>")(lambda m, key: _named(m, key) if m.has("/") else None)
rule("zone_name", "z")(lambda m: UTC if m.follows(r"\d") else None)
rule("zone", "[,] [in] <zone_name>")(
    lambda m, zone: (
        None
        if m.has(r"(central|eastern|mountain|pacific|coast|mt)$") and (m.has("^,? ?in ") or not m.is_last)
        else zone
    )
)
rule("abroad", "in <place>")(lambda m, key: _named(m, key) if _may_be_abroad(m) and m.is_last else None)
alias("zone", r"\( <zone_name> \)")
rule("zone", r"=\+|- =\d\d:\d\d|\d{4}")(
    lambda m, sign, digits: _offset(m, sign, digits) if sign == "+" or m.follows(r":\d\d:\d\d ?") else None
)


@rule("zone", r"[,|\(] =[a-z]{2,4}t", r"[,|\(] =[^\W\d]+ [[^\W\d]+] time|timezone")
def _unknown(m: Match, word: str) -> None:
    is_own = m.has(
        r"\b(local|my|our|this|that|the|a|any|some|every|each|next|last|on|in|of|for|is|what|if|and|good|same)\b"
    )
    is_own |= m.has(
        r"\b(start|end|arrival|departure|pickup|delivery|lunch|dinner|tea|bed|day|night|\w+day|tomorrow) time"
    )
    if (not is_own and m.has(r"time(zone)?$")) or (
        m.text.isupper() and not m.chart.text.isupper() and not m.has("time")
    ):
        raise NoValue("its time zone is not known")
