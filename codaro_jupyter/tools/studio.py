"""The Author view's work: start, import, verify and publish lessons that are written as notebooks."""

import asyncio
from pathlib import Path, PurePosixPath

from codaro_jupyter.authoring.author_writing import author_notebook, starter_notebook
from codaro_jupyter.authoring.edition import learner_edition
from codaro_jupyter.authoring.findings import AuthorFinding, Verification, verification
from codaro_jupyter.authoring.manuscript import Manuscript
from codaro_jupyter.authoring.outline import slug
from codaro_jupyter.authoring.publishing import LessonClash, own_folder, publication
from codaro_jupyter.authoring.revising import Reviser, Revision
from codaro_jupyter.authoring.saving import lay_author_files
from codaro_jupyter.authoring.source import Data
from codaro_jupyter.authoring.yaml_text import lesson_yaml
from codaro_jupyter.curriculum.catalog import published_folder
from codaro_jupyter.curriculum.notebook import notebook_bytes
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _
from codaro_jupyter.markup import code_span
from codaro_jupyter.paths import numbered, write_whole
from codaro_jupyter.schema import Model
from codaro_jupyter.tools.services import Services
from codaro_jupyter.workspace.environment import kernel_for_lessons
from codaro_jupyter.workspace.files import set_kernel

DRAFTS = "drafts"
MAX_TITLE = 200


class PublishOrder(Model):
    folder: str | None = None
    """One of the configured folders, or a folder under the server's root. None for this server's own Library."""
    edition: bool = False
    consent: str | None = None


class PublishedLesson(Model):
    id: str
    path: str
    edition: bool
    in_library: bool
    backup: str | None
    revision: Revision
    """Writes the ids into the notebook, so that renaming a heading does not part learners from their answers."""


class PublishOutcome(Model):
    """With neither `clash` nor `published`, the lesson was refused for the problems in `verification`."""

    verification: Verification
    clash: LessonClash | None = None
    published: PublishedLesson | None = None


class Studio:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._workspace, self._catalog = services.workspace, services.catalog
        self._writing = asyncio.Lock()

    async def start(self, title: str) -> str:
        """The path of a new author notebook, whose id no lesson has."""
        if not 0 < len(title := " ".join(title.split())) <= MAX_TITLE:
            raise InputError(_("Give the lesson a title of at most {n} characters.", n=MAX_TITLE))

        def write() -> str:
            self._catalog.refresh()
            names = numbered(slug(title) or "lesson")
            name = next(n for n in names if not self._catalog.info(n) and self._is_free(f"{DRAFTS}/{n}.ipynb"))
            return self._write(f"{DRAFTS}/{name}.ipynb", starter_notebook(name, title))

        async with self._writing:
            return await asyncio.to_thread(write)

    async def adopt(self, manuscript: Manuscript) -> str:
        """The path of an author notebook made from another tool's. It is beside that one, and so beside its data."""

        def write() -> str:
            path = PurePosixPath(self._workspace.relative(manuscript.file))
            names = (str(path.with_stem(stem)) for stem in numbered(f"{path.stem}-lesson"))
            lay_author_files(manuscript.lesson, manuscript.file.parent)
            document = author_notebook(manuscript.lesson, manuscript.imported.yaml)
            return self._write(next(filter(self._is_free, names)), document)

        async with self._writing:
            return await asyncio.to_thread(write)

    def _is_free(self, path: str) -> bool:
        return not self._workspace.file(path).exists() and not self._workspace.is_open(path)

    def _write(self, path: str, document: Data) -> str:
        set_kernel(document, kernel_for_lessons(self._workspace.root))
        write_whole(self._workspace.file(path), notebook_bytes(document))
        return path

    async def verify(self, manuscript: Manuscript, mutants: bool = True) -> Verification:
        """In the interpreter of the notebook's kernel."""
        path = self._workspace.relative(manuscript.file)
        if missing := await self._workspace.missing(path, manuscript.lesson.meta.packages):
            message = _(
                "The notebook's kernel lacks {names}. Install that there, or choose Preview as learner and then Prepare.",
                names=", ".join(map(code_span, missing)),
            )
            finding = AuthorFinding(severity="problem", place="meta", message=message)
            return Verification(digest=manuscript.digest, sound=False, findings=[finding])
        checker = await self._workspace.checker(path)
        return await asyncio.to_thread(
            lambda: verification(manuscript, checker, self._catalog.taxonomy, mutants=mutants)
        )

    async def publish(self, manuscript: Manuscript, order: PublishOrder) -> PublishOutcome:
        lesson, yaml, folder = manuscript.lesson, manuscript.imported.yaml, self._folder(order.folder)
        if lesson.meta.id.startswith(tuple(self._services.lessons.sources)):
            raise InputError(
                _("The id {id} is kept for another use. Give the lesson one with no /.", id=lesson.meta.id)
            )
        reviser = Reviser(manuscript)
        outcome = PublishOutcome(verification=await self.verify(manuscript, mutants=False))
        if not outcome.verification.sound:
            return outcome
        if order.edition:
            checker = await self._workspace.checker(self._workspace.relative(manuscript.file))
            lesson = await asyncio.to_thread(learner_edition, lesson, checker)
            yaml = lesson_yaml(lesson)

        def write() -> None:
            planned = publication(lesson, yaml, folder, self._catalog)
            if planned.clash and planned.clash.consent != order.consent:
                outcome.clash = planned.clash
                return
            reviser.fix_ids()
            revision, _fixed = reviser.finish()
            backup = planned.write(self._services.settings.data_path / "replaced")
            self._catalog.refresh()
            info = self._catalog.info(lesson.meta.id)
            outcome.published = PublishedLesson(
                id=lesson.meta.id,
                path=self._named(planned.target),
                edition=order.edition,
                in_library=info is not None and info.path.resolve() == planned.target,
                backup=backup and self._named(backup),
                revision=revision,
            )

        async with self._writing:
            await asyncio.to_thread(write)
        return outcome

    def _folder(self, name: str | None) -> Path:
        settings = self._services.settings
        if name is None:
            return published_folder(settings).resolve()
        if name in settings.curricula:
            return Path(name).expanduser().resolve()
        return own_folder(self._workspace.root, name, self._catalog)

    def _named(self, file: Path) -> str:
        return self._workspace.relative(file) if file.is_relative_to(self._workspace.root) else str(file)
