"""Which member a roster's row, an export or a file name means. Where two could be meant, it is nobody's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from codaro_jupyter.classroom.records import ClassMember, RosterEntry
from codaro_jupyter.errors import InputError, NotFoundError
from codaro_jupyter.i18n import _

IDENTIFIERS = ("login", "email", "student_id", "lms_id")


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _spellings(name: str) -> set[str]:
    """In any order and without punctuation: Canvas writes Ada King as `King, Ada`, and as `kingada` in file names."""
    words = re.findall(r"[^\W_]+", folded(name))
    return {"".join(words[turn:] + words[:turn]) for turn in range(len(words))} or {folded(name)}


class Directory:
    def __init__(self, members: Iterable[ClassMember]) -> None:
        self.members: dict[str, ClassMember] = {}
        self._keys: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
        for member in members:
            self.add(member)

    def add(self, member: ClassMember) -> None:
        """Or replace one."""
        if old := self.members.get(member.learner):
            for key in _keys_of(old):
                self._keys[key].discard(old.learner)
        self.members[member.learner] = member
        for key in _keys_of(member):
            self._keys[key].add(member.learner)

    def _with(self, kinds: Iterable[str], text: str) -> list[ClassMember]:
        return [self.members[key] for key in sorted({k for kind in kinds for k in self._keys.get((kind, text), ())})]

    def candidates(self, who: str) -> list[ClassMember]:
        if who in self.members:
            return [self.members[who]]
        text = folded(who)
        return (
            self._with(IDENTIFIERS, text)
            or self._with(["name"], text)
            or self._with(["mailbox"], text)
            or self._with(["spelling"], "".join(re.findall(r"[^\W_]+", text)))
        )

    def one(self, who: str) -> ClassMember:
        found = self.candidates(who)
        if not found:
            raise NotFoundError(_("Nobody in this class goes by {who}.", who=who))
        if len(found) > 1:
            names = ", ".join(f"{m.name} ({m.login or m.email or m.student_id or m.learner})" for m in found[:10])
            raise InputError(_("{who} could be any of: {names}. Use a login, email or id.", who=who, names=names))
        return found[0]

    def same_person(self, entry: RosterEntry) -> list[ClassMember]:
        """By an identifier; or else by name, among those whose identifiers do not say that they are someone else."""
        given = {field: folded(value) for field in IDENTIFIERS if (value := getattr(entry, field))}
        if found := {m.learner: m for field, value in given.items() for m in self._with([field], value)}:
            return list(found.values())
        # Someone whose export came before the roster is known only by what the export called them.
        aliases = [*given.values(), *(folded(entry.email).split("@")[:1] if entry.email else [])]
        alike = [m for alias in aliases for m in self._with(["name"], alias)]
        alike += self._with(["name"], folded(entry.name)) or self._with(["spelling"], min(_spellings(entry.name)))
        return list({m.learner: m for m in alike if not any(getattr(m, field) for field in given)}.values())


def _keys_of(member: ClassMember) -> set[tuple[str, str]]:
    keys = {(field, folded(getattr(member, field))) for field in (*IDENTIFIERS, "name")}
    keys |= {("spelling", spelling) for spelling in _spellings(member.name)}
    keys |= {("mailbox", folded(text).partition("@")[0]) for text in (member.email, member.login)}
    return {key for key in keys if key[1]}
