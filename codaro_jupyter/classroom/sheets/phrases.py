"""Common grading phrases in English and Korean. A clause is understood whole or not at all, so no word is lost."""

import re
import unicodedata
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from codaro_jupyter.classroom.matching import folded
from codaro_jupyter.classroom.sheets import words as w
from codaro_jupyter.classroom.sheets.class_data import SheetWork
from codaro_jupyter.classroom.sheets.layout import GradeBand, LateTerms, usual_bands
from codaro_jupyter.classroom.sheets.numbers import exact, plain
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart, work_called
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

MAX_WORDS = 2000
"""In characters."""


@dataclass
class Reading:
    policy: GradingPolicy
    understood: bool = False
    not_understood: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _Unclear(Exception):
    """The words fit a phrase, but cannot be followed as they stand."""


@dataclass
class _Draft:
    works: list[SheetWork]
    policy: GradingPolicy
    said: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def settle(self, what: str, value: object) -> None:
        if self.said.setdefault(what, value) != value:
            raise _Unclear

    def set(self, name: str, value: object) -> None:
        self.settle(name, value)
        setattr(self.policy, name, value)

    def weeks(self, text: str) -> list[list[str]]:
        wanted: list[int] = []
        for first, last in re.findall(rf"(\d+)(?:\s*(?:주\s*차?)?\s*{w.THROUGH}\s*(?:weeks?\s*)?(\d+))?", text):
            if int(last or first) < int(first):
                raise _Unclear
            wanted += range(int(first), int(last or first) + 1)
        found = [work for work in self.works if work.week in wanted]
        if not found:
            raise _Unclear
        if absent := sorted(set(wanted) - {work.week for work in found}):
            listed = ", ".join(map(str, absent)) if len(absent) < 6 else f"{absent[0]}, {absent[1]} … {absent[-1]}"
            self.notes.append(_("This class has no assignment for week {weeks}, so it is left out.", weeks=listed))
        return [work.lessons for work in found]

    def choose(self, works: list[list[str]]) -> None:
        """A second list in one message adds to the first."""
        self.said["works"] = earlier = self.said.get("works", [])
        earlier += [lessons for lessons in works if lessons not in earlier]
        self.policy.works = list(earlier)

    def late(self, **terms: object) -> None:
        for name, value in terms.items():
            self.settle(name, value)
        self.policy.late = LateTerms.model_validate({**dict(self.policy.late or LateTerms()), **terms})

    def part(self, name: str, weight: float) -> None:
        if re.fullmatch(w.AVERAGED, name):
            if not weight:
                raise _Unclear
            self.settle("rest", weight)
            return
        work = work_called(name, self.works)
        label = work.title[:100] if work else w.part_name(name)
        self.settle(f"part {folded(label)}", weight)
        same = [part for part in self.policy.parts if w.same_part(part.name, label)]
        if not weight and not same:
            raise _Unclear
        if weight and same:
            same[0].weight = weight
        elif weight:
            self.policy.parts.append(WeightedPart(name=label, weight=weight, lessons=work.lessons if work else []))
        else:
            self.policy.parts.remove(same[0])


Found = re.Match[str]
Action = Callable[[_Draft, Found], None]


def _weeks(draft: _Draft, found: Found) -> None:
    chosen = draft.weeks(found["weeks"])
    left_out = draft.weeks(found["but"]) if found["but"] else []
    if found["n"] and len(chosen) == 1:
        title = next(work.title for work in draft.works if work.lessons == chosen[0])
        draft.part(folded(title), float(found["n"]))
        return
    draft.choose([lessons for lessons in chosen if lessons not in left_out])
    if found["n"]:
        if "rest" in draft.said:
            raise _Unclear
        draft.settle("rest", float(found["n"]))


def _first(draft: _Draft, found: Found) -> None:
    draft.choose(draft.weeks(f"1-{w.count(found['n'])}"))


def _everything(draft: _Draft, found: Found) -> None:
    draft.choose([work.lessons for work in draft.works if work.graded])


def _add_weeks(draft: _Draft, found: Found) -> None:
    draft.choose([*draft.policy.works, *draft.weeks(found["weeks"])])


def _remove_weeks(draft: _Draft, found: Found) -> None:
    left_out = draft.weeks(found["weeks"])
    draft.policy.works = [lessons for lessons in draft.policy.works if lessons not in left_out]
    draft.said["works"] = list(draft.policy.works)


def _drop(draft: _Draft, found: Found) -> None:
    counts = [count for count in found.groupdict().values() if count]
    if len(counts) > 1:
        raise _Unclear
    draft.set("drop_lowest", w.count(counts[0]) if counts else 1)


def _best(draft: _Draft, found: Found) -> None:
    have = len(draft.policy.averaged())
    if found["of"] and w.count(found["of"]) != have:
        raise _Unclear
    draft.settle("best", w.count(found["n"]))


def _unit(text: str) -> str:
    return "percent" if re.fullmatch(w.PERCENT, text) else "points"


def _late(draft: _Draft, found: Found) -> None:
    if not re.search(w.ABOUT_LATENESS, found[0]):
        raise _Unclear
    draft.settle("late", True)
    draft.late(per_day=float(found["n"]), unit=_unit(found["unit"]))


def _cap(draft: _Draft, found: Found) -> None:
    """Only straight after the penalty, since “at most 50%” could be about anything."""
    late = draft.policy.late
    if late is None or late.unit != _unit(found["unit"]) or draft.said.get("last") not in (_late, _grace):
        raise _Unclear
    draft.late(at_most=float(found["n"]))


