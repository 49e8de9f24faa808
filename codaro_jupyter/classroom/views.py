"""What a teacher is shown of a class. Times are seconds since the epoch."""

from typing import Literal

from codaro_jupyter.classroom.records import ClassAccess, ClassAssignment, ClassInfo, ClassMember, ClassScore, Evidence
from codaro_jupyter.schema import Model
from codaro_jupyter.store.events import Verdict


class ListedClass(ClassInfo):
    learners: int
    role: Literal["teacher", "learner"]
    you: str = ""
    """The caller's own key, where they are a member."""


class ClassList(Model):
    classes: list[ListedClass]


class LearnerName(Model):
    learner: str
    name: str


class ExercisePlace(Model):
    lesson: str
    lesson_title: str
    section: str
    title: str


class StuckLearner(LearnerName):
    """On the exercise that they worked on last, of those that they are stuck on."""

    place: ExercisePlace
    tries: int
    hints: int
    at: float
    misconception: str | None
    """Its title."""
    others: int
    """How many more exercises they are stuck on."""
    source: str = ""
    """Their latest try. Only the page of one learner has it."""


class FailingCode(LearnerName):
    place: ExercisePlace
    source: str
    feedback: str
    evidence: Evidence


class ClassMisconception(Model):
    id: str
    title: str
    explanation: str
    """Markdown from the catalog; empty for one that it does not have."""
    learners: int
    open: int
    """Those who have not yet passed its repair exercise."""
    recent: int
    """Those of them who showed it in the week up to the latest activity."""
    repeated: int
    names: list[LearnerName]
    """Some of those who hold it, the latest first."""
    examples: list[FailingCode]


class PassRate(Model):
    tried: int = 0
    passed: int = 0
    first_try: int = 0


class ExerciseRates(Model):
    place: ExercisePlace
    reported: PassRate
    regraded: PassRate
    stuck: int

    def by(self, evidence: Evidence) -> PassRate:
        return self.reported if evidence == "reported" else self.regraded


def hardest(exercises: list[ExerciseRates], evidence: Evidence) -> list[ExerciseRates]:
    """Those that the most learners tried and have not passed, and then that took the most a second try."""
    rates = [(one.by(evidence), one) for one in exercises if one.by(evidence).first_try < one.by(evidence).tried]
    rates.sort(key=lambda pair: (pair[0].passed - pair[0].tried, pair[0].first_try - pair[0].tried))
    return [one for _rate, one in rates]


class ClassOutcome(Model):
    id: str
    label: str
    mastered: int
    learning: int
    struggling: int
    mean: int
    """Mastery in percent, over the learners who have tried it."""


class TeachAgain(Model):
    outcome: ClassOutcome
    learners: int
    """Those who struggle with it, or have left one of its exercises failing."""
    lesson: str | None
    lesson_title: str | None


class AssignmentProgress(Model):
    assignment: ClassAssignment
    lesson_titles: list[str]
    started: int
    finished: int
    """Self-reported: every exercise is solved."""
    submitted: int
    """Every lesson has a re-graded submission."""
    late: int
    mean_percent: float | None
    """Of the re-graded scores of those who submitted."""
    waiting: list[LearnerName]
    """Those who have not submitted it, nor, if it is for practice, finished it."""


class ClassReport(Model):
    info: ClassInfo
    learners: int
    reporting: int
    """Learners with any self-reported work."""
    regraded: int
    """Learners with any re-graded work."""
    as_of: float | None
    """The latest activity. Being stuck and being active are judged over the week before it."""
    active: int
    evidence: Evidence
    """What `teach_again` rests on."""
    stuck: list[StuckLearner]
    not_started: list[LearnerName]
    teach_again: list[TeachAgain]
    misconceptions: list[ClassMisconception]
    exercises: list[ExerciseRates]
    assignments: list[AssignmentProgress]


class HeatRow(LearnerName):
    percents: list[int]
    """Mastery for each outcome, or -1 where there is no evidence."""
    levels: str
    """A letter for each outcome: s struggling, l learning, m mastered, or - for no evidence."""


