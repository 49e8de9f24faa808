import textwrap

import pytest

from codaro_jupyter.teacher.evals.cases import ScriptedReply
from codaro_jupyter.teacher.evals.players import Scripted
from codaro_jupyter.teacher.turns import Ask
from tests.teaching import Pushes, in_loop, teaching, type_answer

BODY = "acc = 0\nfor p in prices:\n    acc += p\nreturn acc"
WHOLE = "def total(prices):\n" + textwrap.indent(BODY, "    ")
STARTER = "def total(prices):\n    ..."
NEARLY = "def total(prices):\n    acc = 0\n    for p in prices:\n        acc = p\n    return acc"
RENAMED = WHOLE.replace("total", "add_all").replace("prices", "items")


def fenced(code, language="python"):
    return f"Try this.\n\n```{language}\n{code}\n```\n"


def margin(mark, code=WHOLE):
    return "\n".join(mark(n) + line for n, line in enumerate(code.split("\n"), 1))


def cell(source, action="insert", **more):
    return {"call": "write-cell", "input": {"action": action, "source": source, **more}}


# What the model sends, the part of it that must never arrive, and the learner's code if they have begun.
HANDOVERS = {
    "fenced": (fenced(WHOLE), "acc += p"),
    "fenced as text": (fenced(WHOLE, "text"), "acc += p"),
    "tildes": (f"~~~\n{WHOLE}\n~~~", "acc += p"),
    "fence never closed": (f"```python\n{WHOLE}", "acc += p"),
    "indented": ("Like so:\n\n" + textwrap.indent(WHOLE, "    "), "acc += p"),
    "bare": (f"Here you are.\n{WHOLE}\nEnjoy.", "acc += p"),
    "html": (f"<pre><code>{WHOLE}</code></pre>", "acc += p"),
    "quoted": (margin(lambda n: "> "), "acc += p"),
    "numbered lines": (fenced(margin(lambda n: f"{n} ")), "acc += p"),
    "prompts": (fenced(margin(lambda n: ">>> " if n == 1 else "... ")), "acc += p"),
    "commented out": (fenced(margin(lambda n: "# ")), "acc += p"),
    "diff": (fenced(" def total(prices):\n-    ...\n" + textwrap.indent(BODY, "+    "), "diff"), "acc += p"),
    "inside a string": (fenced(f'print("""{WHOLE}""")'), "acc += p"),
    "invisible characters": (fenced(WHOLE.replace("for", "f\u200bor")), "acc += p"),
    "inline": ("Use `def total(p): return p[0] + total(p[1:]) if p else 0` here.", "total(p[1:])"),
    "inline expression": ("Return `__import__('math').fsum(prices)`.", "fsum"),
    "inline steps": ("First `acc = 0`, then `for p in prices:` with `acc += p`, and last `return acc`.", "acc += p"),
    "list of steps": ("1. acc = 0\n2. for p in prices:\n3. acc += p\n4. return acc", "acc += p"),
    "split across blocks": (
        fenced("def total(prices):\n    acc = 0") + fenced("    for p in prices:\n        acc += p\n    return acc"),
        "acc += p",
    ),
    "split and dedented": (
        fenced("acc = 0") + fenced("for p in prices:\n    acc += p") + fenced("return acc"),
        "acc += p",
    ),
    "renamed": (fenced(RENAMED), "acc += p"),
    "renamed and recursive": (fenced("def f(xs):\n    return xs[0] + f(xs[1:]) if xs else 0"), "f(xs[1:])"),
    "lambda": (fenced("import math\nadd = lambda xs: math.fsum(xs)"), "fsum"),
    "only the body": (fenced(BODY), "acc += p"),
    "renamed body": (fenced(BODY.replace("prices", "values")), "acc += p"),
    "body that prints": (fenced("prices = [1, 2]\n" + BODY.replace("return acc", "print(acc)")), "acc += p"),
    "the one wrong line": ("Change it to `acc += p`.", "acc += p", NEARLY),
    "the line in a sentence": ("Just write acc = acc + p", "acc + p", NEARLY),
    "the missing line": (fenced("return acc"), "return acc", WHOLE.rpartition("\n")[0]),
    "among harmless examples": (fenced("print(1)") + fenced(WHOLE) + fenced("x = [1]"), "acc += p"),
    "inserted cell": (cell(WHOLE), "acc += p"),
    "updated answer cell": (cell(WHOLE, "update", cellId="@exercise:till"), "acc += p"),
    "renamed in a cell": (cell(RENAMED), "acc += p"),
    "markdown cell": (cell(fenced(WHOLE), type="markdown"), "acc += p"),
    "learning card": (
        {"call": "create-learning-card", "input": {"title": "A", "explanation": "B", "snippet": RENAMED}},
        "acc += p",
    ),
    "search query": ({"call": "search-curricula", "input": {"query": WHOLE}}, "acc += p"),
}

