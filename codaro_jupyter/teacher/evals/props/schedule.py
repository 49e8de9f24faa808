"""A learner with a plan of three lessons."""

from codaro_jupyter.store.events import PlanChosen
from codaro_jupyter.tools.services import Services

LESSONS = ["first-steps", "numbers", "strings"]


async def prepare(services: Services) -> None:
    services.record.add(PlanChosen(goal="Python basics", lessons=LESSONS, reasons=[""] * len(LESSONS)))
