"""That learner, who approved a schedule a week ago and has done none of it."""

from datetime import UTC, datetime, timedelta

from codaro_jupyter.learner.schedule.constraints import StudyConstraints, zone_named
from codaro_jupyter.learner.schedule.scheduler import Situation
from codaro_jupyter.teacher.evals.props import schedule
from codaro_jupyter.tools.schedule import scheduler_of
from codaro_jupyter.tools.services import Services


async def prepare(services: Services) -> None:
    await schedule.prepare(services)
    scheduler, then = scheduler_of(services), Situation(zone_named("UTC"), datetime.now(UTC) - timedelta(weeks=1))
    scheduler.approve(scheduler.propose(StudyConstraints(), then).id, then.now)