class HeatMap(Model):
    evidence: Evidence
    outcomes: list[ClassOutcome]
    """In teaching order."""
    rows: list[HeatRow]


class LearnerOutcome(Model):
    id: str
    label: str
    reported: int | None
    regraded: int | None
    level: str
    """A letter as in the heat map, of self-reported work if there is any."""


class LearnerMisconception(Model):
    id: str
    title: str
    place: ExercisePlace
    at: float
    open: bool
    repeated: bool


class TimelineItem(Model):
    at: float
    kind: Literal["attempt", "hint", "solution", "opened"]
    evidence: Evidence
    place: ExercisePlace
    verdict: Verdict | None = None
    source: str = ""
    feedback: str = ""
    misconception: str | None = None


class LearnerScore(ClassScore):
    lesson_title: str


class LearnerDetail(Model):
    info: ClassInfo
    member: ClassMember
    last_at: float | None
    solved: int
    stuck: list[StuckLearner]
    outcomes: list[LearnerOutcome]
    misconceptions: list[LearnerMisconception]
    scores: list[LearnerScore]
    assignments: list[AssignmentProgress]
    """Counted over this learner alone."""
    timeline: list[TimelineItem]
    """The latest first."""


class LearnerLine(LearnerName):
    last_at: float | None
    solved: int
    mastered: int
    struggling: int
    stuck_on: ExercisePlace | None
    tries: int
    """On the exercise that they are stuck on."""


class LearnerList(Model):
    total: int
    learners: list[LearnerLine]


class OutcomeReport(Model):
    evidence: Evidence
    outcome: ClassOutcome
    not_tried: int
    need_help: int
    """Those who struggle with it, or have left one of its exercises failing."""
    struggling: list[LearnerName]
    """Their names, the lowest mastery first."""
    exercises: list[ExerciseRates]
    """Of the lessons that teach it, the hardest first."""


class ActiveDay(Model):
    day: str
    learners: int
    attempts: int
    passes: int
    hints: int


class ClassActivity(Model):
    """Self-reported, in the days up to the latest activity."""

    learners: int
    active: int
    days: list[ActiveDay]


class AuditFinding(Model):
    """A count of learners. One that is too small to be anonymous is never listed."""

    title: str
    learners: int


class LessonAudit(Model):
    lesson: str
    title: str
    learners: int
    repeated: list[AuditFinding]
    """Misconceptions that came back in this lesson."""
    stalled: list[AuditFinding]
    """Exercises that learners tried and left unsolved."""


class WeaknessAudit(Model):
    smallest_group: int
    lessons: list[LessonAudit]
    """Those with a finding, the worst first."""
    examined: int
    hidden: int
    """Lessons left out because too few learners took them."""


class LessonColumn(Model):
    id: str
    title: str
    max_score: float | None
    """None if nothing has been submitted and the lesson is not in the catalog."""
    exercises: int


class ClassScores(Model):
    """For the gradebook. A learner who submitted nothing has no score, rather than a zero."""

    info: ClassInfo
    members: list[ClassMember]
    assignments: list[ClassAssignment]
    lessons: list[LessonColumn]
    """Those that were assigned or submitted."""
    scores: list[ClassScore]
    """Re-graded."""
    solved: dict[str, dict[str, int]]
    """Self-reported: by learner and then lesson, the number of exercises solved."""


class ClassImported(Model):
    added: int = 0
    """Learners of a roster, events of an export, or submissions."""
    updated: int = 0
    unchanged: int = 0
    notes: list[str] = []

    def add(self, more: "ClassImported") -> None:
        self.added += more.added
        self.updated += more.updated
        self.unchanged += more.unchanged
        self.notes += more.notes


class ProgressImported(ClassImported):
    problems: dict[str, str] = {}
    """By file, why it was left out. The others were imported."""


class ClassAccesses(Model):
    accesses: list[ClassAccess]
