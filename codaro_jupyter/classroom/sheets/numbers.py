"""Decimal numbers that round as a spreadsheet's do, and dates as a spreadsheet's day numbers."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

ARITHMETIC = Context(prec=34, rounding=ROUND_HALF_UP)
SURE_PLACES = 9
"""What lies beyond is noise from division, here or in a spreadsheet's binary numbers, and must never decide a grade."""
DAY = 86400
ZERO, ONE = Decimal(0), Decimal(1)
_EPOCH_DAY = 25569
_MOST_DIGITS = 15
_STEPS = {places: ONE.scaleb(-places) for places in range(-SURE_PLACES, SURE_PLACES + 1)}


@lru_cache(4096)
def exact(number: float) -> Decimal:
    """As it would be written: 0.1 is a tenth."""
    return Decimal(repr(number))


def rounded(number: Decimal, places: int) -> Decimal | None:
    """Halves go away from zero. None for a number with more digits than a spreadsheet keeps."""
    if number and number.adjusted() >= _MOST_DIGITS:
        return None
    return number.quantize(_STEPS[SURE_PLACES], None, ARITHMETIC).quantize(_STEPS[places], None, ARITHMETIC)


def plain(number: Decimal) -> str:
    """With no exponent and no trailing zeros."""
    return f"{number.normalize(ARITHMETIC):f}" if number else "0"


def written(number: float) -> str:
    return plain(exact(number))


def typed_number(text: str) -> Decimal | None:
    """7.5 or 7,5. None for anything else, which includes 1,000: that is one or a thousand, by country."""
    text = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"[-+]?([0-9]{1,9}(\.[0-9]{0,9}|,[0-9]{1,2})?|\.[0-9]{1,9})", text):
        return Decimal(text.replace(",", "."))
    return None


def day_number(epoch_seconds: float) -> Decimal:
    """In UTC, where every day is as long as the next."""
    return ARITHMETIC.add(ARITHMETIC.divide(int(epoch_seconds), DAY), _EPOCH_DAY)


def epoch_seconds(day: Decimal) -> int:
    return round((day - _EPOCH_DAY) * DAY)
