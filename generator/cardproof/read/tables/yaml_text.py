"""Parse YAML from PyYAML's parser events, which keep their lines and columns and construct no objects."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from cardproof.limits import MAX_DEPTH, too_many
from cardproof.model.located import Map, Seq
from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Place, Problems, Refusal, Severity
from cardproof.read.tables.tree import SYNTAX, Tree

CUT_TEXT = Code(
    "cut-text",
    Severity.WARNING,
    """YAML ends a text earlier than its writer seems to mean.

    A `#` after a space starts a comment, so `color: #c00` has no value and `text: Take card #3` loses its number.
    Between `{` and `}` a comma ends the text. Put the text in quotes. To keep a comment, put a space after its `#`.""",
)

_LOST_TO_COMMENT = re.compile(r"[ \t]+(#(?:\d|(?:[0-9a-fA-F]{3}){1,2}\b))")
_ODD_SPACE = re.compile(r"^[ -]*[\xa0\u3000]|^[ -]*[\w ]+:[\xa0\u3000]")
_ODD_SPACE_HINT = "this line has a no-break or wide space, as text copied from a web page has: type a plain one"
_COLOR = lazy_pattern(r"(?:rgba?|cmyk)\([\d.% ]+(?:,[\d.%/ ]+){2,4}\)(?=\s*[,\]}])")
_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLACED = {yaml.ScalarEvent, yaml.AliasEvent, yaml.MappingStartEvent, yaml.SequenceStartEvent}
_STANDARD_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_HINTS = {
    "mapping values are not allowed": "put text that holds a colon and a space in quotes, and check the indent",
    "cannot start any token": "indent with spaces, not tabs, and put text that starts with @, % or ` in quotes",
    "tab character": "indent with spaces, not tabs",
    "alphabetic or numeric character": "put text that starts with * or & in quotes",
    "did not find expected": "check the indent, the quotes and the brackets",
    "escape character": "put text that holds a backslash in single quotes",
}


def parse_yaml(text: str, start: Place, problems: Problems) -> Seq:
    """The documents of `text`, which begins at `start`."""
    tree = Tree(start.file, problems)
    try:
        _walk(text, tree, start, problems)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        fault = error.problem or "it breaks off"
        context = f" {error.context} from line {_place(start, error.context_mark).line}" if error.context_mark else ""
        hint = next((hint for words, hint in _HINTS.items() if words in fault), "")
        place = _place(start, mark) if mark else start
        if "nesting" in fault:  # libyaml looks ahead, so it can reach its own limit before we reach ours.
            raise too_many("levels of nesting", MAX_DEPTH, place) from error
        for number, source in enumerate(text.split("\n", mark.line + 1)[: mark.line + 1] if mark else ()):
            if mark and number >= mark.line - 1 and _ODD_SPACE.match(source):
                hint = _ODD_SPACE_HINT.replace("this line", f"line {number + (start.line or 1)}")
        raise Refusal(SYNTAX(f"this is not valid YAML: {fault}{context}", place, hint=hint)) from error
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else ""
        line = (start.line or 1) + text.count("\n", 0, max(text.find(character), 0))
        message = f"YAML does not allow the control character {character!r}"
        raise Refusal(SYNTAX(message, start._replace(line=line, column=None), hint="delete it")) from error
    except UnicodeError as error:
        raise Refusal(SYNTAX("this is not valid YAML: an escape stands for no character", start)) from error
    return tree.documents


def _walk(text: str, tree: Tree, start: Place, problems: Problems) -> None:
    for event in _whole_colors(iter(_LOADER(text).get_event, None), text):
        kind = type(event)
        if kind not in _PLACED:
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                tree.close()
            continue
        place = _place(start, event.start_mark, event.end_mark)
        if kind is yaml.AliasEvent:
            tree.alias(event.anchor, place)
        elif (tag := event.tag) and tag not in _STANDARD_TAGS:
            hint = "put text that starts with ! in quotes"
            raise Refusal(SYNTAX(f"the YAML tag {tag[:80]} is not allowed", place, hint=hint))
        elif kind is yaml.ScalarEvent:
            if not event.style:
                _check_plain(event.value, text, event.end_mark.index, tree, place, problems)
            tree.scalar(event.value, tag.endswith(":str") if tag else bool(event.style), place, event.anchor)
        else:
            tree.open(Map((), place) if kind is yaml.MappingStartEvent else Seq((), place), event.anchor)


def _whole_colors(events: Iterator[Any], text: str) -> Iterator[Any]:
    """Between brackets, YAML cuts an unquoted `rgb(0, 80, 160)` at its commas. Its writer means one value."""
    end = 0
    for event in events:
        unquoted = type(event) is yaml.ScalarEvent and not event.style
        # In a mapping, each further number is a key, and is followed by an empty value.
        if end and unquoted and (event.start_mark.index < end or not event.value):
            continue
        end = 0
        cut = unquoted and text.startswith(",", event.end_mark.index) and "(" in event.value
        if cut and (color := _COLOR.match(text, event.start_mark.index)) and color.end() > event.end_mark.index:
            event.value, end = color[0], color.end()
        yield event


def _check_plain(value: str, text: str, end: int, tree: Tree, place: Place, problems: Problems) -> None:
    """Report the mistakes in an unquoted text that are valid YAML, and so would change a card in silence."""
    if not value.isascii() and _ODD_SPACE.match(value) and (tree.wants_key or value.startswith("name:")):
        raise Refusal(SYNTAX("this key has a space that YAML does not know", place, hint=_ODD_SPACE_HINT))
    if tree.wants_key:
        if text[end : end + 1] in (",", "}") and tree.follows_text:
            message = f'the comma before "{value[:40]}" ends the text, and the rest is lost'
            problems.add(CUT_TEXT(message, place, hint="put the whole text in quotes"))
    elif lost := _LOST_TO_COMMENT.match(text, end):
        message = f'"{lost[1]}" starts a comment, so the rest of this line is lost'
        problems.add(CUT_TEXT(message, place, hint="put the whole value in quotes"))
    elif "{{" in value and value.rfind("{{") > value.rfind("}}") and text.startswith(" #", end):
        problems.add(CUT_TEXT("a # starts a comment inside this {{", place, hint="put the whole value in quotes"))


def _place(start: Place, mark: Any, end: Any = None) -> Place:
    file, first_line, first_column, _, sheet = start
    if sheet:
        return start
    line, column = mark.line, mark.column
    width = end.column - column if end and end.line == line else 1
    return Place._make((file, (first_line or 1) + line, column + (1 if line else first_column or 1), width or 1, None))
