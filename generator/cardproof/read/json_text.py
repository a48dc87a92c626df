"""JSON with places, which the standard parser does not give. Comments, a last comma and JSON Lines pass."""

import json
import re
from collections.abc import Iterator

from cardproof.model.located import Map, Seq
from cardproof.problems import Place, Problems, Refusal
from cardproof.read.tree import SYNTAX, Tree

_TOKEN = re.compile(
    r"""(?:\s++|//[^\n]*+|/\*.*?\*/)*+
    (?: (?P<text>"(?:[^"\\\n]++|\\.)*+")
      | (?P<word>-?[0-9]++(?:\.[0-9]++)?(?:[eE][+-]?[0-9]++)?|true|false|null|NaN|-?Infinity)
      | (?P<mark>.|\Z) )""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"{": "}", "[": "]"}


def parse_json(text: str, start: Place, problems: Problems) -> Seq:
    """The documents of `text`."""
    tree = Tree(start.file, problems)
    tokens = _tokens(text, start.file)
    while (token := next(tokens))[1]:
        _value(token, tokens, tree)
    return tree.documents


_Token = tuple[str | None, str, Place]


def _tokens(text: str, file: str) -> Iterator[_Token]:
    line, line_start = 1, 0
    for found in _TOKEN.finditer(text):
        kind = found.lastgroup
        begin, end = found.span(kind or 0)
        if breaks := text.count("\n", found.start(), begin):
            line, line_start = line + breaks, text.rindex("\n", 0, begin) + 1
        yield kind, text[begin:end], Place(file, line, begin - line_start + 1, end - begin or 1)


def _value(token: _Token, tokens: Iterator[_Token], tree: Tree) -> None:
    kind, source, place = token
    if kind == "text":
        tree.scalar(_unescape(source, place), True, place)
    elif kind == "word":
        # Python and pandas write NaN for a blank cell.
        tree.scalar("null" if source == "NaN" else source, False, place)
    elif closer := _CLOSERS.get(source):
        tree.open(Map((), place) if source == "{" else Seq((), place))
        _entries(closer, tokens, tree)
        tree.close()
    else:
        raise _expected("a value", token)


def _entries(closer: str, tokens: Iterator[_Token], tree: Tree) -> None:
    while (token := next(tokens))[1] != closer:
        if closer == "}":
            if token[0] != "text":
                raise _expected("a key in double quotes", token)
            _value(token, tokens, tree)
            if (token := next(tokens))[1] != ":":
                raise _expected("a colon", token)
            token = next(tokens)
        _value(token, tokens, tree)
        if (token := next(tokens))[1] == closer:
            return
        if token[1] != ",":
            raise _expected(f"a comma or {closer}", token)


def _unescape(source: str, place: Place) -> str:
    if "\\" not in source:
        return source[1:-1]
    try:
        return str(json.loads(source, strict=False)).encode().decode()
    except ValueError as error:
        hint = r"write \\ for a backslash"
        raise Refusal(SYNTAX("this is not valid JSON: an escape stands for no character", place, hint=hint)) from error


def _expected(what: str, token: _Token) -> Refusal:
    found = {"": "the end of the file", '"': "a quote that does not close"}.get(token[1], token[1][:40])
    hint = 'JSON takes straight double quotes: "' if token[1] in tuple("'‘’“”„") else ""
    return Refusal(SYNTAX(f"this is not valid JSON: expected {what}, found {found}", token[2], hint=hint))
