import os
import sys
import time
from contextlib import ExitStack

import pytest

from codaro_jupyter.sandbox.jobs import JobEnded, Step
from codaro_jupyter.sandbox.pool import Sandbox

WORK = "import time\nstart = time.process_time()\nwhile time.process_time() - start < 0.15: pass"


@pytest.fixture
def one_core():
    if sys.platform != "linux":
        pytest.skip("needs processor affinity")
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(before)])
    yield
    os.sched_setaffinity(0, before)


@pytest.mark.parametrize("fork", [True, False])
def test_time_spent_waiting_for_a_core_is_not_the_jobs(one_core, fork):
    with Sandbox(fork=fork) as sandbox, ExitStack() as stack:
        job, *crowd = (stack.enter_context(sandbox.job()) for _ in range(7))
        for other in crowd:
            next(other.run_all([Step("", "x"), Step("while True: pass", "x")], time.monotonic() + 60))
        assert not job.run(Step(WORK, "x"), time.monotonic() + 0.5).error


@pytest.mark.parametrize("source", ["while True: pass", "import time; time.sleep(100)"])
def test_a_jobs_own_time_still_runs_out(checker, source):
    with checker.sandbox.job() as job, pytest.raises(JobEnded) as ended:
        job.run(Step(source, "x"), time.monotonic() + 0.1)
    assert ended.value.timed_out


def test_time_that_the_parent_took_is_not_the_jobs(checker):
    with checker.sandbox.job() as job:
        deadline = time.monotonic() + 0.3
        time.sleep(0.4)
        assert not job.run(Step("import time; time.sleep(0.02)", "x"), deadline).error
