"""Every sentence that the product can show. `python -m tests.sentences` brings the Korean catalog in line with them."""

import ast
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
KOREAN = ROOT / "codaro_jupyter/locale/ko.po"
_IN_TYPESCRIPT = re.compile(r"""\b__\(\s*(['"])((?:\\.|(?!\1).)*)\1""")
_SENTENCES_TAKEN = {"_": 1, "N_": 1, "ngettext": 2}


def in_python(source):
    """Babel's own extractor reads tokens, and misses a call that stands in another's arguments or in an f-string."""
    marked = [
        argument
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name)
        for argument in call.args[: _SENTENCES_TAKEN.get(call.func.id, 0)]
    ]
    literals = [node for argument in marked for node in _branches(argument) if isinstance(node, ast.Constant)]
    return [node.value for node in sorted(literals, key=lambda node: (node.lineno, node.col_offset))]


def _branches(node):
    return [*_branches(node.body), *_branches(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def sentences():
    """Each with the file that it first stands in. A plural counts as two sentences."""
    found = {}
    for path in sorted(ROOT.glob("codaro_jupyter/**/*.py")):
        for text in in_python(path.read_text("utf-8")):
            found.setdefault(text, path)
    for path in sorted(ROOT.glob("labextension/src/**/*.ts*")):
        for _quote, text in _IN_TYPESCRIPT.findall(path.read_text("utf-8")):
            found.setdefault(re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else m[1], text), path)
    return found


if __name__ == "__main__":
    with KOREAN.open("rb") as file:
        old = read_po(file)
    new = Catalog("ko", header_comment="# Model-translated.", project="codaro-jupyter", fuzzy=False)
    new.creation_date = new.revision_date = old.creation_date
    for text, path in sentences().items():
        new.add(text, old[text].string if text in old else "", [(path.relative_to(ROOT).as_posix(), 0)]).flags.clear()
    with KOREAN.open("wb") as file:
        write_po(file, new, width=0, include_lineno=False)
    print(sum(not message.string for message in new), "sentences have no Korean yet")
