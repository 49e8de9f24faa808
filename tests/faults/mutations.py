"""Small, random damage to a valid file."""

import copy
import json

from codaro_jupyter.curriculum.yaml_files import parse_yaml

VALUES = [
    *(
        None,
        True,
        0,
        -1,
        1.5,
        1e308,
        10**400,
        float("nan"),
        "",
        " ",
        "\n",
        "\0",
        "\ud83d",
        "²",
        "{x}",
        "../a",
        "a" * 400,
    ),
    *("(", "lambda: 0", "return", "# %%", "%%time", "-" * 5000 + "1", "1" + "+1" * 3000, "9" * 5000, "a." * 900 + "a"),
    *([], [None], [[]], [1, "a"], [{}], {}, {"a": None}, {"type": []}, {"type": "cases"}, {"path": "a\0"}),
]
PIECES = [
    *(
        "\n",
        "\r",
        "\t",
        "\0",
        "\x0c",
        "\x85",
        "\u2028",
        "\ufeff",
        "\xa0",
        " ",
        "    ",
        ":",
        "- ",
        "? ",
        "#",
        "'",
        '"',
        '"""',
    ),
    *(
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        ",",
        ";",
        "\\",
        "```",
        "$",
        "$*",
        "!",
        "%",
        "&a ",
        "*a",
        "<<: ",
        "---\n",
        "%YAML 1.3\n---\n",
    ),
    *(
        "!!binary ",
        "!!set ",
        "!!omap ",
        "!!int ",
        "!!float ",
        "!!bool ",
        "!!pairs ",
        "0x",
        "0o",
        "1_",
        "._",
        '"\\ud83d"',
        '"\\U00110000"',
    ),
    *("\n### BEGIN SOLUTION\n", "\n### END SOLUTION\n", "\n### BEGIN HIDDEN TESTS\n", "\n### END HIDDEN TESTS\n"),
    *(
        "\n### AUTOTEST ",
        "\n# BEGIN QUESTION\n",
        "\n# END TESTS\n",
        " # SOLUTION",
        " # SEED",
        "\n#| ",
        "\n## ",
        "\n# ",
        "\nassert ",
    ),
    *(
        "\n#### Your turn\n",
        "\n=== BEGIN MARK SCHEME ===\n",
        "![](",
        "attachment:",
        "\nimport ",
        "open('",
        "\npoints: ",
    ),
]


def damaged_text(text, rng):
    lines = text.splitlines(keepends=True) or [""]
    one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    at = rng.choice([rng.randint(0, len(lines[one])), lines[one].find(": ") + 2, 0])
    lines[one] = rng.choice(
        [
            *[lines[one][:at] + rng.choice(PIECES) + lines[one][at:]] * 3,
            lines[one][:at] + rng.choice(PIECES) + "\n",
            lines[one][:at] + lines[one][at + rng.randint(1, 9) :],
            lines[one] + lines[other],
            "",
        ]
    )
    return "".join(lines)


def _places(data):
    for key, value in enumerate(data) if isinstance(data, list) else data.items() if isinstance(data, dict) else ():
        yield data, key
        yield from _places(value)


def damaged_data(data, rng):
    places = list(_places(data))
    (holder, key), (other, other_key) = rng.choice(places), rng.choice(places)
    texts = [place for place in places if isinstance(place[0][place[1]], str)]
    sources = [(h, k) for h, k in texts if k == "source" or "\n" in h[k]] or texts
    match rng.randrange(7):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(other[other_key])
        case 2 if isinstance(holder, dict):
            holder[str(other_key)] = copy.deepcopy(rng.choice([other[other_key], *VALUES]))
        case 3 | 4 if sources:
            holder, key = rng.choice(sources)
            holder[key] = rng.choice([damaged_text(holder[key], rng)] * 40 + [v for v in VALUES if isinstance(v, str)])
        case _:
            holder[key] = copy.deepcopy(rng.choice(VALUES))


def damaged(name, text, rng):
    if name.endswith((".csv", ".py")) or (name.endswith(".yaml") and rng.randrange(3) == 0):
        for _step in range(rng.randint(1, 3)):
            text = damaged_text(text, rng)
        return text.encode()
    data = json.loads(text if text.startswith("{") else json.dumps(parse_yaml(text, name)))
    for _step in range(rng.randint(1, 3)):
        if data:
            damaged_data(data, rng)
    return json.dumps(data).encode()
