"""From the rules that match to the few misconceptions worth naming."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from codaro_jupyter.i18n import _
from codaro_jupyter.learner.misconceptions.attempt import Attempt, Edits, Proof, Suspect
from codaro_jupyter.learner.misconceptions.model import Match, Misconception
from codaro_jupyter.learner.misconceptions.trials import Gain, Trials
from codaro_jupyter.markup import code_span

MAX_MATCHES = 3

_NEEDED: dict[Proof, Gain] = {"none": Gain.NONE, "progress": Gain.FURTHER, "pass": Gain.PASSES}
_CREDIT = {Gain.NONE: 0, Gain.RUNS: 1, Gain.FURTHER: 2, Gain.PASSES: 4}


@dataclass
class Lead:
    """The matches of one rule in one cell that need the same proof."""

    entry: Misconception
    attempt: Attempt
    suspects: list[Suspect]
    needed: Gain
    weight: float
    gain: Gain = Gain.NONE

    def fixes(self) -> Iterator[tuple[Suspect, Edits | str]]:
        """One who holds an idea applies it everywhere, so all places are fixed together before each alone."""
        edits = [s.fixes[0] for s in self.suspects if s.fixes and not isinstance(s.fixes[0], str)]
        if len(edits) > 1:
            yield self.suspects[0], {old: new for fix in reversed(edits) for old, new in fix.items()}
        for choice in range(max(len(suspect.fixes) for suspect in self.suspects)):
            yield from ((s, s.fixes[choice]) for s in self.suspects if choice < len(s.fixes))

    def as_match(self) -> Match:
        line = self.suspects[0].line
        code = "".join(self.attempt.lines[line - 1 : line]).strip()
        pointer = _("Look at line {line}: {code}", line=line, code=code_span(code[:200])) if code else ""
        return Match(
            id=self.entry.id,
            title=self.entry.title,
            line=line if code else None,
            explanation=f"{pointer}\n\n{self.entry.explanation}".strip(),
            confirmed=self.gain >= Gain.FURTHER,
        )


def find_leads(entries: Iterable[Misconception], attempts: Sequence[Attempt], outcomes: Sequence[str]) -> list[Lead]:
    leads = []
    for entry in entries:
        on_topic = 0.1 if set(entry.outcomes) & set(outcomes) else 0
        for rule in entry.detect:
            for attempt in attempts:
                try:
                    suspects = rule.suspects(attempt)
                except RecursionError:
                    continue
                for proof in dict.fromkeys(suspect.proof or rule.proof for suspect in suspects):
                    alike = [suspect for suspect in suspects if (suspect.proof or rule.proof) == proof]
                    leads.append(Lead(entry, attempt, alike, _NEEDED[proof], rule.weight + on_topic))
    return leads


def ranked_matches(leads: list[Lead], trials: Trials | None) -> list[Match]:
    leads = sorted(leads, key=lambda lead: -lead.weight)
    if trials:
        _try_fixes(leads, trials)
    proven = sorted((lead for lead in leads if lead.gain >= lead.needed), key=lambda x: -x.weight - _CREDIT[x.gain])
    # One line gets one explanation, and one misconception is named once.
    matches: list[Match] = []
    for match in (lead.as_match() for lead in proven):
        if not any(match.id == other.id or match.line == other.line for other in matches):
            matches.append(match)
    return matches[:MAX_MATCHES]


def _try_fixes(leads: list[Lead], trials: Trials) -> None:
    """In turns, so that a rule with many fixes does not use up the trials, and until one passes."""
    waiting = [(lead, lead.fixes()) for lead in leads]
    while waiting:
        lead, fixes = waiting.pop(0)
        if not (candidate := next(fixes, None)):
            continue
        suspect, fix = candidate
        try:
            gain = trials.gain(lead.attempt, fix)
        except (RecursionError, ValueError):  # Not every tree can be written out as source again.
            continue
        if gain > lead.gain:
            lead.gain, lead.suspects = gain, [suspect, *(other for other in lead.suspects if other is not suspect)]
        if gain == Gain.PASSES:
            return
        waiting.append((lead, fixes))
