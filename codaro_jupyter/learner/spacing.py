"""When each outcome should be seen again, by FSRS."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from fsrs import Card, Rating, Scheduler

from codaro_jupyter.learner.evidence import ExerciseRecord

MAX_INTERVAL_DAYS = 365
LATEST = 2**36
"""Seconds since the epoch. A damaged time beyond it is no date."""


@dataclass(frozen=True, order=True)
class DueReview:
    day: date
    """In this machine's time zone. It is in the past when the review is overdue."""
    outcome: str


def _day(moment: datetime) -> date:
    return moment.astimezone().date()


def _rating(before: ExerciseRecord) -> Rating:
    if before.solution_shown:
        return Rating.Again
    return Rating.Hard if before.hints or before.wrong_answers else Rating.Good


class ReviewSchedule:
    """An outcome enters with its first pass. A review that is failed, or not done, stays due."""

    def __init__(self) -> None:
        self._scheduler = Scheduler(
            learning_steps=(), relearning_steps=(), maximum_interval=MAX_INTERVAL_DAYS, enable_fuzzing=False
        )
        self._cards: dict[str, Card] = {}

    def passed(self, outcome: str, at: float, before: ExerciseRecord) -> None:
        if not 0 <= at < LATEST:
            return
        moment = datetime.fromtimestamp(at, UTC)
        card = self._cards.get(outcome) or Card(card_id=0, due=moment)
        # More passes in the same sitting say nothing about forgetting.
        if card.last_review and (moment - card.last_review).days < 1 and _day(moment) < _day(card.due):
            return
        self._cards[outcome], _log = self._scheduler.review_card(card, _rating(before), moment)

    def upcoming(self) -> list[DueReview]:
        """The next review of every outcome, the earliest first."""
        return sorted(DueReview(_day(card.due), outcome) for outcome, card in list(self._cards.items()))

    def due(self, by: date) -> list[DueReview]:
        return [review for review in self.upcoming() if review.day <= by]
