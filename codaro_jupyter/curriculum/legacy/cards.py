"""The original's sections and assessment variants, as sections and review exercises."""

from dataclasses import dataclass, field

from codaro_jupyter.curriculum.legacy import blocks, checks
from codaro_jupyter.curriculum.legacy.keys import drop, join_lists, join_prose, rename, take_unknown, texts
from codaro_jupyter.curriculum.legacy.prose import Keys, lines, listed, markdown, plain
from codaro_jupyter.curriculum.model import Exercise, Predict, Review, Section
from codaro_jupyter.curriculum.yaml_files import validate_data
from codaro_jupyter.markup import paragraphs
from codaro_jupyter.paths import numbered

BLANK = "___"
MAX_TITLE = 300


@dataclass
class Cards:
    """Translates the cards of one lesson, and gathers what they add to the lesson as a whole."""

    file: str
    original: bool
    """The lesson is the original's through and through, and not one of ours with an old key or two."""
    outcomes: list[str]
    review: list[Keys] = field(default_factory=list)
    packages: list[str] = field(default_factory=list)
    _ids: set[str] = field(default_factory=set)

    def section(self, old: object, position: int) -> object:
        if not isinstance(old, dict):
            return self.section({"explanation": old}, position) if self.original else old
        section, place = dict(old), f"{self.file}: sections[{position}]"
        rename(section, "title", "name")
        join_prose(section, "goal", "study", "objective")
        join_prose(section, "why", "benefit", "value")
        join_prose(section, "explanation", "description", "content")
        drop(section, "structuredPrimary", "assessmentMode", "unseen")
        if isinstance(snippet := section.get("snippet"), dict) and (keys := {"code", "content", "text"} & set(snippet)):
            section["snippet"] = snippet[min(keys)]
        if self.original:
            section["snippet"] = lines(section.get("snippet"))
        variations = self._exercise(section, place)
        extra = listed(section.pop("blocks", None))
        reflection = section.pop("reflection", None)
        if self.original:
            extra = [*extra, take_unknown(section, Section, "blocks", "reflection", "points")]
            _as_markdown(section, "subtitle", "goal", "why", "explanation")
            section["tips"] = [markdown(tip) for tip in texts(listed(section.get("tips")))]
        _add_blocks(section, extra, reflection)
        if self.original:
            section["id"] = self._unique(plain(section.get("id"))[:200] or f"section-{position + 1}")
            title = plain(section.get("title")) or section.pop("subtitle", "") or section["id"]
            section["title"] = title[:MAX_TITLE]
            if title[MAX_TITLE:]:
                section["explanation"] = paragraphs(title, section.get("explanation", ""))
        for number, variation in enumerate(variations, 1):
            card = {"id": f"{plain(section.get('id'))}-variation-{number}", "title": section.get("title")}
            own_check = isinstance(variation, dict) and "check" in variation
            card |= {"exercise": variation, "check": None if own_check else old.get("check")}
            self._add_review(card, f"{place}.exercise.variations[{number - 1}]")
        return section

    def add_assessment(self, assessment: Keys) -> None:
        for group in [key for key in assessment if "variant" in str(key).lower()]:
            for position, variant in enumerate(listed(assessment.get(group))):
                if not variant:
                    continue
                old = variant if isinstance(variant, dict) else {"exercise": variant}
                card = {"title": plain(old.get("title")), "exercise": old.get("exercise"), "check": old.get("check")}
                card["id"] = plain(old.get("id")) or f"{group}-{position + 1}"
                named = texts(listed(old.get("outcomeIds")))
                card["outcome"] = next((id_ for id_ in named if id_ in self.outcomes or not self.outcomes), None)
                place = f"{self.file}: assessment.{group}[{position}]"
                card["exercise"] = card["exercise"] or {}
                if not (card["check"] or self.original):
                    raise checks.missing("check", place)
                exercise = self._add_review(card, place)["exercise"]
                context = (markdown(old.get(key)) for key in ("subtitle", "goal", "why", "explanation"))
                exercise["prompt"] = paragraphs(*context, plain(exercise["prompt"]))
                exercise["hints"] = texts([*listed(exercise.get("hints")), *map(markdown, listed(old.get("tips")))])

    def _add_review(self, card: Keys, place: str) -> Keys:
        self._exercise(card, place)
        card["id"] = self._unique(card["id"])
        validate_data(Review, card, place)  # The file has no `review` key for an error's line to be found under.
        self.review.append(card)
        return card

    def _unique(self, id_: str) -> str:
        id_ = next(name for name in numbered(id_) if name not in self._ids)
        self._ids.add(id_)
        return id_

    def _exercise(self, card: Keys, place: str) -> list[object]:
        """Translates the card's exercise and check in place, and gives the exercise's variations."""
        old = card.get("exercise")
        if self.original and old is not None and not isinstance(old, dict):
            old = old[0] if isinstance(old, list) and len(old) == 1 and isinstance(old[0], dict) else lines(old)
        if not isinstance(old, dict | str):
            if self.original and checks.is_old(card.get("check")) and old is None:
                card["exercise"] = {"starterCode": card.get("snippet")}
                return self._exercise(card, place)
            return []
        exercise = card["exercise"] = dict(old) if isinstance(old, dict) else {"prompt": old}
        rename(exercise, "starterCode", "starter", "template", "content")
        rename(exercise, "solution", "answer", "code")
        rename(exercise, "check", "checkConfig")
        join_lists(exercise, "hints", "tips")
        drop(exercise, "parameterization")
        if self.original and not isinstance(exercise.get("predict"), dict | None):
            exercise["predict"] = {"prompt": plain(exercise["predict"])}
        if isinstance(predict := exercise.get("predict"), dict):
            exercise["predict"] = predict = dict(predict)
            rename(predict, "prompt", "question")
            drop(predict, "expectedShape", "expectedDtype", "expectedValue", "expectedError")
            drop(predict, "shape", "dtype", "type", "value", "result", "error", "errorClass")
            if self.original:
                take_unknown(predict, Predict)
        variations = listed(exercise.pop("variations", None))
        if self.original:
            exercise |= {key: lines(exercise.get(key)) for key in ("starterCode", "solution")}
            if not isinstance(card.get("check"), dict | str | None):
                card["check"] = {"resultCheck": card["check"]}
        if self.original or not card.get("check") or checks.is_old(exercise.get("check")):
            inner = exercise.pop("check", None)
            card["check"] = card.get("check") or inner
        if checks.is_old(card["check"]) or (self.original and not card["check"]):
            self._check(card, exercise, place)
        if self.original:
            unknown = take_unknown(exercise, Exercise)
            exercise["prompt"] = markdown(exercise.get("prompt"))
            if any(unknown.values()):  # Folded, since it may be an answer.
                exercise["after"] = [
                    *listed(exercise.get("after")),
                    {"text": blocks.folded("", blocks.rendered(unknown))},
                ]
            exercise["hints"] = [markdown(hint) for hint in texts(listed(exercise.get("hints")))]
            if exercise.get("difficulty") not in ("easy", "medium", "hard"):
                drop(exercise, "difficulty")
        return variations

    def _check(self, card: Keys, exercise: Keys, place: str) -> None:
        translated = checks.translate(card["check"] or "", f"{place}.check", original=self.original)
        card["check"] = translated.check
        self.packages += translated.packages
        if translated.seed:
            exercise["seed"] = translated.seed
        # A starter with blanks in it is no solution: shown as one it would mislead, and run as one it would raise.
        starter = plain(exercise.get("starterCode"))
        exercise["solution"] = exercise.get("solution") or translated.solution or ("" if BLANK in starter else starter)


