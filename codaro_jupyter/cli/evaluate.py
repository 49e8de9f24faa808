"""Run the golden cases, offline or on a live model."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from functools import partial

from codaro_jupyter.cli.common import print_json, print_table, printable
from codaro_jupyter.paths import file_stem, write_whole
from codaro_jupyter.providers.account import Account
from codaro_jupyter.providers.base import ProviderName
from codaro_jupyter.providers.keys import take_environment_keys
from codaro_jupyter.settings import load_settings
from codaro_jupyter.teacher.evals.running import EvalReport, evaluate, golden_cases


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--module", metavar="M", help="only this module's cases")
    parser.add_argument("--model", metavar="ID", help="run on this live model, and save the result for comparison")


def run(arguments: Namespace) -> int:
    cases, settings = golden_cases(arguments.module), load_settings()
    folder = settings.data_path / "evals"
    if arguments.model:
        account = Account(settings, take_environment_keys())
        is_local = account.view().provider == "openai" and not arguments.model.startswith("claude")
        provider: ProviderName = "openai" if is_local else "anthropic"

        async def on_model() -> EvalReport:
            try:
                return await evaluate(cases, partial(account.named, provider, model=arguments.model), arguments.model)
            finally:
                await account.close()

        report = asyncio.run(on_model())
        name = f"{report.prompt_version}-{file_stem(arguments.model)}-{report.at:.0f}.json"
        write_whole(folder / name, report.model_dump_json(indent=1).encode())
    else:
        report = asyncio.run(evaluate(cases))
    if arguments.json:
        print_json(report)
    else:
        for case in report.cases:
            for problem in case.problems:
                print(printable(f"✗ {case.module}/{case.id}: {problem}"))
        kind = (
            f"Live run on {report.model}" if report.model else "Offline run (the built-in teacher and scripted replies)"
        )
        passed = sum(case.passed for case in report.cases)
        print(
            f"{kind}: {passed} of {len(report.cases)} cases, "
            f"score {report.score} of {report.max_score} (minimum {report.minimum_score})"
        )
        if report.model:
            _compare(
                sorted(
                    (EvalReport.model_validate_json(f.read_bytes()) for f in folder.glob("*.json")), key=lambda r: r.at
                )
            )
    return int(report.score < report.minimum_score)


def _compare(reports: list[EvalReport]) -> None:
    rows = [
        (
            time.strftime("%Y-%m-%d %H:%M", time.localtime(r.at)),
            r.model,
            r.prompt_version,
            len(r.cases),
            f"{r.pass_rate:.0%}",
            r.tokens,
            r.mean_latency_ms,
        )
        for r in reports
    ]
    print_table(["When", "Model", "Prompt", "Cases", "Passed", "Tokens", "ms a case"], rows)
