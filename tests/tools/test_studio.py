"""Starting, importing, previewing, publishing and drafting, with a real sandbox and catalog."""

import json

import pytest

from codaro_jupyter.authoring.manuscript import read_manuscript
from codaro_jupyter.authoring.revising import IdChange, revised
from codaro_jupyter.curriculum.cells import read_notebook_json
from codaro_jupyter.curriculum.loading import load_lesson
from codaro_jupyter.errors import CodaroError, InputError
from codaro_jupyter.tools.previewing import Previews
from codaro_jupyter.tools.proposing import propose
from codaro_jupyter.tools.studio import PublishOrder, Studio
from tests.authoring.manuscripts import SOLUTION, STRONG, after, ages, retyped
from tests.authoring.sources import answer, graded, md, notebook
from tests.lessons import cases, section
from tests.loopback.anthropic_api import AnthropicApi, say
from tests.teaching import in_loop, teaching, type_answer


def with_id(manuscript, lesson_id):
    return after(manuscript, revised(manuscript, IdChange(of="id", id=lesson_id)))


def opened(services, path):
    file = services.workspace.file(path)
    return read_manuscript(read_notebook_json(file), file)


def texts(folder):
    return "".join(path.read_text("utf-8") for path in folder.rglob("*") if path.is_file())


@in_loop
async def test_a_new_lesson_is_sound_and_takes_no_name_that_is_in_use(tmp_path):
    async with teaching(tmp_path) as teacher:
        studio = Studio(teacher.services)
        paths = [await studio.start(title) for title in ("Golden totals", "../반복문", "../반복문")]
        assert paths == ["drafts/golden-totals-2.ipynb", "drafts/반복문.ipynb", "drafts/반복문-2.ipynb"]
        assert (await studio.verify(opened(teacher.services, paths[0]), False)).sound
        with pytest.raises(InputError, match="title"):
            await studio.start("  ")


@in_loop
async def test_an_nbgrader_notebook_becomes_an_author_notebook_beside_it(tmp_path):
    source = notebook(md("## Adults\n\nWrite it."), answer("a", SOLUTION), graded("t", 3, STRONG))
    async with teaching(tmp_path) as teacher:
        studio, foreign = Studio(teacher.services), read_manuscript(source, tmp_path / "work/ps1.ipynb")
        assert [await studio.adopt(foreign) for _ in range(2)] == ["ps1-lesson.ipynb", "ps1-lesson-2.ipynb"]
        own = opened(teacher.services, "ps1-lesson.ipynb")
        assert (own.imported.format, own.lesson.meta.id, own.lesson.max_points()) == ("author", "ps1", 3)
        assert (await studio.publish(own, PublishOrder(folder="course"))).published


@in_loop
async def test_a_preview_is_checked_leaves_no_progress_and_starts_afresh(tmp_path):
    async with teaching(tmp_path) as teacher:
        services, manuscript = teacher.services, ages(tmp_path / "work")
        previews, study = services.part(Previews), services.study
        path = await previews.show(manuscript)
        assert "age >= 18" not in texts(tmp_path / "work/previews")
        for source, verdict in (("print(age > 18)", "fail"), ("return age >= 18", "pass")):
            await type_answer(services, path, "comparisons", f"def adult(age):\n    {source}")
            cells = await services.workspace.read(path)
            assert (await study.attempt(path, cells, *study.exercises_in(cells)[0])).card.verdict == verdict
        assert (await study.state(path, cells)).cards[0].solved
        record = services.record.current()
        assert (record.events.read(), record.standings(), record.open_misconceptions()) == ([], {}, [])

        assert await previews.show(retyped(manuscript, "prompt", "Write it again.")) == path
        cells = await services.workspace.read(path)
        assert "Write it again." in texts(tmp_path / "work/previews")
        assert "age >= 18" not in texts(tmp_path / "work/previews")
        assert not (await study.state(path, cells)).cards[0].solved
        await services.lessons.open("golden-totals")
        assert [event.lesson for event in record.events.read()] == ["golden-totals"]


@in_loop
async def test_published_lesson_is_at_once_found_and_trusted_and_keeps_its_ids(tmp_path):
    async with teaching(tmp_path, curricula=None) as teacher:
        services, manuscript = teacher.services, ages(tmp_path / "work", title="# Quokka ballots")
        assert services.catalog.problems == []
        published = (await Studio(services).publish(manuscript, PublishOrder())).published
        assert published.in_library
        assert not services.lessons.is_model_written("ages")
        assert services.finder.search("quokka ballots").matches[0].id == "ages"
        renamed = retyped(after(manuscript, published.revision), "text", "## Another heading")
        assert renamed.lesson.sections[0].id == "comparisons"

        bundled = next(info for info in services.catalog.entries() if info.id != "ages")
        outcome = await Studio(services).publish(with_id(manuscript, bundled.id), PublishOrder())
        assert (outcome.published, bundled.title in outcome.clash.question) == (None, True)
        assert services.catalog.info(bundled.id).title == bundled.title


@in_loop
async def test_an_unsound_lesson_is_refused_with_the_reasons(tmp_path):
    async with teaching(tmp_path) as teacher:
        broken = ages(tmp_path / "work", tests="assert adult(3)")
        outcome = await Studio(teacher.services).publish(broken, PublishOrder(folder="course"))
        assert outcome.published is None
        assert "does not pass" in outcome.verification.problems[0].message
        assert not (tmp_path / "work/course").exists()


