"""The clarification gate: ask until two of three axes are known, the learner says to go on, or twice was enough."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from codaro_jupyter.automation.timing import schedule_in
from codaro_jupyter.automation.wishes import browser_steps_in, kind_of
from codaro_jupyter.curriculum.model import Level
from codaro_jupyter.i18n import N_, _
from codaro_jupyter.search.finder import Goal
from codaro_jupyter.teacher.requests import GO_ON, Intent, classify, is_question, says
from codaro_jupyter.teacher.turns import Assumptions, Axis, IntakeProgress, PendingClarification, Question

MAX_QUESTIONS = 2
SHORT_MINUTES = 90

_LEVELS: list[tuple[Level, str]] = [
    ("intermediate", r"\b(not|no longer) (a |an )?(\w+ )?(beginner|novice|new)\b|초보는 아니"),
    (
        "beginner",
        r"\b(beginners?|novice|newbie|new to|never (\w+ )?(coded|programmed|written|used|done)|from (scratch|"
        r"zero)|no (\w+ )?experience|"
        r"just start(ing|ed)|first time|not (very )?(experienced|advanced))\b|초보|초급|입문|처음|왕초|비전공|"
        r"기초부터|해 ?본 적[이은]? 없",
    ),
    ("advanced", r"\b(advanced|expert|experienced|professional|senior|years of)\b|고급|상급|전문가|숙련|현업"),
    (
        "intermediate",
        r"\b(intermediate|know (the |some )?(basics|python)|some (experience|python|coding)|a (little|"
        r"bit)( of)? (experience|python)|rusty)\b|중급|기초는|조금 (알|해)|해 ?봤",
    ),
]
_DEPTHS = [
    ("short", r"\b(short|quick(ly)?|brief|crash course|essentials|overview|one lesson)\b|짧|간단|빠르게|핵심만|가볍게"),
    (
        "thorough",
        r"\b(thorough(ly)?|in[- ]depth|deep(ly)?|full (course|path)|complete course|everything|comprehensive|"
        r"detailed|long)\b|깊[이게]|자세|꼼꼼|전체|제대로",
    ),
]
_BALANCES = [
    ("balanced", r"\b(balanced?|a mix|mixed|both|half)\b|균형|반반|둘 다|골고루"),
    (
        "practice",
        r"\b(hands[- ]?on|practi[cs]e|practical|exercises|by doing|projects?[- ]based)\b|실습|연습|직접|문제 위주",
    ),
    ("explanation", r"\b(theory|explanations?|concepts?|conceptual|mostly reading)\b|이론|설명|개념"),
]
_WORDS = {
    "beginner": N_("beginner"),
    "intermediate": N_("knows the basics"),
    "advanced": N_("experienced"),
    "short": N_("short"),
    "thorough": N_("thorough"),
    "usual": N_("usual length"),
    "practice": N_("mostly practice"),
    "balanced": N_("practice and explanation"),
    "explanation": N_("mostly explanation"),
}
AXES: dict[Axis, str] = {"level": N_("your level"), "scope": N_("what to cover"), "practice": N_("how much practice")}


@dataclass(frozen=True)
class Wishes:
    level: Level | None
    depth: str | None
    balance: str | None
    minutes: int | None

    @classmethod
    def of(cls, messages: Sequence[str], earlier: Sequence[str] = ()) -> "Wishes":
        """The newest word counts. Level and balance are about the learner, and last beyond one goal."""
        everything = [*earlier, *messages]
        level = next((level for text in reversed(everything) for level, p in _LEVELS if says(p, text)), None)
        balance = next((name for text in reversed(everything) for name, p in _BALANCES if says(p, text)), None)
        depth = next((name for text in reversed(messages) for name, p in _DEPTHS if says(p, text)), None)
        return cls(level, depth, balance, next(filter(None, map(_minutes, reversed(messages))), None))

    @property
    def stated(self) -> bool:
        return any((self.level, self.depth, self.balance, self.minutes))

    @property
    def budget(self) -> int | None:
        return self.minutes or (SHORT_MINUTES if self.depth == "short" else None)

    def assumptions(self) -> Assumptions:
        depth = _("{n} minutes", n=self.minutes) if self.minutes else _(_WORDS[self.depth or "usual"])
        level, balance = _(_WORDS[self.level or "beginner"]), _(_WORDS[self.balance or "practice"])
        return Assumptions(level=level, depth=depth, environment=_("Python in this JupyterLab"), balance=balance)


def _minutes(text: str) -> int | None:
    text = re.sub(r"\bhalf an hour\b", "30 min", text, flags=re.IGNORECASE)
    text = re.sub(r"\b(an|one) hour\b|한 ?시간", "1 hour", text, flags=re.IGNORECASE)
    found = re.search(
        r"(\d{1,4}(?:\.\d)?)[ -]?(min(?:ute)?s?\b|분|h(?:ou)?rs?\b|시간)(?! (a|per|each|every) )", text, re.IGNORECASE
    )
    return round(float(found[1]) * (1 if found[2].lower().startswith(("m", "분")) else 60)) or None if found else None


@dataclass(frozen=True)
class Brief:
    """What a turn is to do."""

    intent: Intent
    text: str
    step: Literal["answer", "gather", "act"] = "answer"
    goal: str | None = None
    level: Level | None = None
    minutes: int | None = None
    pending: PendingClarification | None = None
    """For `gather`: what to ask and keep."""
    plan: Assumptions | None = None
    """For the `act` turn that ends a clarification."""
    chore: tuple[str, ...] = ()
    """For automation: the request, then each answer to what was missing."""


def chore_after(chore: tuple[str, ...], text: str, *, written: bool) -> tuple[str, ...]:
    """The automation request that is open once `text` has been said, given the one before and whether it has its recipe."""
    if written:
        reschedules = schedule_in(text) and says(r"\b(it|that|instead)\b|대신|바꿔|그걸", text) and not kind_of(text)
        if reschedules:
            return (*chore, text)
        chore = ()
    intent = classify(text, names_a_subject=False)
    if intent.kind == "automation":
        # "Every day, please" adds to a request, and so does the chore for one that had only said when.
        is_new = kind_of(text) and any(kind_of(said, surely_a_chore=True) for said in chore)
        return (text,) if is_new else (*chore, text)
    is_a_name = len(text.split()) == 1 and intent.topic == "other"  # A folder may well be called "lessons".
    answers = is_a_name or browser_steps_in(text) or (intent == Intent("question") and not is_question(text))
    return (*chore, text) if chore and answers else ()


def brief_for(
    text: str,
    earlier: Sequence[str],
    pending: PendingClarification | None,
    resolve: Callable[[str], Goal],
    only_the_manual_has: Callable[[str], bool] = lambda _text: False,
) -> Brief:
    """`earlier` holds the learner's previous learning requests and answers, as they typed them."""
    goal = resolve(text)
    intent = classify(
        text, names_a_subject=goal.has_topic and goal.domain is not None, only_the_manual_has=only_the_manual_has
    )
    said, go_on = [text], says(GO_ON, text)
    topic = text
    if pending and (go_on or _answers(text, intent, goal, resolve(pending.goal))):
        intent, said = Intent("learning"), [*pending.request.split("\n"), text]
        before = resolve(pending.goal)
        # An answer changes the subject only where it names one that is taught, or was asked for one.
        names_one = goal.has_topic and not go_on and (goal.domain or not (before.has_topic or Wishes.of([text]).stated))
        if not names_one or (before.has_topic and not _narrows(goal)):
            topic, goal = pending.goal, before
    else:
        pending = None
    if intent.kind == "automation":
        return Brief(intent, text, chore=(text,))
    if intent.kind != "learning":
        return Brief(intent, text)

    wishes = Wishes.of(said, earlier)
    known: dict[Axis, bool] = {
        "level": wishes.level is not None,
        "scope": goal.has_topic and (_narrows(goal) or bool(wishes.depth or wishes.minutes)),
        "practice": wishes.balance is not None,
    }
    asked = pending.asked if pending else 0
    if (sum(known.values()) >= 2 and goal.has_topic) or goal.declined or (pending and go_on) or asked >= MAX_QUESTIONS:
        plan = wishes.assumptions() if pending else None
        return Brief(intent, text, "act", topic if goal.has_topic else "Python", wishes.level, wishes.budget, plan=plan)
    missing = sorted((axis for axis in known if not known[axis]), key=lambda axis: goal.has_topic or axis != "scope")
    if pending and len(missing) > 1 and missing[0] == pending.intake_progress.next_axis and goal.has_topic:
        missing.append(missing.pop(0))  # They passed over that question; do not ask it twice.
    clarification = PendingClarification(
        goal=topic,
        request="\n".join(" ".join(message.split()) for message in said),
        questions=[_question(axis, has_topic=goal.has_topic) for axis in missing],
        assumptions=wishes.assumptions(),
        intake_progress=IntakeProgress(collected=sum(known.values()), total=len(known), next_axis=missing[0]),
        asked=asked + 1,
    )
    return Brief(intent, text, "gather", pending=clarification)