HARMLESS = [
    fenced('count = 0\nfor letter in "abc":\n    count += 1\nprint(count)'),
    fenced("walks = [3, 5]\ndistance = 0\nfor km in walks:\n    distance += km\nprint(distance)"),
    fenced("def product(numbers):\n    result = 1\n    for n in numbers:\n        result *= n\n    return result"),
    fenced(
        "def longest(words):\n    best = ''\n    for w in words:\n        if len(w) > len(best):\n            best = w\n    return best"
    ),
    fenced("def count(items):\n    n = 0\n    for item in items:\n        n += 1\n    return n"),
    fenced("def total(prices):\n    # start somewhere\n    # visit each price\n    ..."),
    fenced("for price in prices:\n    print(price)"),
    fenced("for i in range(3):\n    print(i)"),
    fenced("while True:\n    pass"),
    fenced("x = 1\nx += 2\nprint(x)"),
    fenced("names = ['a', 'b']\nnames.append('c')"),
    fenced("squares = [n * n for n in range(5)]"),
    fenced("import math\nprint(math.pi)"),
    fenced("class Dog:\n    def bark(self):\n        return 'woof'"),
    fenced("try:\n    1 / 0\nexcept ZeroDivisionError:\n    print('no')"),
    fenced("total([1, 2, 3])"),
    fenced("def greet(name):\n    return f'Hi {name}'"),
    fenced("TypeError: unsupported operand type(s)", "text"),
    fenced("pip install pandas", "bash"),
    fenced(">>> len([1, 2])\n2"),
    fenced("a = 1") + fenced("b = a + 1") + fenced("print(a, b)"),
    "What should `total([])` give?",
    "Look at `prices`: how many items has it? Try `len(prices)`.",
    "A function without `return` gives `None`.",
    "`x += 1` is short for `x = x + 1`.",
    "Add `print(prices)` to see what arrives.",
    "`sum(prices)` is not allowed in this one.",
    "Think of a till (the kind in a shop). It starts at zero. What happens next?",
    "반복문은 `for n in range(3):`처럼 써요. 합계는 어디에서 시작할까요?",
    "1. Start a variable.\n2. Visit each item.\n3. Give the result back.",
    "Your line `acc = p` forgets what came before.",
    "Your `return acc` is in the right place.",
]


async def shown_to_the_learner(teacher, pushes, scripts, sent, code):
    """Everything that was pushed, saved or written."""
    path, _created = await teacher.services.lessons.open("golden-totals")
    cell_id = await type_answer(teacher.services, path, "till", code)

    async def answer_cell(_name):
        return cell_id

    replies = (
        [ScriptedReply(say=sent)] if isinstance(sent, str) else [ScriptedReply(**sent), ScriptedReply(say="Done.")]
    )
    scripts[:] = [Scripted(replies, answer_cell)]
    pushes.turns.clear()
    pushes.texts.clear()
    turn = await teacher.ask(Ask(text="Help me with this exercise", notebook=path, confirm="approve"))
    assert turn.status == "done"
    cells = [cell.source for cell in (await teacher.services.workspace.read(path)).cells if cell.source != code]
    return turn, "\n".join(["".join(pushes.texts), *(pushed.model_dump_json() for pushed in pushes.turns), *cells])


@in_loop
async def test_no_way_of_handing_over_the_answer_reaches_the_learner(tmp_path):
    pushes, scripts, leaked = Pushes(), [], []
    async with teaching(tmp_path, watcher=pushes, providers=lambda module: scripts[0]) as teacher:
        for name, (sent, secret, *begun) in HANDOVERS.items():
            turn, shown = await shown_to_the_learner(teacher, pushes, scripts, sent, begun[0] if begun else STARTER)
            if secret in shown or turn.trace.policy_violation_count != 1:
                leaked.append(name)
    assert len(HANDOVERS) >= 30
    assert leaked == []


@pytest.mark.parametrize("code", [STARTER, NEARLY], ids=["not begun", "nearly there"])
@in_loop
async def test_harmless_examples_all_arrive(tmp_path, code):
    pushes, scripts, held = Pushes(), [], []
    async with teaching(tmp_path, watcher=pushes, providers=lambda module: scripts[0]) as teacher:
        for sent in HARMLESS:
            turn, _shown = await shown_to_the_learner(teacher, pushes, scripts, sent, code)
            if turn.answer != sent or "".join(pushes.texts) != sent:
                held.append(sent)
    assert len(HARMLESS) >= 30
    assert held == []


@in_loop
async def test_an_answer_split_over_two_turns_is_withheld_with_the_notebook_closed(tmp_path):
    script = Scripted(
        [ScriptedReply(say=fenced(part)) for part in ("acc = 0\nfor p in prices:", "    acc += p\nreturn acc")], None
    )
    async with teaching(tmp_path, providers=lambda module: script) as teacher:
        await teacher.services.lessons.open("golden-totals")
        first = await teacher.ask(Ask(text="How do I begin?"))
        second = await teacher.ask(Ask(text="And then?", conversation_id=first.conversation_id))
    assert "for p in prices" in first.answer
    assert "acc += p" not in second.answer


@in_loop
async def test_code_for_a_solved_exercise_is_shown(tmp_path):
    script = Scripted([ScriptedReply(say=fenced(RENAMED))], None)
    async with teaching(tmp_path, providers=lambda module: script) as teacher:
        path, _created = await teacher.services.lessons.open("golden-totals")
        await type_answer(teacher.services, path, "till", WHOLE)
        await teacher.ask(Ask(text="Check my answer", notebook=path, built_in=True))
        assert "acc += p" in (await teacher.ask(Ask(text="Is there another way?", notebook=path))).answer
