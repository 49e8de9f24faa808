"""The catalog's lessons at one moment, arranged for look-up."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from codaro_jupyter.curriculum.summary import LessonInfo
from codaro_jupyter.curriculum.taxonomy import Taxonomy


class Library:
    def __init__(
        self,
        lessons: Iterable[LessonInfo],
        taxonomy: Taxonomy,
        digests: Mapping[str, str] = {},
        added: Collection[str] = (),
    ) -> None:
        self.taxonomy = taxonomy
        self.digests = digests
        """Of each lesson's search text."""
        self.added = added
        """The ids of lessons that are not bundled."""
        domains = {id_: place for place, id_ in enumerate(taxonomy.domains)}
        outcomes = {id_: place for place, id_ in enumerate(taxonomy.outcomes)}
        # Lessons that the taxonomy lists keep its order, which may go back and forth between domains.
        listed = {id_: place for place, id_ in enumerate(taxonomy.lessons)}

        def teaching_order(info: LessonInfo) -> tuple[int, bool, int]:
            if info.id in listed:
                return len(domains), False, listed[info.id]
            first = next((outcomes[id_] for id_ in info.outcomes if id_ in outcomes), len(outcomes))
            return domains.get(info.domain or "", len(domains)), info.project, first

        self.lessons = {info.id: info for info in sorted(lessons, key=teaching_order)}
        self.place = {id_: place for place, id_ in enumerate(self.lessons)}
        self._teaching: dict[str, list[LessonInfo]] = defaultdict(list)
        self._in_domain: dict[str | None, list[LessonInfo]] = defaultdict(list)
        for info in self.lessons.values():
            self._in_domain[info.domain].append(info)
            for outcome in info.outcomes:
                self._teaching[outcome].append(info)

    def teaching(self, outcome: str) -> list[LessonInfo]:
        return self._teaching.get(outcome, [])

    def in_domain(self, domain_id: str) -> list[LessonInfo]:
        """Its own lessons, and the first for each outcome that it shares with another domain. Projects come last."""
        domain = self.taxonomy.domains.get(domain_id)
        shared = [info for outcome in (domain.outcomes if domain else []) for info in self.teaching(outcome)[:1]]
        lessons = {info.id: info for info in shared + self._in_domain.get(domain_id, [])}
        return sorted(lessons.values(), key=lambda info: info.project)

    def needs(self, info: LessonInfo) -> list[str]:
        """The outcomes to learn first: those that the lesson names, and those that the taxonomy puts before its own."""
        known = [self.taxonomy.outcomes[id_] for id_ in info.outcomes if id_ in self.taxonomy.outcomes]
        implied = [id_ for outcome in known for id_ in outcome.prerequisites if id_ not in info.outcomes]
        return list(dict.fromkeys(info.prerequisites + implied))