def _grace(draft: _Draft, found: Found) -> None:
    if draft.policy.late is None:
        raise _Unclear
    draft.late(grace_hours=w.count(found["n"]) * (24 if found["unit"][0] in "d일" else 1))


def _no_late(draft: _Draft, found: Found) -> None:
    draft.settle("late", False)
    draft.policy.late = None


def _weight(draft: _Draft, found: Found) -> None:
    draft.part(found["name"], float(found.groupdict().get("n") or 0))


def _band(draft: _Draft, found: Found) -> None:
    letter = found["letter"].upper()
    draft.settle(f"band {letter}", low := float(found.groupdict().get("n") or 0))
    draft.said["bands"] = draft.said.get("bands", {}) | {letter: low}


def _decimals(draft: _Draft, found: Found) -> None:
    draft.set("decimals", w.count(found.groupdict().get("n") or "0"))


def _rules(works: list[SheetWork]) -> list[tuple[str, Action]]:
    titles = sorted({folded(work.title) for work in works}, key=len, reverse=True)
    name = f"(?P<name>{'|'.join([*map(re.escape, titles), w.PARTS, w.AVERAGED])})"
    actions: list[tuple[tuple[str, ...], Action]] = [
        (w.ADD_WEEKS, _add_weeks),
        (w.REMOVE_WEEKS, _remove_weeks),
        (w.CHOOSE_WEEKS, _weeks),
        (w.FIRST_WEEKS, _first),
        (w.EVERYTHING, _everything),
        (w.DROP, _drop),
        (w.DROP_NONE, lambda draft, _found: draft.set("drop_lowest", 0)),
        (w.BEST, _best),
        (w.LATE, _late),
        (w.CAP, _cap),
        (w.GRACE, _grace),
        (w.NO_LATE, _no_late),
        (tuple(pattern.replace("NAME", name) for pattern in w.WEIGHT), _weight),
        (w.ZERO, lambda draft, _found: draft.set("missing", "zero")),
        (w.BLANK, lambda draft, _found: draft.set("missing", "blank")),
        (w.LETTERS, lambda draft, _found: draft.settle("letters", True)),
        (w.NO_LETTERS, lambda draft, _found: draft.settle("letters", False)),
        (w.BAND, _band),
        (w.DECIMALS, _decimals),
    ]
    return [(pattern, action) for patterns, action in actions for pattern in patterns]


def _read_clause(clause: str, draft: _Draft, rules: list[tuple[re.Pattern[str], Action]]) -> None:
    """Phrase after phrase, the longest at each place, to the very end."""
    rest = re.sub(w.OPENING, "", clause)
    while rest:
        matches = [(found, action) for pattern, action in rules if (found := pattern.match(rest))]
        if not matches:
            raise _Unclear
        found, action = max(matches, key=lambda match: match[0].end())
        action(draft, found)
        draft.said["last"] = action
        rest = rest[found.end() :]
    GradingPolicy.model_validate(draft.policy.model_dump(warnings=False))


def _finish(draft: _Draft) -> None:
    """What can only be settled once every clause is in."""
    policy, said = draft.policy, draft.said
    if "best" in said:
        policy.drop_lowest = len(policy.averaged()) - said["best"]
        if not 0 <= policy.drop_lowest == said.get("drop_lowest", policy.drop_lowest):
            count = len(policy.averaged())
            raise InputError(
                _("The best {n} of {count} assignments cannot be kept that way.", n=said["best"], count=count)
            )
    if bands := said.get("bands"):
        # One letter changes the scale that is there. Several are a scale of their own.
        known = {band.letter: band.at_least for band in policy.letters or usual_bands()} if len(bands) == 1 else {}
        scale = known | bands | ({} if 0 in (known | bands).values() or "F" in bands else {"F": 0})
        policy.letters = [GradeBand(letter=letter, at_least=low) for letter, low in scale.items()]
    elif "letters" in said:
        policy.letters = (policy.letters or usual_bands()) if said["letters"] else []
    taken = sum(exact(part.weight) for part in policy.parts)
    if "rest" in said and (whole := exact(said["rest"]) + taken) != 100:
        raise InputError(_("The weights that I understood add up to {n}%, and must make 100%.", n=plain(whole)))
    if taken == 100 and "works" not in said:
        policy.works = []


def read_policy(text: str, works: list[SheetWork], earlier: GradingPolicy | None) -> Reading:
    """What the words do not mention stays as in `earlier`, or with none, as for a plain average of all graded work."""
    if len(text) > MAX_WORDS:
        raise InputError(_("That is more than {n} characters. Say it in parts, or use the form.", n=f"{MAX_WORDS:,}"))
    start = earlier or GradingPolicy(works=[work.lessons for work in works if work.graded])
    draft, reading = _Draft(works, start.model_copy(deep=True)), Reading(start)
    rules = [(re.compile(f"(?:{pattern}){w.ENDING}", re.ASCII), action) for pattern, action in _rules(works)]
    for clause in w.clauses(unicodedata.normalize("NFKC", text)):
        trial = _Draft(works, draft.policy.model_copy(deep=True), deepcopy(draft.said), list(draft.notes))
        try:
            _read_clause(" ".join(clause.casefold().replace("’", "'").split()), trial, rules)
        except (_Unclear, ValidationError):
            reading.not_understood.append(clause)
            draft.said.pop("last", None)
        else:
            draft, reading.understood = trial, reading.understood or "last" in trial.said
    try:
        _finish(draft)
        reading.policy, reading.notes = GradingPolicy.model_validate(draft.policy.model_dump()), draft.notes
    except ValidationError:
        return Reading(start, not_understood=[text])
    return reading
