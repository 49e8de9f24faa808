"""A teacher's common questions about their class, answered by rule."""

import re
from collections.abc import Iterable, Sequence

from codaro_jupyter.classroom.records import Evidence
from codaro_jupyter.classroom.reports import points
from codaro_jupyter.classroom.views import ExercisePlace, ExerciseRates, LearnerLine, LearnerName
from codaro_jupyter.i18n import _, ngettext
from codaro_jupyter.markup import fenced, literal, paragraphs
from codaro_jupyter.teacher.builtin.steps import Answer, Failed, Steps
from codaro_jupyter.teacher.intake import Brief
from codaro_jupyter.tools import classes as tools

_CHANGE = (
    r"^(please |can you |could you )?(assign|delete|erase|remove|add|import|give(?! me)|set|change|e-?mail)\b|"
    r"삭제|지워|배정해|바꿔"
)
_GREETING = r"hi|hello|hey|thanks|thank you|ok|okay|help|안녕\w*|고마워\w*|감사\w*|도움말"
_NOT_A_SUBJECT = (
    r"(it|this|that|what|they|we|people|students|learners|anyone|anybody|someone|things|"
    r"everyone|everybody|anything|general|now|today|(this|last|the past) \w+|"
    r"((the|my|our|this) )?(whole )?(class|course|students|learners|moment|most|homework|assignments?|exercises?)|"
    r"(우리 |이 )?(반|수업|학급|학생들?|전체|과제)|지금|요즘|현재|누가|다들)"
)
_SUBJECTS = (
    r"^(?:(?:what|how|where)(?: is| are| was|'s) |show(?: me)? |give me )?(?!(?:who|what|how|today|week)')(.+?)'s "
    r"(?:code|scores?|grades?|marks?|work|progress|mistakes|misconceptions|submissions?)$",
    r"^(?:what \w+ )?(?:did|does|has) (.+?) (?:make|made|hold|submit|hand|finish|pass|score|get wrong)",
    r"\bpass rate (?:of|for|on) (.+)",
    r"\b(?:struggl\w+|stuck|weak\w*|trouble|problems?|difficulty|help|doing|going|good|bad|behind) (?:with|on|at|in) (.+)",
    r"\b(?:understands?|understood|mastered|gets?) (?!stuck|wrong|help|started|the most)(.+)",
    r"\b(?:how|why|where|what)(?: is| are|'s| has| did) (.+?) (?:been )?(?:doing|do|going|getting|stuck|struggling|done)\b",
    r"^(?:is|has) (?!any|some)(.+?) (?:stuck|struggling|behind|active|ok|okay|submitted|finished)\b",
    r"^(?:tell me about|what about|how about|summari[sz]e|show me|show|how is|how's) (.+)",
    r"^(?:누가 )?(.+?)(?: 학생은|은|는|이|가|을|를|에서|에)? (?:어때|어떤가|어떻게|잘 |어려워|이해|막혔|대해|요약)",
)
_TOPICS = {
    "misconceptions": r"misconception|mistake|misunderst|errors?\b|get(ting)? wrong|confus|오개념|실수|오해|틀리",
    "audit": r"audit|rewrit|lessons? .*(weak|work|improv)|weak\w* lessons?",
    "again": r"teach|go over|revisit|review|cover|weakest (topic|outcome)|(topic|outcome)s? .*(weak|hard)|다시|복습",
    "exercises": r"pass rate|(hard|difficult|tough|fail)\w* .*(exercise|question)|(exercise|question)s? .*(hard|difficult|fail)|"
    r"hardest|어려운 문제|통과율",
    "assignments": r"assignment|homework|submit|submission|handed|\blate\b|\bdue\b|finished|과제|제출|마감|"
    r"\b(scores?|grades?|marks|average)\b|점수|평균|성적",
    "inactive": r"inactive|(n't|not|never) (yet )?(been )?(start|active|work|done|log)|no work|missing|absent|"
    r"시작하지|안 한|활동이 없|활동 없",
    "stuck": r"stuck|needs? help|막힌|막혀|막혔|도움",
    "struggling": r"struggl|behind|at risk|weak|worst|worr|뒤처|어려워|부진",
    "ahead": r"ahead|best|\btop\b|strongest|doing well|furthest|잘하|앞서",
    "activity": r"activ|busy|attempts|practi[cs]|engage|활동|참여",
    "any": r"who (are|is in) (my|the|this)|list (of )?(my |the |all )*(students|learners)|roster|명단",
    "overview": r"how('s| is| are)|summar|overview|report|status|how many|요약|어때|현황|몇 명",
}


def _suggestions() -> list[str]:
    return [_("Who is stuck?"), _("What should I teach again?"), _("What are the common mistakes?")]