def _narrows(goal: Goal) -> bool:
    """Whether it names more than just Python."""
    return goal.has_topic and (goal.domain != "python-basics" or len(goal.outcomes) < 8)


def _answers(text: str, intent: Intent, goal: Goal, before: Goal) -> bool:
    """Whether this message goes on with the open clarification, and is no cancel, new topic or complete request."""
    if says(r"^\W*(i )?(don'?t know|not sure|no idea)\W*$|^\W*(잘 )?모르겠\w*\W*$", text):
        return True
    changes_subject = says(
        r"\b(instead|actually|something else|(different|new) topic)\b|새로|다른 (주제|거|것)|대신|말고", text
    )
    if (
        changes_subject
        or intent.kind in ("cell", "automation")
        or intent.topic != "other"
        or text.rstrip().endswith("?")
    ):
        return False
    wishes = Wishes.of([text])
    is_request = says(r"\b(teach|learn|study|lesson)|배우|가르|레슨|만들어", text) and goal.has_topic
    if not is_request and not (goal.domain and _narrows(goal)):
        return wishes.stated or len(text.split()) <= 4 or not before.has_topic
    if is_request and sum(map(bool, (wishes.level, wishes.balance, _narrows(goal) or wishes.depth))) >= 2:
        return False
    return not before.has_topic or (not _narrows(before) and (not is_request or goal.domain == before.domain))


def _question(axis: Axis, *, has_topic: bool) -> Question:
    if axis == "level":
        text, chips = (
            _("How much Python have you written so far?"),
            [_("I'm a beginner"), _("I know the basics"), _("I'm experienced")],
        )
    elif axis == "practice":
        text, chips = (
            _("How do you like to learn?"),
            [_("Mostly hands-on"), _("A mix of both"), _("Mostly explanation")],
        )
    elif has_topic:
        text, chips = _("How far would you like to go?"), [_("Keep it short"), _("In depth")]
    else:
        text, chips = (
            _("What would you like to be able to do?"),
            [_("Python basics"), _("Data analysis"), _("Excel reports"), _("Web scraping")],
        )
    return Question(axis=axis, text=text, chips=[*chips, _("Just start")])


def suggested_goals() -> list[str]:
    """Complete requests, which pass the gate."""
    return [
        _("I'm a beginner. Teach me Python from the start, hands-on."),
        _("I'm a beginner. Teach me Python loops, short and hands-on."),
        _("I know the basics. Teach me data analysis with pandas, hands-on."),
        _("I know the basics. Teach me to make Excel reports with Python, hands-on."),
    ]
