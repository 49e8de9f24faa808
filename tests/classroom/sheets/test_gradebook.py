import asyncio

import pytest

from codaro_jupyter.classroom.classes import Caller, ClassRef, ForbiddenError, LearnerRef
from codaro_jupyter.classroom.local import LocalClasses
from codaro_jupyter.classroom.records import ClassAssignment, RegradedExercise, RegradedWork
from codaro_jupyter.classroom.sheets.gradebook import Gradebook
from codaro_jupyter.classroom.sheets.layout import LateTerms, SheetLayout, usual_bands
from codaro_jupyter.classroom.sheets.policy import GradingPolicy, WeightedPart
from codaro_jupyter.classroom.sheets.proposals import Source
from codaro_jupyter.classroom.sheets.records import SheetRef, SheetTyping, TypedValue
from codaro_jupyter.classroom.sheets.template_files import TemplateFiles
from codaro_jupyter.classroom.titles import Titles
from codaro_jupyter.errors import InputError
from codaro_jupyter.settings import CodaroApp
from codaro_jupyter.teacher.evals.props.sheets import CLASS, LESSONS, START, fill
from codaro_jupyter.tools.class_source import classes_of, own_store
from codaro_jupyter.tools.services import Services
from codaro_jupyter.tools.sheets import gradebook_of
from codaro_jupyter.workspace.kernels import OwnKernels
from tests.classroom.schoolroom import enrol
from tests.classroom.sheets.making import column

ASKED = ClassRef(class_id=CLASS)
WEEKS = [[lesson] for lesson in LESSONS]
USUAL = GradingPolicy(
    works=WEEKS, drop_lowest=1, late=LateTerms(), parts=[WeightedPart(name="Project", weight=30)], letters=usual_bands()
)
run = asyncio.run


class Desk:
    def __init__(self, folder):
        self.services = Services(CodaroApp(data_dir=str(folder)), folder, OwnKernels(folder), {})
        self.store, self.book, self.folder = self.services.part(own_store), gradebook_of(self.services), folder
        fill(self.store)

    def propose(self, wanted, sheet=None, source=Source("form")):  # noqa: B008
        return run(self.book.propose(ASKED, "Grades", wanted, sheet and sheet.sheet, source))

    def approve(self, proposal):
        return SheetRef(class_id=CLASS, sheet=run(self.book.decide(ASKED, proposal.id, approved=True)))

    def type_in(self, sheet, key, *texts):
        values = [TypedValue(learner=f"learner-0{n}", text=text) for n, text in enumerate(texts, 1)]
        return run(self.book.type_in(SheetTyping(**dict(sheet), column=key, values=values)))

    def commit(self, sheet):
        return run(self.book.commit(sheet, run(self.book.sheet(sheet)).version, ""))

    def on_disk(self):
        tables = ("sheets", "decisions", "typed", "commits", "committed")
        return "".join(str(row) for table in tables for row in self.store.database.rows(f"FROM {table}"))


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def cells(view, key):
    place = [heading.key for heading in view.table.headings].index(key)
    return [row.cells[place] for row in view.table.rows]


def test_the_usual_rules_give_the_grades_worked_out_by_hand(desk):
    proposal = desk.propose(USUAL)
    assert cells(proposal, "first_steps") == ["100", "90", "80", ""]
    assert cells(proposal, "numbers") == ["80", "80", "", ""]
    assert cells(proposal, "average") == ["90", "80", "90", ""]
    assert cells(proposal, "total") == [""] * 4
    assert desk.on_disk() == ""
    view = desk.type_in(desk.approve(proposal), "project_score", "90", "79,9", "0", "100%")
    assert (cells(view, "total"), cells(view, "letter")) == (["90", "79.97", "63", ""], ["A", "C", "D", ""])


def test_missing_is_zero_when_the_layout_says_so(desk):
    assert cells(desk.propose(GradingPolicy(works=WEEKS, missing="zero")), "total") == ["82.5", "80", "55", "0"]


def test_points_left_for_a_person_are_typed_in_and_never_taken_for_zero(desk):
    work = RegradedWork(lesson="essay", score=6, max_score=10, unchecked_points=4)
    desk.store.add_regraded(CLASS, [("learner-01", work), ("learner-02", work)])
    view = desk.type_in(desk.approve(desk.propose(GradingPolicy(works=[["essay"]]))), "essay_manual", "3")
    assert cells(view, "total") == ["90", "", "", ""]


