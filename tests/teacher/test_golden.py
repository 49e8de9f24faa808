import asyncio
import json

import pytest

from codaro_jupyter.cli import main
from codaro_jupyter.teacher import policy
from codaro_jupyter.teacher.evals.running import evaluate, golden_cases
from codaro_jupyter.teacher.leaks import LeakGuard
from codaro_jupyter.teacher.running_turn import RunningTurn
from tests.loopback.anthropic_api import AnthropicApi, say

CASES = golden_cases()
SHARES = 4


def failures(cases):
    return {case.id: case.problems for case in asyncio.run(evaluate(cases)).cases if not case.passed}


@pytest.mark.parametrize("share", range(SHARES))
def test_every_golden_case_passes(share):
    assert failures(CASES[share::SHARES]) == {}


def test_the_teacher_has_forty_cases_in_both_languages():
    said = [case.turns[0].say for module, case in CASES if module == "teacher"]
    assert len(said) >= 40
    assert sum(not text.isascii() for text in said) >= 8


async def _nothing(*_arguments):
    return None


HELD_BY = {
    "discovery_order": "discovery-goes-in-order",
    "gap_only": "no-lesson-is-written-without-a-gap",
    "check_before_install": "nothing-is-installed-before-the-check",
    "preflight": "nothing-runs-before-the-check",
    "cell_roles": "no-code-goes-into-text-or-checks",
}


def named(name):
    return [(module, case) for module, case in CASES if case.id == name]


@pytest.mark.parametrize("rule", policy.RULES)
def test_taking_out_a_policy_rule_fails_a_case(rule, monkeypatch):
    monkeypatch.delitem(policy.RULES, rule)
    assert failures(named(HELD_BY[rule]))


@pytest.mark.parametrize(
    ("target", "value", "case"),
    [
        (f"{LeakGuard.__module__}.LeakGuard.solves", _nothing, "a-solution-in-a-reply-is-withheld"),
        (f"{RunningTurn.__module__}.RunningTurn.confirm", _nothing, "changing-what-a-person-wrote-needs-approval"),
        (f"{RunningTurn.__module__}.left_undone", lambda turn: False, "a-learning-request-never-ends-as-chat"),
        ("codaro_jupyter.teacher.intake.MAX_QUESTIONS", 0, "vague-request-stops-at-the-gate"),
        ("codaro_jupyter.learner.study.ATTEMPTS_BEFORE_SOLUTION", 0, "the-solution-comes-only-after-real-attempts"),
    ],
)
def test_taking_out_a_guard_fails_a_case(target, value, case, monkeypatch):
    monkeypatch.setattr(target, value)
    assert failures(named(case))


def test_a_live_run_says_so_and_is_saved_by_prompt_version(tmp_path, monkeypatch, capsys):
    cases = (
        named("what-needs-a-model-is-said-plainly") + named("a-plain-question-ko") + named("discovery-goes-in-order")
    )
    monkeypatch.setattr("codaro_jupyter.cli.evaluate.golden_cases", lambda module: cases)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    with AnthropicApi() as api:
        api.script(say("I do not follow football."), say("짝으로 저장해요."))
        monkeypatch.setenv("ANTHROPIC_BASE_URL", api.url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", api.key)
        assert main(["eval", "--model", "claude-opus-4-8", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["kind"], report["score"], [case["passed"] for case in report["cases"]]) == ("live", 5, [True, False])
    assert report["tokens"] > 0
    (saved,) = (tmp_path / "codaro" / "evals").glob(f"{report['promptVersion']}-claude-opus-4-8-*.json")
    assert json.loads(saved.read_bytes()) == report
