"""A reference as text, so that a learner edition can judge answers without the solution."""

import json

from pydantic import TypeAdapter

from codaro_jupyter.checks.reference import BrokenLesson, Reference
from codaro_jupyter.curriculum.check_types import CasesCheck, Check
from codaro_jupyter.i18n import _


def freeze(reference: Reference) -> str:
    # pydantic's own JSON has no NaN or infinity.
    return json.dumps(TypeAdapter(Reference).dump_python(reference, exclude_defaults=True), ensure_ascii=False)


def thaw(check: Check) -> Reference:
    try:
        reference = TypeAdapter(Reference).validate_python(json.loads(check.frozen))
        if isinstance(check, CasesCheck):
            for probe, case in zip(reference.probes, check.cases, strict=True):
                probe.case = case
    except (ValueError, RecursionError):
        raise BrokenLesson(_("its frozen values are damaged, so it must be published again")) from None
    return reference
