"""A sheet as a workbook whose calculated columns are live formulas.

A spreadsheet takes an empty cell for a zero. So inside a formula a missing value is NA(), which spreads through
arithmetic just as ours does, and the cell as a whole turns it back into an empty text.
"""

import io
from decimal import Decimal
from itertools import groupby

from xlsxwriter import Workbook  # type: ignore[import-untyped]
from xlsxwriter.utility import xl_col_to_name  # type: ignore[import-untyped]

from codaro_jupyter.classroom.sheets.checking import Checked, about, check, round_places, type_of
from codaro_jupyter.classroom.sheets.formulas import Call, Cell, Chain, Constant, Node, is_comparison, rests_on_cells
from codaro_jupyter.classroom.sheets.layout import AggregateColumn, Column, ComputedColumn, LatePenalty, LetterGrade
from codaro_jupyter.classroom.sheets.numbers import DAY, SURE_PLACES, day_number, plain, written
from codaro_jupyter.classroom.sheets.records import Grades
from codaro_jupyter.errors import InputError
from codaro_jupyter.i18n import _

LONGEST_FORMULA = 8192
"""Excel's limit."""
_ROW = "\0"
"""Stands for the row's number. The grammar lets no text hold it, and `_quoted` drops it from a letter."""


def _quoted(text: str) -> str:
    return '"' + text.replace(_ROW, "").replace('"', '""') + '"'


def _sure(number: str) -> str:
    return f"ROUND({number},{SURE_PLACES})"


class _Formulas:
    def __init__(self, checked: Checked) -> None:
        self._checked = checked
        self._places = {column.key: place for place, column in enumerate(checked.columns)}

    def of(self, column: Column) -> str | None:
        match column:
            case AggregateColumn():
                body = self._aggregate(column)
            case ComputedColumn(rule=LatePenalty() as late):
                body = self._late(late)
            case ComputedColumn(rule=LetterGrade() as letters):
                *upper, lowest = letters.descending()
                score = self._cell(letters.score)
                steps = "".join(f"IF({score}>={written(band.at_least)},{_quoted(band.letter)}," for band in upper)
                return f'=IF({score}="","",{steps}{_quoted(lowest.letter)}{")" * len(upper)})'
            case _ if column.key in self._checked.formulas:
                body = self._node(self._checked.formulas[column.key])
            case _:
                return None
        if self._checked.types[column.key] == "number":
            body = f"ROUND({_sure(body)},{column.decimals})"
        return f'=IFERROR({body},"")'

    def _cell(self, key: str) -> str:
        return f"{xl_col_to_name(self._places[key])}{_ROW}"

    def _needed(self, key: str) -> str:
        return f'IF({self._cell(key)}="",NA(),{self._cell(key)})'

    def _cells(self, keys: list[str]) -> str:
        """Neighbours as a range."""
        places = enumerate(sorted(self._places[key] for key in keys))
        runs = [[place for _i, place in run] for _gap, run in groupby(places, lambda pair: pair[1] - pair[0])]
        return ",".join(":".join(xl_col_to_name(end) + _ROW for end in sorted({run[0], run[-1]})) for run in runs)

    def _aggregate(self, column: AggregateColumn) -> str:
        cells = self._cells(column.of)
        count, together = f"COUNT({cells})", f"({cells})" if "," in cells else cells
        dropped = "".join(f"-IF({count}>{n},SMALL({together},{n}),0)" for n in range(1, column.drop_lowest + 1))
        divisor = f"/MAX({count}-{column.drop_lowest},1)" if column.function == "mean" else ""
        return f"IF({count}=0,NA(),(SUM({cells}){dropped}){divisor})"

    def _late(self, late: LatePenalty) -> str:
        handed, due, earned = self._cell(late.submitted), self._cell(late.due), f"MAX({self._cell(late.score)},0)"
        seconds = f"ROUND(({handed}-{due})*{DAY},0)-{late.grace_hours * 3600}"
        days = f"IF(COUNT({handed},{due})<2,0,ROUNDUP(MAX({seconds},0)/{DAY},0))"
        off = f"MIN({days}*{written(late.per_day)},{written(late.at_most)})"
        return f"{self._needed(late.score)}-" + (
            f"{earned}*{off}/100" if late.unit == "percent" else f"MIN({off},{earned})"
        )

    def _test(self, node: Node) -> str:
        if not (isinstance(node, Chain) and is_comparison(node)):
            return f"{_sure(self._node(node))}<>0"
        (sign, other), left = node.rest[0], self._node(node.first)
        if type_of(node.first, self._checked.types) == "text":
            same = f"EXACT(LOWER({left}),LOWER({self._node(other)}))"
            return same if sign == "=" else f"NOT({same})"
        return f"{_sure(f'{left}-{self._node(other)}')}{sign}0"

    def _node(self, node: Node) -> str:
        match node:
            case Constant(value=Decimal() as number):
                return plain(number)
            case Constant():
                return _quoted(str(node.value)) if node.value else "NA()"
            case Cell():
                return self._needed(node.key)
            case Chain() if is_comparison(node):
                return f"IF({self._test(node)},1,0)"
            case Chain():
                return f"({self._node(node.first)}{''.join(sign + self._node(operand) for sign, operand in node.rest)})"
            case Call(name="IF", arguments=(test, yes, no)):
                return f"IF({self._test(test)},{self._node(yes)},{self._node(no)})"
            case Call(name="ROUND"):
                return f"ROUND({_sure(self._node(node.arguments[0]))},{round_places(node)})"
        cells = self._cells([argument.key for argument in node.arguments if isinstance(argument, Cell)])
        worked = [self._node(argument) for argument in node.arguments if not isinstance(argument, Cell)]
        call = f"{node.name}({','.join(filter(None, [cells, *worked]))})"
        return f"IF(COUNT({cells})=0,NA(),{call})" if rests_on_cells(node) else call


def workbook(grades: Grades) -> bytes:
    checked, table, file = check(grades.layout), grades.table, io.BytesIO()
    translator, formulas = _Formulas(checked), []
    for column in checked.columns:
        formulas.append(formula := translator.of(column))
        if formula and len(formula.replace(_ROW, str(len(table.rows) + 1))) > LONGEST_FORMULA:
            with about(column):
                raise InputError(_("It is too long for Excel. Split it, or put the columns that it uses side by side."))
    with Workbook(file, {"in_memory": True}) as book:
        page = book.add_worksheet(_("Grades"))
        head = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "bottom": 1})
        dates = book.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        page.freeze_panes(1, 1)
        for place, (heading, formula) in enumerate(zip(table.headings, formulas, strict=True)):
            style = dates if heading.type == "date" else None
            page.set_column(place, place, 14 if heading.type == "number" else 20, style)
            page.write_string(0, place, f"{heading.label} (UTC)" if style else heading.label, head)
            for number, row in enumerate(table.rows, 1):
                text = row.cells[place]
                is_text = not text or heading.type == "text"
                value = text if is_text else float(day_number(int(text))) if style else float(text)
                if formula:
                    page.write_formula(number, place, formula.replace(_ROW, str(number + 1)), style, value)
                elif text:
                    (page.write_string if is_text else page.write_number)(number, place, value, style)
    return file.getvalue()