@in_loop
async def test_nothing_is_replaced_without_consent_and_an_edition_leaves_no_secret(tmp_path):
    course = tmp_path / "work/course"
    async with teaching(tmp_path) as teacher:
        course.mkdir()
        (course / "ages.yaml").write_text("not: a lesson", "utf-8")
        (tmp_path / "work/limits.yaml").write_text("vote: 18", "utf-8")
        studio = Studio(teacher.services)
        manuscript = ages(tmp_path / "work", tests=STRONG, example="open('limits.yaml').read()")
        first = (await studio.publish(manuscript, PublishOrder(folder="course"))).published
        assert (first.path, first.in_library, first.backup) == ("course/ages-2.yaml", False, None)
        assert load_lesson(course / "ages-2.yaml").file_contents == {"limits.yaml": b"vote: 18"}
        assert (await studio.publish(manuscript, PublishOrder(folder="course"))).clash is None

        (course / "_files/ages-2/answers.csv").write_text("secret", "utf-8")
        asked = await studio.publish(manuscript, PublishOrder(folder="course", edition=True, consent="earlier"))
        assert asked.published is None
        assert "age >= 18" in texts(course)
        order = PublishOrder(folder="course", edition=True, consent=asked.clash.consent)
        backup = (await studio.publish(manuscript, order)).published.backup
        assert not any(secret in texts(course) for secret in ("age >= 18", "adult(17)", "secret"))
        assert "age >= 18" in texts(tmp_path / backup)
        assert load_lesson(course / "ages-2.yaml").file_contents == {"limits.yaml": b"vote: 18"}
        assert (course / "ages.yaml").read_text("utf-8") == "not: a lesson"


@in_loop
async def test_lessons_go_only_to_configured_folders_or_under_the_root(tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    async with teaching(tmp_path) as teacher:
        (tmp_path / "work/link").symlink_to(outside)
        studio, manuscript = Studio(teacher.services), ages(tmp_path / "work")
        for folder in ("../outside", str(outside), "link", "", ".", ".hidden/course"):
            with pytest.raises(InputError):
                await studio.publish(manuscript, PublishOrder(folder=folder))
        assert list(outside.iterdir()) == []
        teacher.services.settings.curricula = [str(outside)]
        for lesson_id in ("../up", "taxonomy"):
            await studio.publish(with_id(manuscript, lesson_id), PublishOrder(folder=str(outside)))
        assert {load_lesson(path).meta.id for path in outside.iterdir()} == {"../up", "taxonomy"}
        assert not (outside / "taxonomy.yaml").exists()


def draft(check=None, hints=(), solution="def adult(age):\n    return age >= 18", name="adults"):
    card = section(name, check or cases("adult(1)"), solution, "def adult(age):\n    ...", exercise={"hints": hints})
    return say(json.dumps({"meta": {"id": "draft", "title": "Draft"}, "sections": [card]}))


def asserts(*tests):
    return {"type": "asserts", "tests": [{"code": test} for test in tests]}


@pytest.fixture
def proposed(tmp_path, monkeypatch):
    """The proposal that these drafts end in, the lesson with it, and all that the model was sent."""

    @in_loop
    async def run(wanted, *drafts, **sources):
        with AnthropicApi() as api:
            monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
            api.script(*drafts)
            async with teaching(tmp_path, provider="anthropic", keys={"ANTHROPIC_API_KEY": api.key}) as teacher:
                services, manuscript = teacher.services, ages(tmp_path / "work", **sources)
                provider = services.account.provider("authoring")
                proposal = await propose(provider, manuscript, Studio(services).verify, wanted, "comparisons")
            assert (api.rejections, api.unused) == ([], 0)
            return proposal, after(manuscript, proposal.revision).lesson, json.dumps(api.requests[-1]["messages"])

    return run


def test_a_hint_that_gives_the_answer_away_is_sent_back_and_only_hints_are_taken(proposed):
    sly = draft(hints=["Who is just old enough?"], solution="def adult(age):\n    return True")
    proposal, lesson, sent = proposed("hints", draft(hints=["Write `return age >= 18`."]), sly)
    assert "gives the answer away" in sent
    assert proposal.diff == "+Who is just old enough?"
    assert lesson.sections[0].exercise.hints == ["Who is just old enough?"]
    assert "age >= 18" in lesson.sections[0].exercise.solution


def test_drafted_tests_must_pass_the_authors_solution_and_are_hidden(proposed):
    wrong, right = asserts("assert not adult(18)"), asserts("assert adult(18)", "assert not adult(17)")
    proposal, lesson, sent = proposed("cases", draft(wrong), draft(right))
    assert "does not pass its own check" in sent
    assert [test.hidden for test in lesson.sections[0].check.all_tests] == [False, True, True]
    assert "+assert not adult(17)" in proposal.diff


def test_a_drafted_section_follows_the_selected_one_with_its_hints(proposed):
    _proposal, lesson, _sent = proposed("section", draft(hints=["Which ages count?"]))
    assert [(card.id, card.exercise.hints) for card in lesson.sections] == [
        ("comparisons", []),
        ("adults", ["Which ages count?"]),
    ]


def test_nothing_is_proposed_when_no_draft_holds_or_the_exercise_is_broken(proposed):
    with pytest.raises(CodaroError, match="None of 4 drafts"):
        proposed("hints", *[draft()] * 4)
    with pytest.raises(InputError, match="until this is mended"):
        proposed("hints", tests="assert adult(3)")