def test_an_assignment_of_two_lessons_is_missing_until_both_are_in(desk):
    desk.store.save_assignment(ClassAssignment(class_id=CLASS, title="Both", lessons=LESSONS[:2], due=START))
    assert cells(desk.propose(GradingPolicy(works=[LESSONS[:2]])), "total") == ["90", "100", "", ""]
    assert cells(desk.propose(GradingPolicy(works=[LESSONS[:2]], missing="zero")), "total")[2] == "40"


def test_mastery_is_a_column(desk):
    passed = RegradedExercise(section="s", verdict="pass", score=1, max_score=1, outcomes=["python.loops"])
    desk.store.add_regraded(CLASS, [("learner-02", RegradedWork(lesson="x", score=1, max_score=1, exercises=[passed]))])
    layout = SheetLayout(columns=[column("ref", "m", source="mastery", outcome="python.loops")])
    assert [bool(cell) for cell in cells(desk.propose(layout), "m")] == [False, True, False, False]
    layout.columns[0].outcome = "python.nothing"
    with pytest.raises(InputError, match=r"It has: python\.loops"):
        desk.propose(layout)


@pytest.mark.parametrize("text", ["abc", "101", "-1", "1,000", "1e2", "NaN"])
def test_a_bad_score_names_its_place_and_none_of_its_batch_is_saved(desk, text):
    sheet = desk.approve(desk.propose(USUAL))
    with pytest.raises(InputError, match="Project for Learner 02"):
        desk.type_in(sheet, "project_score", "50", text)
    assert cells(run(desk.book.sheet(sheet)), "project_score") == [""] * 4


def test_what_became_of_each_proposal_is_recorded_with_how_much_changed(desk):
    plain = GradingPolicy(works=WEEKS)
    desk.propose(USUAL, source=Source("model", "turn"))
    desk.approve(desk.propose(plain, source=Source("model", "turn")))
    first = desk.propose(plain, source=Source("phrases", "other"))
    edited = desk.propose(GradingPolicy(works=WEEKS[:3], letters=usual_bands()))
    with pytest.raises(InputError, match="replaced"):
        desk.approve(first)
    desk.approve(edited)
    assert run(desk.book.decide(ASKED, desk.propose(plain).id, approved=False)) is None
    state = run(desk.book.state(ASKED))
    assert [(d.origin, d.outcome, d.added, d.removed, d.changed, d.share) for d in state.decisions] == [
        ("form", "rejected", 0, 0, 0, 0),
        ("phrases", "edited", 1, 1, 1, 0.429),
        ("model", "approved", 0, 0, 0, 0),
    ]
    assert (len(state.sheets), state.proposal) == (2, None)


def test_typed_scores_survive_a_change_that_removes_their_column(desk):
    sheet = desk.approve(desk.propose(USUAL))
    desk.type_in(sheet, "project_score", "77")
    without = desk.propose(GradingPolicy(works=WEEKS), sheet)
    assert "What you typed into Project would no longer count." in without.table.notes
    desk.approve(without)
    assert cells(desk.propose(USUAL, sheet), "project_score")[0] == "77"


def test_a_commit_keeps_what_was_seen_whatever_happens_later(desk):
    sheet = desk.approve(desk.propose(GradingPolicy(works=WEEKS)))
    seen = desk.commit(sheet)
    with pytest.raises(InputError, match="nothing new"):
        desk.commit(sheet)
    desk.store.add_regraded(CLASS, [("learner-04", RegradedWork(lesson="numbers", score=5, max_score=10))])
    with pytest.raises(InputError, match="changed while you were looking"):
        run(desk.book.commit(sheet, seen.version, ""))
    assert [one.changed for one in desk.commit(sheet).commits] == [4, 1]
    assert run(desk.book.grades(sheet, 1)).table == seen.table
    assert [(c.name, c.label, c.before, c.after) for c in run(desk.book.committed(sheet, 2)).changes] == [
        ("Learner 04", "Week 2", "", "50"),
        ("Learner 04", "Total", "", "50"),
    ]


