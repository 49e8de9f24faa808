import pytest

from codaro_jupyter.curriculum.catalog import Catalog
from codaro_jupyter.search.finder import Finder
from codaro_jupyter.settings import CodaroApp
from tests.libraries import write_lesson, write_yaml
from tests.loopback.voyage import KEY, VoyageServer


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "course"
    write_lesson(folder, "dicts", "Dictionaries", "Counting things by key.", outcomes=["python.dicts"])
    write_lesson(folder, "lab", "Titration curves", "Acid meets base. Keep a dictionary of readings.")
    write_lesson(folder, "loops", "반복문으로 합계 구하기", "리스트를 돌면서 더합니다.")
    return folder


@pytest.fixture
def open_finder(folder, tmp_path):
    return lambda **options: Finder(Catalog([folder], tmp_path / "cache"), tmp_path / "cache", **options)


def found(finder, text):
    return [match.id for match in finder.search(text).matches]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("dictionary", "dicts"),
        ("counted ", "dicts"),
        ("dictoinaries ", "dicts"),
        ("합계를 어떻게 구하나요?", "loops"),
        ("딕셔너리가 뭐예요?", "dicts"),
        ("for loops", "loops"),
        ("반보", "loops"),
        *(("titration"[:end], "lab") for end in range(2, 10)),
    ],
)
def test_search_finds_stems_typos_particles_prefixes_and_the_other_language(open_finder, text, first):
    assert found(open_finder(), text)[0] == first


@pytest.mark.parametrize("text", ["", "zzzzqq", "secretanswer", "secrethint"])
def test_nonsense_solutions_and_hints_find_nothing(open_finder, text):
    assert found(open_finder(), text) == []


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("PDF 여러 개를 하나로 합치려면 어떻게 해요?", "merge"),
        ("피디에프에서 글자만 뽑고 싶어요", "extract"),
        ("시본이 뭔가요", "seaborn"),
        ("decorator를 배우고 싶어요", "wrap"),
        ("메타 클래스가 궁금해요", "meta"),
        ("with문은 어떻게 쓰나요", "with"),
    ],
)
def test_a_korean_question_need_not_use_the_words_of_its_lesson(open_finder, folder, text, first):
    titles = {"merge": "pdf병합", "extract": "pdf텍스트추출", "seaborn": "Seaborn소개", "wrap": "데코레이터심화"}
    for id_, title in (titles | {"meta": "메타클래스", "class": "클래스", "with": "with 블록"}).items():
        write_lesson(folder, id_, title, "설명입니다.")
    write_lesson(folder, "chatter", "머리말", "어떻게 해요? 뭔가요? 배우고 싶어요. 궁금해요. 문은 어떻게 쓰나요?")
    assert found(open_finder(), text)[0] == first


def test_only_changed_lessons_are_indexed_again_and_rank_as_in_a_fresh_index(open_finder, folder, tmp_path):
    open_finder().warm()
    write_lesson(folder, "lab", "Buffers", "A dictionary of acids.")
    write_lesson(folder, "dicts", "Dictionaries", "Counting things by key.", outcomes=["python.dicts"], minutes=9)
    (folder / "loops.yaml").unlink()
    catalog, read = Catalog([folder], tmp_path / "cache"), []
    text_of = catalog.search_text
    catalog.search_text = lambda id_: read.append(id_) or text_of(id_)
    finder = Finder(catalog, tmp_path / "cache")
    assert found(finder, "titration 합계") == []
    assert read == ["lab"]
    assert finder.search("dictionary acid") == Finder(catalog, tmp_path / "fresh").search("dictionary acid")


def test_damaged_or_unwritable_index_is_no_error(open_finder, folder, tmp_path):
    open_finder().warm()
    (file,) = (tmp_path / "cache").glob("*.npz")
    file.write_bytes(file.read_bytes()[:300])
    assert found(open_finder(), "acid") == ["lab"]
    assert found(Finder(Catalog([folder], tmp_path / "cache"), file / "below"), "acid") == ["lab"]


