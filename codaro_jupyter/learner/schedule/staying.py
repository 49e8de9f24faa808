"""Which sessions a repair leaves where they are: as many as it can.

Each five minutes of work is one bit. A session that stays claims its own bits, and those of all that it needs, by its
day; a deadline claims its lessons' bits. While no day is claimed more than has been on offer up to it, the rest can be
fitted round. So the search goes through the claims in order, and holds each way of choosing that no other beats.

The problem is NP-hard (lessons that each need two missed ones make it the densest subgraph of a given size), so past
`EFFORT` only the likeliest ways are held, and a few more sessions may move than must.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate, groupby
from operator import or_
from typing import NamedTuple

EFFORT = 30_000
"""The ways that may be held, summed over the claims. A count and not a time, so that the result is always the same."""
_FIRST_WIDTH = 8
_LOOK_AHEAD = 12


class Claim(NamedTuple):
    bits: int
    offered: int
    """How many bits there is time for, up to and with its day."""
    optional: bool


_Way = tuple[int, int, int, int]
"""How many claims it gives up; which, with the earliest as the highest bit; and the work that it has taken on, as a
count of the bits that no later claim has, and the other bits."""


def fewest_given_up(claims: Sequence[Claim]) -> set[int]:
    """Their positions. `claims` are in the order of their days, and those that are not optional can all be met."""
    taken = accumulate((claim.bits for claim in claims), or_)
    count = max((n + 1 for n, bits in enumerate(taken) if bits.bit_count() > claims[n].offered), default=0)
    if not count:
        return set()
    every = sum(claim.optional << (count - 1 - n) for n, claim in enumerate(claims[:count]))
    best: _Way = (every.bit_count(), every, 0, 0)
    # A quick search first, whose result lets the wide one drop every way that is worse already.
    for width in (_FIRST_WIDTH, max(EFFORT // count, _FIRST_WIDTH)):
        best = min([best, *_search(claims[:count], best[0], width)])
    return {n for n in range(count) if best[1] >> (count - 1 - n) & 1}


def _search(claims: Sequence[Claim], most: int, width: int) -> list[_Way]:
    later = [*accumulate((claim.bits for claim in reversed(claims)), or_, initial=0)][-2::-1]
    ways: list[_Way] = [(0, 0, 0, 0)]
    for n, (bits, offered, optional) in enumerate(claims):
        grown = [(lost, which * 2, past, live | bits) for lost, which, past, live in ways]
        if optional:
            grown += [(lost + 1, which * 2 + 1, past, live) for lost, which, past, live in ways if lost < most]
        ways, least = [], dict[int, int]()
        for lost, which, past, live in sorted(grown):
            total, live = past + live.bit_count(), live & later[n]
            if total <= offered and total < least.get(live, total + 1):
                least[live] = total
                ways.append((lost, which, total - live.bit_count(), live))
        if len(ways) > width:
            soon = reduce(or_, (claim.bits for claim in claims[n + 1 : n + 1 + _LOOK_AHEAD]), 0)
            ways = _likeliest(ways, soon, width)
    return ways


def _likeliest(ways: list[_Way], soon: int, width: int) -> list[_Way]:
    """For each number of claims given up, those that free the most time: now, soon and for good."""

    def load(way: _Way) -> tuple[int, int]:
        lost, _which, past, live = way
        return lost, 3 * past + live.bit_count() + (live | soon).bit_count()

    alike = (group for _lost, group in groupby(sorted(ways, key=load), key=lambda way: way[0]))
    return [way for _place, way in sorted(ranked for group in alike for ranked in enumerate(group))[:width]]