async def answer(brief: Brief, steps: Steps) -> Answer:
    text = " ".join(brief.text.replace("’", "'").split())[:200].rstrip("?.! ")
    if re.search(_CHANGE, text, re.IGNORECASE):
        said = _("I can only read. To assign, import or erase, use the buttons in the Class view.")
        return Answer(said, _suggestions())
    subject, topic = _subject(text), _topic(text)
    if subject or (topic is None and 0 < len(text.split()) <= 3 and not re.fullmatch(_GREETING, text.lower())):
        return _about(subject or text, steps)
    match topic:
        case "stuck" | "struggling" | "inactive" | "ahead" | "any":
            return _learners(tools.FindLearners.model_validate({"status": topic}), steps)
        case "misconceptions":
            return _misconceptions(steps)
        case "audit":
            return Answer(_("Audit, in the Class view, lists the lessons in which learners stall."), _suggestions())
        case "activity":
            return _activity(text, steps)
        case None:
            said = _(
                "Without a model I answer questions about a learner, a topic, who is stuck, common mistakes, "
                "assignments and activity. For others, choose a model in Settings."
            )
            return Answer(said, _suggestions())
    found = steps.use(tools.summarize_class, tools.WholeClass())
    parts = {"again": _teach_again, "exercises": _hardest, "assignments": _assignments}
    return Answer(parts.get(topic, _overview)(found), [chip for chip in _suggestions() if _topic(chip) != topic])


def _topic(text: str) -> str | None:
    return next((name for name, pattern in _TOPICS.items() if re.search(pattern, text, re.IGNORECASE)), None)


def _subject(text: str) -> str | None:
    """The learner or outcome that a question is about, if it is about one."""
    for pattern in _SUBJECTS:
        if found := re.search(pattern, text, re.IGNORECASE):
            words = re.sub(r"( right now| now| today| this week| so far| yet)+$", "", found[1], flags=re.IGNORECASE)
            return None if re.fullmatch(_NOT_A_SUBJECT, words, re.IGNORECASE) or _topic(words) else words
    return None


def _plain(text: str) -> str:
    """Names and titles stay text in Markdown, and an address in one does not become a link."""
    return re.sub("([:@])", r"\\\1", literal(text))


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _names(learners: Sequence[LearnerName]) -> str:
    """The tools give only the first few."""
    return _plain("; ".join(one.name for one in learners)) + "; …" * (len(learners) == tools.MOST)


def _where(place: ExercisePlace) -> str:
    return _plain(f"{place.title} ({place.lesson_title})")


def _basis(evidence: Evidence) -> str:
    return _("This rests on self-reported work.") if evidence == "reported" else _("This rests on re-graded work.")


def _about(subject: str, steps: Steps) -> Answer:
    found = steps.use(tools.find_learners, tools.FindLearners(text=subject))
    named = [one for one in found.learners if one.name.casefold() == subject.casefold()] or found.learners
    if len(named) == 1:
        return Answer(_learner(steps.use(tools.summarize_learner, tools.OneLearner(learner=named[0].learner))))
    if named:
        said = _("Several learners fit. Which one do you mean?")
        chips = [_("How is {name} doing?", name=one.name) for one in named[:4]]
        return Answer(paragraphs(said, _bullets(map(_line, named))), list(dict.fromkeys(chips)))
    try:
        return Answer(_outcome(steps.use(tools.summarize_outcome, tools.OneOutcome(outcome=subject))))
    except Failed as failure:
        said = _("No learner here goes by {name}. {reason}", name=subject, reason=failure)
        return Answer(_plain(said), _suggestions())


def _line(one: LearnerLine) -> str:
    counts = {"solved": one.solved, "good": one.mastered, "bad": one.struggling}
    facts = _("solved {solved}, outcomes mastered {good}, struggling with {bad}", **counts)
    return f"**{_plain(one.name)}**: {facts if one.last_at else _('no work yet')}"


def _tries(place: ExercisePlace, tries: int) -> str:
    return ngettext("{place}, after {n} try", "{place}, after {n} tries", tries, place=_where(place))


def _learners(request: tools.FindLearners, steps: Steps) -> Answer:
    found = steps.use(tools.find_learners, request)
    total, lines = found.total, list(map(_line, found.learners))
    match request.status:
        case "stuck":
            said = ngettext("{n} learner is stuck.", "{n} learners are stuck.", total)
            lines = [f"**{_plain(o.name)}**: {_tries(o.stuck_on, o.tries)}" for o in found.learners if o.stuck_on]
        case "struggling":
            said = ngettext("{n} learner struggles with an outcome.", "{n} learners struggle with an outcome.", total)
        case "inactive":
            said = ngettext("{n} learner has no work this week.", "{n} learners have no work this week.", total)
        case "any":
            said = ngettext("{n} learner found", "{n} learners found", total)
        case _:
            said = _("These have mastered the most.") if total else _("Nobody has solved an exercise yet.")
    more = _("And {n} more.", n=total - len(lines)) if total > len(lines) and request.status != "ahead" else None
    chips = [_("How is {name} doing?", name=one.name) for one in found.learners[:2]]
    return Answer(paragraphs(said, _bullets(lines), more), chips or _suggestions())


