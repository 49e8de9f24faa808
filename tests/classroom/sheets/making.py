"""Layouts and classes for tests, made in memory."""

from codaro_jupyter.classroom.records import ClassInfo, ClassMember
from codaro_jupyter.classroom.sheets.class_data import ClassData
from codaro_jupyter.classroom.sheets.layout import SheetLayout
from codaro_jupyter.classroom.sheets.records import Grades
from codaro_jupyter.classroom.sheets.tables import table_of
from codaro_jupyter.classroom.views import ClassScores


def column(kind, key, **fields):
    return {"kind": kind, "key": key, "label": key, **fields}


def class_of(members, assignments=(), lessons=(), scores=()):
    info = ClassInfo(id="c", name="C")
    return ClassData(
        ClassScores(info=info, members=members, assignments=assignments, lessons=lessons, scores=scores, solved={})
    )


def people(count):
    return [ClassMember(learner=str(n), name=f"Learner {n:02}", login=f"learner{n}") for n in range(count)]


def grades_of(columns, data, typed):
    """`typed` has a list of values for each typed-in column."""
    layout = SheetLayout(columns=columns)
    texts = {key: {str(n): str(v) for n, v in enumerate(values) if v is not None} for key, values in typed.items()}
    return Grades(name="G", layout=layout, policy=None, members=data.members, table=table_of(layout, data, texts))


def random_formula(rng, keys, depth=3):
    """Of numbers, with every operator and function."""

    def part():
        return random_formula(rng, keys, depth - 1)

    match rng.randrange(9) if depth else rng.randrange(3):
        case 0:
            return rng.choice(["0", "1", "3", "0.1", "2.5", "30%", "100", "7"])
        case 1 | 2:
            return f"[{rng.choice(keys)}]"
        case 3 | 4:
            return f"({part()} {rng.choice('+-*/')} {part()} {rng.choice('+-')} {part()})"
        case 5:
            span = f"[{rng.choice(keys)}]:[{rng.choice(keys)}]"
            arguments = rng.sample([span, part(), f"[{rng.choice(keys)}]"], rng.randint(1, 3))
            return f"{rng.choice(['SUM', 'average', 'MIN', 'MAX'])}({', '.join(arguments)})"
        case 6:
            return f"ROUND({part()}, {rng.randint(-1, 2)})"
        case 7:
            return f"IF({part()} {rng.choice(['=', '<>', '<', '<=', '>', '>='])} {part()}, {part()}, {part()})"
    return f"(-{part()})"