@pytest.mark.parametrize("by_column", [False, True])
def test_a_template_takes_a_new_period_and_no_scores(desk, by_column):
    proposal = desk.propose(USUAL.model_copy(update={"works": WEEKS[:2]}))
    if by_column:
        proposal = desk.propose(SheetLayout(columns=proposal.layout.columns[:-1]))
    sheet = desk.approve(proposal)
    desk.type_in(sheet, "project_score", "77")
    run(desk.book.save_template(sheet, "Half"))
    template = desk.book.templates([])[0].id
    later = run(desk.book.apply_template(ASKED, "Later", template, WEEKS[2:], Source("template")))
    assert (cells(later, "average"), cells(later, "project_score")) == (["90", "70", "100", ""], [""] * 4)
    assert {"Week 3", "Week 4"} <= {heading.label for heading in later.table.headings}
    if by_column:
        with pytest.raises(InputError, match="is for 2 assignments"):
            run(desk.book.apply_template(ASKED, "Later", template, WEEKS[1:], Source("template")))


def test_erasing_a_learner_or_the_class_reaches_typed_scores_and_commits(desk):
    sheet, classes = desk.approve(desk.propose(USUAL)), classes_of(desk.services)
    desk.type_in(sheet, "project_score", "77", "88")
    desk.commit(sheet)
    run(classes.erase_learner(LearnerRef(class_id=CLASS, learner="Learner 01")))
    assert [name in desk.on_disk() for name in ("learner-01", "Learner 01", "learner-02")] == [False, False, True]
    run(classes.delete_class(ASKED))
    assert desk.on_disk() == ""


def test_a_learners_export_has_what_was_typed_and_committed_for_them_alone(desk):
    sheet = desk.approve(desk.propose(USUAL))
    desk.type_in(sheet, "project_score", "77", "88")
    desk.commit(sheet)
    desk.type_in(sheet, "project_score", "79")
    export = run(classes_of(desk.services).export_learner(LearnerRef(class_id=CLASS, learner="Learner 01")))
    values = export.classes[0].gradebook
    assert [(one.text, one.commit) for one in values if one.column == "Project"] == [("79", None), ("77", 1)]
    assert [one.text for one in values if one.column == "Total"] == ["86.1"]


def test_a_teacher_cannot_erase_the_grades_that_a_learner_left_in_another_class(desk):
    enrol(desk.store, "other", "learner-04")
    desk.type_in(desk.approve(desk.propose(USUAL)), "project_score", "", "", "", "44")
    desk.store.remove_members(CLASS, ["learner-04"])
    classes = LocalClasses(desk.store, Titles(desk.services.catalog), Caller("teacher", frozenset(["other"])))
    learner = LearnerRef(class_id="other", learner="learner-04")
    assert [one.info.id for one in run(classes.export_learner(learner)).classes] == ["other"]
    with pytest.raises(ForbiddenError):
        run(classes.erase_learner(learner))


def test_two_clicks_at_once_approve_and_commit_once(desk):
    async def twice(act, *arguments, **named):
        done = await asyncio.gather(act(*arguments, **named), act(*arguments, **named), return_exceptions=True)
        assert sum(isinstance(one, InputError) for one in done) == 1

    run(twice(desk.book.decide, ASKED, desk.propose(USUAL).id, approved=True))
    [listed] = run(desk.book.state(ASKED)).sheets
    sheet = SheetRef(class_id=CLASS, sheet=listed.id)
    run(twice(desk.book.commit, sheet, run(desk.book.sheet(sheet)).version, ""))
    assert len(run(desk.book.sheet(sheet)).commits) == 1


def test_a_damaged_template_is_named_and_the_others_open(desk):
    sheet = desk.approve(desk.propose(USUAL))
    for name in ("One", "Two"):
        run(desk.book.save_template(sheet, name))
    (damaged := next(desk.folder.glob("gradebook/templates/*.json"))).write_text("{", "utf-8")
    state = run(desk.book.state(ASKED))
    assert sum(template.name in ("One", "Two") for template in state.templates) == 1
    assert str(damaged) in state.problems[0]


def test_a_learner_cannot_open_the_gradebook(desk):
    sheet = desk.approve(desk.propose(USUAL))
    classes = LocalClasses(desk.store, Titles(desk.services.catalog), Caller("learner-01"))
    with pytest.raises(ForbiddenError):
        run(Gradebook(classes, TemplateFiles(desk.folder)).sheet(sheet))