def _as_markdown(keys: Keys, *names: str) -> None:
    keys.update({name: markdown(keys[name]) for name in names if name in keys})


def _add_blocks(section: Keys, old: list[object], reflection: object) -> None:
    first = old[0] if old else None
    if not section.get("title") and isinstance(first, dict) and blocks.type_of(first) in blocks.HEADERS:
        first = dict(first)
        section["title"] = f"{plain(first.pop('emoji', None))} {plain(first.pop('title', None))}".strip()
        if not section.get("subtitle"):
            section["subtitle"] = markdown(first.pop("subtitle", None))
        old = [first, *old[1:]]
    if isinstance(exercise := section.get("exercise"), dict):
        if answers := [block for block in old if blocks.type_of(block) == "expansion"]:
            exercise["after"] = [*listed(exercise.get("after")), *blocks.passages(answers)]
        old = [block for block in old if blocks.type_of(block) != "expansion"]
    passages = blocks.passages(old)
    if reflection:
        asked = reflection if isinstance(reflection, dict) else {"prompt": reflection}
        keywords = markdown(asked.get("expectedKeywords"))
        question = blocks.rendered({"type": "note", "content": f"💭 {plain(asked.get('prompt'))}"})
        passages += [{"text": paragraphs(question, keywords and blocks.folded("🔑", keywords)), "code": ""}]
    if passages:
        # Search and the teacher read a section's explanation, so that is where as much as possible goes.
        section["explanation"] = paragraphs(plain(section.get("explanation")), passages[0]["text"])
        passages[0]["text"] = ""
        section["examples"] = [*listed(section.get("examples")), *(p for p in passages if any(p.values()))]
