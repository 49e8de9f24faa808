"""Taking rosters, progress exports and graded work into a class. Taking the same again changes nothing."""

from collections import defaultdict
from collections.abc import Sequence

from codaro_jupyter.classroom.classes import ForbiddenError, NamedExport, NamedWork
from codaro_jupyter.classroom.ledger import REPORTED, Stream
from codaro_jupyter.classroom.matching import Directory
from codaro_jupyter.classroom.records import LATEST, ClassInfo, ClassMember, RegradedWork, RosterEntry
from codaro_jupyter.classroom.regraded import same_answers
from codaro_jupyter.classroom.store import ClassStore
from codaro_jupyter.classroom.views import ClassImported, ProgressImported
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.store.log import new_id

SHARED_LOGINS = ("jovyan", "root", "user", "admin", "administrator", "student", "ubuntu", "vscode", "codespace")
"""Containers and classroom computers give everyone one of these, and their exports must not merge into one learner."""


def take_roster(store: ClassStore, info: ClassInfo, entries: Sequence[RosterEntry]) -> ClassImported:
    """Nobody is removed, and an empty cell clears nothing."""
    result, changed, seen = ClassImported(), [], set[str]()
    with store.database.transaction():
        directory = Directory(store.members(info.id))
        for entry in entries:
            found = directory.same_person(entry)
            if len(found) > 1 or (found and found[0].learner in seen):
                result.notes.append(
                    _("{name} was left out, because the row fits more than one person.", name=entry.name)
                )
                continue
            if not found and info.origin == "hub":
                result.notes.append(
                    _("{name} was left out, because they are not in the class's group.", name=entry.name)
                )
                continue
            given = {field: value for field, value in entry if value}
            member = found[0].model_copy(update=given) if found else ClassMember(learner=new_id(), **given)
            seen.add(member.learner)
            if found and member == found[0]:
                result.unchanged += 1
                continue
            result.added, result.updated = result.added + (not found), result.updated + bool(found)
            directory.add(member)
            changed.append(member)
        store.save_members(info.id, changed)
    return result


def take_progress(store: ClassStore, info: ClassInfo, exports: Sequence[NamedExport]) -> ProgressImported:
    if info.origin == "hub":
        raise ForbiddenError(_("In a class on the Hub, progress comes only from each learner's own server."))
    result = ProgressImported()
    with store.database.transaction():
        directory = Directory(store.members(info.id))
        for named in exports:
            try:
                result.add(_take_export(store, info, directory, named))
            except InputError as error:
                result.problems[named.file] = str(error)
    return result


def _take_export(store: ClassStore, info: ClassInfo, directory: Directory, named: NamedExport) -> ClassImported:
    """One that is refused has written nothing: a member is only added when no name in it is anyone else's."""
    export = named.export
    notes: list[str] = []
    names = [*([] if export.learner.casefold() in SHARED_LOGINS else [export.learner]), *named.aliases]
    if not names:
        raise InputError(
            _(
                "It is from the login {login}, which many people have. Name the file for its learner.",
                login=export.learner,
            )
        )
    member = _member(store, info, directory, names, notes)
    # Whoever makes an export can put any name in it, and a file can be misnamed, so neither outranks the other.
    for other in (found[0] for found in map(directory.candidates, names) if len(found) == 1):
        if other != member:
            raise InputError(
                _(
                    "It says that it is from {inside}, but is named for {outside}. Rename it, or ask for a new export.",
                    inside=member.name,
                    outside=other.name,
                )
            )
    stream = Stream(REPORTED, member.learner)
    [before] = store.ledger.summaries([stream])
    [taken] = store.ledger.add([(stream, export.events)])
    if before.events and taken.added and not taken.known:
        notes.append(
            _(
                "The new export of {name} has none of their earlier work. Check that it is not a namesake's.",
                name=member.name,
            )
        )
    if taken.refused:
        notes.append(_("Events of {name} that could not be used: {count}.", name=member.name, count=taken.refused))
    return ClassImported(added=taken.added, unchanged=taken.known, notes=notes)


def take_work(store: ClassStore, info: ClassInfo, works: Sequence[NamedWork]) -> ClassImported:
    """Answers that are known keep the earliest time given, so a later download of everyone's work makes nobody late."""
    result = ClassImported()
    with store.database.transaction():
        directory = Directory(store.members(info.id))
        handed_in: defaultdict[tuple[str, str], list[RegradedWork]] = defaultdict(list)
        for named in works:
            try:
                member = _member(store, info, directory, [named.who, *named.aliases], result.notes)
                handed_in[member.learner, named.work.lesson].append(named.work)
            except InputError as error:
                result.notes.append(_("A submission was left out. {reason}", reason=error))
        new, replaced = [], []
        for (learner, _lesson), copies in handed_in.items():
            if len(copies) > 1:
                name, count = directory.members[learner].name, len(copies)
                result.notes.append(
                    _("{name} handed in {count} notebooks. The best one counts.", name=name, count=count)
                )
            work = max(copies, key=lambda copy: copy.score)
            known = next((old for old in store.regraded(info.id, learner) if same_answers(old, work)), None)
            if known and (known.submitted_at or LATEST) <= (work.submitted_at or LATEST):
                result.unchanged += 1
                continue
            new.append((learner, work))
            replaced += [(learner, known)] if known else []
        store.remove_regraded(info.id, replaced)
        store.add_regraded(info.id, new)
    result.added, result.updated = len(new) - len(replaced), len(replaced)
    return result


def _member(
    store: ClassStore, info: ClassInfo, directory: Directory, names: Sequence[str], notes: list[str]
) -> ClassMember:
    """By the first name that settles it. Someone who is not on the roster joins the class, so that no work is dropped."""
    who = next((name for name in names if len(directory.candidates(name)) == 1), names[0]).strip()[:200]
    if not who:
        raise InputError(_("Nothing says whose it is. Name the file for its learner."))
    if info.origin == "hub" or directory.candidates(who):
        return directory.one(who)
    member = ClassMember(learner=new_id(), name=who)
    notes.append(_("{name} was not on the roster, and has been added.", name=who))
    store.save_members(info.id, [member])
    directory.add(member)
    return member