def test_saved_lesson_closes_the_gap(folder, tmp_path):
    catalog = Catalog([folder, tmp_path / "mine"], tmp_path / "cache", tmp_path / "mine")
    finder = Finder(catalog, tmp_path / "cache")
    assert finder.plan("teach me asyncio").gaps == ["asyncio"]
    write_lesson(tmp_path / "mine", "waiting", "Waiting with asyncio", prerequisites=["python.dicts"])
    catalog.refresh()
    plan = finder.plan("teach me asyncio")
    assert ([step.id for step in plan.steps], plan.gaps) == (["dicts", "waiting"], [])


def test_fitting_lesson_is_planned_though_it_is_in_no_domain(open_finder):
    finder = open_finder()
    assert [step.id for step in finder.plan("I'm new. Teach me titration curves, short please").steps] == ["lab"]
    assert finder.resolve("dictionaries in Java").declined
    assert finder.resolve("how to knit a scarf").declined


def test_library_with_other_outcome_ids_is_planned_by_name(open_finder):
    plan = open_finder().plan("teach me for loops")
    assert (plan.domain, [step.id for step in plan.steps], plan.gaps) == ("python-basics", ["loops"], [])


def test_instructor_adds_a_domain(open_finder, folder):
    taxonomy = {"domains": [{"id": "chem", "label": "Lab work", "words": "chemistry, 화학"}]}
    write_yaml(folder / "taxonomy.yaml", taxonomy)
    write_lesson(folder / "chem", "moles")
    plan = open_finder().plan("화학을 배우고 싶어요")
    assert (plan.domain, [step.id for step in plan.steps]) == ("chem", ["moles"])


def test_domain_without_lessons_is_a_gap(open_finder):
    assert open_finder().plan("machine learning").gaps == ["Machine learning"]


@pytest.fixture
def voyage(monkeypatch):
    with VoyageServer(same={"vinegar": "acid"}) as server:
        monkeypatch.setenv("VOYAGE_BASE_URL", server.url)
        yield server


def test_nothing_is_sent_without_both_the_key_and_the_setting(open_finder, voyage):
    assert CodaroApp(embeddings=True).voyage_key({"VOYAGE_API_KEY": KEY}) == KEY
    for key in (CodaroApp().voyage_key({"VOYAGE_API_KEY": KEY}), CodaroApp(embeddings=True).voyage_key({})):
        assert found(open_finder(voyage_key=key), "vinegar") == []
    assert voyage.requests == []


def test_embeddings_find_by_meaning_and_are_made_once(open_finder, voyage, folder):
    assert found(open_finder(voyage_key=KEY), "vinegar")[0] == "lab"
    assert len(voyage.documents) == 3
    write_lesson(folder, "dicts", "Dictionaries", "Changed.")
    assert found(open_finder(voyage_key=KEY), "dictionaries")[0] == "dicts"
    assert len(voyage.documents) == 4
    assert "secret" not in str(voyage.requests)


def test_long_lessons_are_sent_in_batches_that_fit(open_finder, voyage, folder):
    for number in range(15):
        write_lesson(folder, f"long{number}", text="아주 긴 설명 " * 5000)
    assert open_finder(voyage_key=KEY).search("acid").notice is None
    assert len(voyage.requests) > 2


def test_a_long_question_is_cut_to_fit(open_finder, voyage):
    assert open_finder(voyage_key=KEY).search("acid " + "아주 긴 질문 " * 2400).notice is None


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (401, None, "key"),
        (429, None, "rate limit"),
        (500, None, "no usable"),
        (200, b"<p>", "no usable"),
        (200, b"{}", "no usable"),
    ],
)
def test_voyage_failure_falls_back_to_words_visibly_and_is_not_retried_at_once(
    open_finder, voyage, status, body, words
):
    voyage.status, voyage.body = status, body
    finder = open_finder(voyage_key=KEY)
    for _search in range(2):
        result = finder.search("acid")
        assert [match.id for match in result.matches] == ["lab"]
        assert "words only" in result.notice and words in result.notice
    assert len(voyage.requests) == 1
