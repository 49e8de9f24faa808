"""A proposal that waits for the teacher, and the record of what became of it."""

from dataclasses import dataclass, field

from codaro_jupyter.classroom.sheets.layout import SheetLayout
from codaro_jupyter.classroom.sheets.views import Origin, SheetDecision, SheetRules
from codaro_jupyter.store.log import new_id


@dataclass(frozen=True)
class Source:
    origin: Origin
    turn: str = ""
    """A second try within one turn is the model's own, and no edit of the teacher's."""
    not_understood: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pending:
    """It lives only in memory."""

    rules: SheetRules
    source: Source
    first: SheetLayout
    first_source: Source
    sheet: str | None
    replaces: SheetLayout | None
    """What that sheet had when this was proposed."""
    id: str = field(default_factory=new_id)

    def decision(self, *, approved: bool) -> SheetDecision:
        before, after = ({c.key: c for c in layout.columns} for layout in (self.first, self.rules.layout))
        kept = [key for key in before if key in after]
        places = zip(kept, [key for key in after if key in before], strict=True)
        changed = sum(key != now or before[key] != after[key] for key, now in places)
        added, removed = len(after) - len(kept), len(before) - len(kept)
        edits = added + removed + changed
        return SheetDecision(
            name=self.rules.name,
            origin=self.first_source.origin,
            outcome="rejected" if not approved else "edited" if edits else "approved",
            proposed=len(before),
            added=added,
            removed=removed,
            changed=changed,
            share=round(edits / len(before | after), 3),
        )
