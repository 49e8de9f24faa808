"""Goals against the bundled library."""

import pytest

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.i18n import speaking
from codaro_jupyter.paths import bundled
from codaro_jupyter.search.finder import Finder
from codaro_jupyter.search.wording import stated_minutes


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    return Catalog([bundled("curricula")], tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def finder(catalog):
    return Finder(catalog, catalog.cache_dir)


def steps(plan):
    return [step.id for step in plan.steps]


@pytest.mark.parametrize(
    "goal",
    ["I'm a beginner. Teach me Python loops, short and hands-on.", "파이썬 반복문을 짧게 실습 위주로 가르쳐 주세요."],
)
def test_loops_start_with_for_loops_and_have_no_gap(finder, goal):
    plan = finder.plan(goal)
    assert (steps(plan)[0], steps(plan)[-1], plan.gaps) == ("for-loops", "while-loops", [])


@pytest.mark.parametrize(
    ("goal", "domain"),
    [
        ("Python", "python-basics"),
        ("I'd like to learn Python on my laptop, crash course please", "python-basics"),
        ("I'm a visual learner, teach me functions", "python-basics"),
        ("I know Java, now I need Python", "python-basics"),
        ("teach me pyhton dictionries", "python-basics"),
        ("I've never programmed and want to rename my photos", "file-automation"),
        ("intermediate Python loops, I learn from examples and am interested in going deep", "python-basics"),
        ("advanced Python", "program-design"),
        ("rename files on Linux", "file-automation"),
        ("make our weekly numbers less tedious in Excel", "spreadsheets"),
        ("scrape cooking sites", "web-data"),
        ("엑셀 말고 판다스로", "data-analysis"),
        ("판매데이터분석을해보고싶어요", "data-analysis"),
        ("plot my pandas data", "visualization"),
        ("ＳＱＬ을 배울래요", "sql"),
        ("gather a bunch of JPGs and PDFs", "file-automation"),
        ("브이룩업 대신 파이썬으로", "spreadsheets"),
        ("visualise sales trends", "visualization"),
        ("숫자를 그림으로 보여주고 싶어요", "visualization"),
        ("my script is 900 lines long", "program-design"),
        ("chart my sleep", "visualization"),
    ],
)
def test_goal_resolves_to_its_domain(finder, goal, domain):
    assert (finder.resolve(goal).domain, finder.plan(goal).gaps) == (domain, [])


@pytest.mark.parametrize(
    "goal",
    [
        "cooking",
        "loops in Java",
        "I know Python, teach me Java",
        "guitar loops",
        "자바로 엑셀 읽기",
        "한국사 공부",
        "plot my novel",
        "자동차 시트 청소",
    ],
)
def test_what_is_not_taught_is_declined(finder, goal):
    plan = finder.plan(goal)
    assert finder.resolve(goal).declined
    assert (plan.domain, plan.steps, plan.gaps) == (None, [], [])


@pytest.mark.parametrize(
    "goal", ["", "?!", "teach me something", "I want to learn", "공부하고 싶어", "뭔가 배우고 싶은데 추천해 주실래요?"]
)
def test_no_subject_is_not_a_refusal(finder, goal):
    resolved = finder.resolve(goal)
    assert (resolved.has_topic, resolved.declined, resolved.domain) == (False, False, None)


@pytest.mark.parametrize(
    ("goal", "gap", "domain"),
    [
        ("teach me asyncio", "asyncio", "program-design"),
        ("charts with Seaborn", "Seaborn", "visualization"),
        ("neural networks", "neural networks", "machine-learning"),
        ("딥러닝을 배우고 싶어요", "딥러닝", "machine-learning"),
        ("loops and monads", "monads", "python-basics"),
        ("data analysis using vaex", "vaex", "data-analysis"),
        ("파이썬 zarr 배우기", "zarr", "python-basics"),
    ],
)
def test_topic_without_a_lesson_is_a_gap_inside_its_domain(finder, goal, gap, domain):
    plan = finder.plan(goal)
    assert (plan.domain, plan.gaps) == (domain, [gap])
    assert plan.nearest


def test_every_domain_has_a_whole_course_that_ends_in_its_project(catalog, finder):
    assert catalog.problems == []
    for domain in catalog.taxonomy.domains.values():
        for name in domain.label.values():
            plan = finder.plan(name)
            last = catalog.info(steps(plan)[-1])
            assert (plan.domain, plan.gaps, last.domain, last.project) == (domain.id, [], domain.id, True), name


def test_every_outcome_has_a_lesson(catalog):
    assert [outcome for outcome in catalog.taxonomy.outcomes if not catalog.library.teaching(outcome)] == []


def test_goal_states_what_is_known_the_level_and_the_time(finder):
    assert "for-loops" not in steps(finder.plan("I know loops already, teach me dictionaries"))
    assert steps(finder.plan("I'm intermediate: pandas groupby")) == [
        "pandas-first-look",
        "pandas-filtering",
        "pandas-grouping",
    ]
    assert 0 < sum(step.minutes for step in finder.plan("learn Python, I have an hour").steps) <= 60


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("in half an hour", 30),
        ("2시간 안에", 120),
        ("my report takes 2 hours", None),
        ("I have 20 minutes a day", None),
    ],
)
def test_only_a_budget_counts_as_time(text, minutes):
    assert stated_minutes(text) == minutes


@pytest.mark.parametrize(
    ("question", "lesson", "words"),
    [
        ("What is a class?", "classes", "`class "),
        ("what is a while loop", "while-loops", "`while`"),
        ("while문이 뭐예요", "while-loops", "`while`"),
        ("% 기호는 뭐하는 거예요", "numbers", "`%`"),
        ("과적합이 뭐죠", "classification", "overfit"),
    ],
)
def test_a_question_gets_the_card_that_explains_it(finder, question, lesson, words):
    found, card = finder.answer(question, [match.id for match in finder.search(question + " ", 5).matches])
    assert found.meta.id == lesson
    assert words in card.explanation


@pytest.mark.parametrize("question", ["what is the meaning of life", "what is a kernel density plot"])
def test_a_card_that_only_shares_a_word_is_no_answer(finder, question):
    lessons = [match.id for match in finder.search(question + " ", 5).matches]
    assert lessons
    assert finder.answer(question, lessons) is None


def test_titles_follow_the_language(catalog, finder):
    with speaking("ko"):
        assert finder.resolve("loops").label == "파이썬 기초"
        assert finder.plan("loops").steps[0].title == catalog.info("for-loops").titles["ko"]


@pytest.mark.parametrize(
    "text",
    ["\0\ud800", "İ" * 50, "가" * 100_000, "loops " * 50_000, "ㅋㅋ 🙂 C++ '\"*", "0 minutes, in 0 min"],
    ids=range(6),
)
def test_odd_text_gets_an_answer(finder, text):
    assert finder.plan(text).domain == finder.resolve(text).domain
    assert len(finder.search(text).matches) <= 8