def _learner(found: tools.LearnerInBrief) -> str:
    name = _plain(found.name)
    if found.last_at is None:
        return _("There is no work from **{name}** yet.", name=name)
    facts = [_("Stuck on {where}", where=_tries(one.place, one.tries)) for one in found.stuck]
    if found.struggling:
        facts.append(_("Struggling with: {topics}", topics=_plain("; ".join(one.label for one in found.struggling))))
    facts += [_("Misconception: {title}", title=_plain(one.title)) for one in found.open_misconceptions[:3]]
    facts += [
        _("Re-graded: {lesson}, {score}", lesson=_plain(one.lesson_title), score=points(one.score, one.max_score))
        for one in found.regraded_scores
    ]
    said = _(
        "**{name}**. Exercises solved: {solved}. Outcomes mastered: {good}.",
        name=name,
        solved=found.solved,
        good=found.mastered,
    )
    latest = [
        paragraphs(_("Their latest try:"), fenced(one.source.rstrip(), "python"))
        for one in found.stuck[:1]
        if one.source
    ]
    return paragraphs(said, _bullets(facts), *latest)


def _rate(one: ExerciseRates, evidence: Evidence) -> str:
    rate = one.by(evidence)
    return _("{place}: {passed} of {tried} passed, {first_try} at the first try", place=_where(one.place), **dict(rate))


def _outcome(found: tools.OutcomeInBrief) -> str:
    outcome, names = found.outcome, _names(found.struggling)
    said = _(
        "**{label}**: {good} mastered, {some} learning, {bad} struggling, {none} not started.",
        label=_plain(outcome.label),
        good=outcome.mastered,
        some=outcome.learning,
        bad=outcome.struggling,
        none=found.not_tried,
    )
    need = _("Struggling, or with an exercise left failing ({n}): {names}", n=found.need_help, names=names)
    rates = _bullets(_rate(one, found.evidence) for one in found.exercises)
    return paragraphs(said, names and need, rates, _basis(found.evidence))


def _misconceptions(steps: Steps) -> Answer:
    found = steps.use(tools.summarize_misconceptions, tools.Commonest()).misconceptions
    parts = [_("The commonest mistaken ideas in the whole class:")] if found else []
    for one in found:
        title = _plain(one.title)
        parts.append(ngettext("**{title}**: {n} learner.", "**{title}**: {n} learners.", one.learners, title=title))
        parts += [fenced(example.source.rstrip(), "python") for example in one.examples]
    return Answer(paragraphs(*parts) or _("No misconception has been found in this class."), _suggestions()[:2])


def _activity(text: str, steps: Steps) -> Answer:
    stated = re.search(r"(\d+) ?(days?|일)", text)
    days = int(stated[1]) if stated else 30 if re.search("month|한 달|이번 달", text) else 7
    found = steps.use(tools.summarize_activity, tools.RecentDays(days=min(max(days, 1), 60)))
    if not found.days:
        return Answer(_("Nobody has reported any work yet."))
    said = _(
        "From {first} to {last}, {active} of {learners} learners were active. Attempts: {attempts}. Passes: {passes}. "
        "Hints: {hints}.",
        first=found.days[0].day,
        last=found.days[-1].day,
        active=found.active,
        learners=found.learners,
        **{name: sum(getattr(day, name) for day in found.days) for name in ("attempts", "passes", "hints")},
    )
    return Answer(paragraphs(said, _basis("reported")), [_("Who is inactive?")])


def _teach_again(found: tools.ClassInBrief) -> str:
    if not found.teach_again:
        return _("Nobody is struggling with an outcome, so nothing needs teaching again.")
    lines = (
        _("**{label}**: {n} of {all} need it", label=_plain(one.outcome.label), n=one.learners, all=found.learners)
        for one in found.teach_again
    )
    return paragraphs(_("I would teach these again:"), _bullets(lines), _basis(found.evidence))


def _hardest(found: tools.ClassInBrief) -> str:
    if not found.hardest_exercises:
        return _("No exercise has given anybody trouble yet.")
    return paragraphs(_bullets(_rate(one, found.evidence) for one in found.hardest_exercises), _basis(found.evidence))


def _assignments(found: tools.ClassInBrief) -> str:
    lines = []
    for one in found.assignments:
        counts = _(
            "**{title}**: {finished} of {learners} finished (self-reported), {submitted} submitted, {late} late",
            title=_plain(one.assignment.title),
            learners=found.learners,
            finished=one.finished,
            submitted=one.submitted,
            late=one.late,
        )
        mean = "" if one.mean_percent is None else _("Mean re-graded score: {n}%", n=round(one.mean_percent))
        waiting = _("Still to come: {names}", names=_names(one.waiting)) if one.waiting else ""
        lines.append(". ".join(filter(None, [counts, mean, waiting])))
    return _bullets(lines) or _("Nothing has been assigned yet.")


def _overview(found: tools.ClassInBrief) -> str:
    said = _(
        "**{name}**. Learners: {learners}. Active this week: {active}. Stuck: {stuck}. No work yet: {none}.",
        name=_plain(found.name),
        learners=found.learners,
        active=found.active_this_week,
        stuck=found.stuck,
        none=found.not_started,
    )
    return paragraphs(said, _teach_again(found))
