"""Games that are over a limit. The tests assert each refusal, and `benchmarks.limits` times it.

Each is a function that gives the files of a folder. The first file is the one to check.
"""

import struct
import zlib

from support.workbooks import ods, ods_row, xlsx, xlsx_row

_GAME = "format: 1\ndecks: {main: {cards: [{name: A}], front: front.yaml}}\n"
_HEADER = xlsx_row("name", "text")


def _layout(element, **more):
    return {"game.yaml": _GAME, "front.yaml": f"elements:\n- {element}\n", **more}


def _text(expression):
    return _layout(f"{{text: '{{{{ {expression} }}}}', box: [5, 5, 50, 50]}}")


def _rulebook(text):
    return {"game.yaml": "format: 1\nrulebook: rules.md\n", "rules.md": text}


def _png(side):
    def chunk(kind, content):
        return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(bytes(side * (side // 8 + 2)), 1))
        + chunk(b"IEND", b"")
    )


def _art(name, content):
    return _layout(f"{{image: {name}, box: [5, 5, 50, 50]}}", **{name: content})


def _svg(inside):
    return _art("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{inside}</svg>')


def _aliases(first):
    return f"a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))


def _uses():
    groups = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(12))
    return _svg(f'<defs><rect id="a0" width="1" height="1"/>{groups}</defs><use href="#a12"/>')


QUICK = {
    "one count": lambda: {"c.csv": "name,count\nA,100001\n"},
    "a count of 400 digits": lambda: {"c.csv": f"name,count\nA,{'9' * 400}\n"},
    "counts of two decks": lambda: {
        "game.yaml": "format: 1\ndecks: {a: {cards: c.csv}, b: {cards: c.csv}}",
        "c.csv": "name,count\nA,50001\n",
    },
    "CSV rows": lambda: {"c.csv": "name\n" + "A\n" * 200_000},
    "CSV columns": lambda: {"c.csv": "name," + "a," * 100_000},
    "one long cell": lambda: {"c.csv": "name,text\nA," + "{{" * 500_000},
    "file size": lambda: {"c.csv": b"name\n" + b"a" * 50_000_000},
    "workbook size": lambda: {"c.xlsx": xlsx(" " * 50_000_000)},
    "shared strings": lambda: {
        "c.xlsx": xlsx(_HEADER + xlsx_row('<c t="s"><v>0</v></c>') * 100, strings=f"<si><t>{'a' * 10**6}</t></si>")
    },
    "ods repeats": lambda: {"c.ods": ods(ods_row("name") + ods_row("A", repeats=10**12))},
    "ods nesting": lambda: {
        "c.ods": ods(ods_row(f"<table:table-cell><text:p>{'<a>' * 9999}{'</a>' * 9999}</text:p></table:table-cell>"))
    },
    "YAML nesting": lambda: {"c.yaml": "[" * 1_000_000},
    "YAML nesting by alias": lambda: {"c.yaml": "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(60))},
    "JSON nesting": lambda: {"c.json": "[" * 1_000_000},
    "game.yaml nesting": lambda: {"game.yaml": "format: 1\ndata: " + "{a: " * 51 + "}" * 51},
    "YAML aliases": lambda: {"c.yaml": _aliases("x")},
    "YAML aliases of a long text": lambda: {"c.yaml": _aliases("x" * 100_000)},
    "Markdown nesting": lambda: _rulebook(">" * 10_000 + " a"),
    "image pixels": lambda: _art("a.png", _png(10_001)),
    "SVG nesting": lambda: _svg("<g>" * 9999 + "</g>" * 9999),
    "a power": lambda: _text("10 ** (10 ** 10)"),
    "a long range": lambda: _text("range(1000000000) | length"),
    "a text that doubles": lambda: _text('"aaaaaaaaaa"' + ' | replace("a", "aaaaaaaaaa")' * 12),
    "nested loops": lambda: _layout("{for: a in range(9999), group: [{for: b in range(9999), shape: rect}]}"),
}
SLOW = {
    "SVG uses": _uses,
    "49 MB of CSV rows": lambda: {"c.csv": "name,text\n" + "A,b\n" * 12_000_000},
    "49 MB of quoted CSV cells": lambda: {"c.csv": "name,text\n" + ('"a",' * 900 + '"a"\n') * 13_000},
    "49 MB of bare CSV cells": lambda: {"c.csv": "name,text\n" + ("ab," * 900 + "a\n") * 18_000},
    "49 MB of Windows-1252": lambda: {"c.csv": b"name\n" + b"\xe9\n" * 24_000_000},
    "49 MB of blank lines, then a count": lambda: {"c.csv": "name,count\n" + ",\n" * 24_000_000 + "A,100001"},
    "100,000 rows, the last of two": lambda: {"c.csv": "name,count,text\n" + "A,1,Some text\n" * 99_999 + "B,2,x"},
    "one long file for 200 decks": lambda: {
        "game.yaml": "format: 1\ndecks:\n" + "".join(f"  d{n}: {{cards: c.csv}}\n" for n in range(200)),
        "c.csv": "name,count\n" + "A,0\n" * 99_000,
    },
    "xlsx rows": lambda: {"c.xlsx": xlsx(_HEADER + xlsx_row("A", "b") * 400_000)},
    "xlsx cells": lambda: {"c.xlsx": xlsx(_HEADER + xlsx_row(*["<c><v>1</v></c>"] * 100) * 30_000)},
    "xlsx rows of 9 cells": lambda: {"c.xlsx": xlsx(_HEADER + xlsx_row(*["<c><v>1</v></c>"] * 9) * 102_000)},
    "ods rows": lambda: {"c.ods": ods(ods_row("name", "text") + ods_row("A", "b", "c", "d") * 150_000)},
    "ods cells": lambda: {"c.ods": ods(ods_row(*"a" * 100) * 8_000)},
    "YAML cards": lambda: {"c.yaml": "- {name: A, count: 1, text: b}\n" * 1_500_000},
    "YAML values": lambda: {"c.yaml": f"- [{'1, ' * 1000}]\n" * 15_000},
    "JSON cards": lambda: {"c.json": "[" + '{"name": "A", "count": 1, "text": "b"},' * 1_200_000 + "]"},
}


def write_case(folder, files):
    """Returns the path to check."""
    for name, content in files.items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / next(iter(files))
