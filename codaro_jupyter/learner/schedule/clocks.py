"""The time of day in a clause: a clock, a part of the day, or a stretch such as "8 to 9:30 pm"."""

import re

from codaro_jupyter.learner.schedule.words import Token, kinds_of

HALF_DAY = 12 * 60


def _from(earliest: int, token: Token) -> int:
    """The first minute from `earliest` on that the clock can mean."""
    if token.kind == "C":
        return earliest + (token.number - earliest) % (2 * HALF_DAY)
    minute = 60 * (token.when.day or 0) if token.kind == "n" else token.number
    return earliest + (minute - earliest) % HALF_DAY


def without_clock(found: list[Token]) -> tuple[list[Token], Token | None]:
    """The other tokens, with a stretch turned into its length, and when study begins. ValueError if that is unclear."""
    if not (timed := re.search("[CcY](.*[CcY])?", kinds := kinds_of(found))):
        return found, None
    if re.search("[NABEF]", kinds[: timed.end()]) or re.search("[ZA]", kinds[timed.start() :]):
        raise ValueError("It is a time to keep free, or to finish by")
    part = next((token for token in found if token.kind == "Y"), None)
    found = [token for token in found if token is not part]
    if not (match := re.search("G?S?(?:([Ccn])[RUS]([Cc])U?|([Cc])S?G?)", kinds_of(found))):
        return found, part
    first, last = found[match.start(1 if match[1] else 3)], found[match.start(2)] if match[2] else None
    if first.kind == "C":
        start = first.number
    elif last and last.kind == "C":
        start = _from(last.number - HALF_DAY, first)
    elif part:
        start = _from(part.earliest, first)
    else:
        raise ValueError("Morning or evening?")
    if not 0 <= start < 2 * HALF_DAY:
        raise ValueError("Twelve at night is the next day's, which a start time cannot say")
    length = [Token("M", _from(start + 1, last) - start)] if last and "M" not in kinds else []
    return [*found[: match.start()], *length, *found[match.end() :]], Token("C", start)
