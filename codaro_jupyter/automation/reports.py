"""What came of a dry run, in words for the person who has to decide on it."""

import time
from collections import Counter
from typing import Literal

from codaro_jupyter.i18n import _, ngettext
from codaro_jupyter.sandbox.dry import Confinement, Rehearsed
from codaro_jupyter.sandbox.dry_effects import Effect, EffectKind
from codaro_jupyter.sandbox.dry_process import Cutoff
from codaro_jupyter.sandbox.dry_web import site_of
from codaro_jupyter.schema import Model


def phrase(kind: EffectKind, n: int) -> str:
    return {
        "delete": ngettext("Would delete {n:,} file", "Would delete {n:,} files", n),
        "overwrite": ngettext("Would overwrite {n:,} file", "Would overwrite {n:,} files", n),
        "modify": ngettext("Would change {n:,} file", "Would change {n:,} files", n),
        "move": ngettext("Would move {n:,} file", "Would move {n:,} files", n),
        "create": ngettext("Would create {n:,} file", "Would create {n:,} files", n),
        "delete-folder": ngettext("Would remove {n:,} folder", "Would remove {n:,} folders", n),
        "create-folder": ngettext("Would create {n:,} folder", "Would create {n:,} folders", n),
        "attributes": ngettext(
            "Would change the date or permissions of {n:,} item",
            "Would change the date or permissions of {n:,} items",
            n,
        ),
        "program": ngettext("Would run {n:,} program", "Would run {n:,} programs", n),
        "network": ngettext("Would make {n:,} network request", "Would make {n:,} network requests", n),
        "notification": ngettext("Would show {n:,} notification", "Would show {n:,} notifications", n),
        "click": ngettext("Would click once", "Would click {n:,} times", n),
        "key": ngettext("Would press keys once", "Would press keys {n:,} times", n),
    }[kind]


def last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2].strip()[:300]


class DryRun(Model):
    digest: str
    """Of the text that was run."""
    at: float
    duration_ms: int
    status: Literal["passed", "incomplete", "failed"]
    confinement: Confinement
    whole_workspace: bool
    cutoff: Cutoff | None
    counts: dict[EffectKind, int]
    effects: list[Effect]
    wanted: list[str]
    """Addresses that it tried to read, and may not."""
    output: str

    @classmethod
    def of(cls, done: Rehearsed, digest: str, started: float) -> "DryRun":
        """Going on past a blocked send is a pass. Going on without a page or a program that it needed is not."""
        blocked = {effect.kind for effect in done.effects if effect.blocked}
        cut_short = (
            done.cutoff or done.wanted or "program" in blocked or (done.exit_code and blocked - {"notification"})
        )
        return cls(
            digest=digest,
            at=started,
            duration_ms=round((time.time() - started) * 1000),
            status="incomplete" if cut_short else "failed" if done.exit_code else "passed",
            confinement=done.confinement,
            whole_workspace=done.whole_workspace,
            cutoff=done.cutoff,
            counts=Counter(effect.kind for effect in done.effects),
            effects=done.effects,
            wanted=done.wanted,
            output=done.output,
        )

    def abridged(self, each: int) -> "DryRun":
        seen: Counter[str] = Counter()
        kept = []
        for effect in self.effects:
            seen[effect.kind] += 1
            if seen[effect.kind] <= each:
                kept.append(effect)
        return self.model_copy(update={"effects": kept})

    def sites(self) -> list[str]:
        return list(dict.fromkeys(map(site_of, self.wanted)))

    def phrases(self) -> list[str]:
        return [phrase(kind, count) for kind, count in self.counts.items()] or [_("Would change nothing")]

    def problem(self) -> str | None:
        if self.status == "passed":
            return None
        if self.status == "failed":
            return _("The dry run stopped at an error: {error}", error=last_line(self.output) or _("no message"))
        if self.cutoff:
            reason = {
                "time": _("it ran out of time"),
                "stopped": _("it was stopped"),
                "memory": _("it took too much memory or started too many programs"),
                "disk": _("the disk has no room to rehearse it"),
            }[self.cutoff]
        elif self.wanted:
            reason = _("it may not read {sites} until you allow that", sites=", ".join(self.sites()))
        else:
            held = [effect for effect in self.effects if effect.blocked and effect.kind != "notification"]
            reason = _("{action} was blocked", action=held[-1].target)
        return _("The dry run is incomplete, because {reason}. A real run may do more than is listed.", reason=reason)

    def caveat(self) -> str | None:
        """What this system could not guarantee."""
        if self.confinement == "overlay":
            return None
        said = _(
            "This system has no overlays, so the dry run worked on a copy. The system kept it from writing elsewhere, "
            "but not from having another program change a file's date or permissions."
        )
        if self.confinement == "audit":
            said = _(
                "This system cannot enforce a dry run. It worked on a copy, and Python's own ways out were blocked, "
                "but a compiled library could still have changed real files."
            )
        if not self.whole_workspace:
            said += " " + _("The workspace is too large to copy, so it saw only what the recipe names.")
        return said
