"""YAML, from PyYAML's parser events: they keep their places, and build no objects."""

from typing import Any

import yaml

from cardproof.model.located import Map, Seq
from cardproof.problems import Place, Problems, Refusal
from cardproof.read.tree import SYNTAX, Tree

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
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
        _walk(_LOADER(text), tree, start)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        fault = error.problem or "it breaks off"
        context = f" {error.context} from line {_place(start, error.context_mark).line}" if error.context_mark else ""
        hint = next((hint for words, hint in _HINTS.items() if words in fault), "")
        place = _place(start, mark) if mark else start
        raise Refusal(SYNTAX(f"this is not valid YAML: {fault}{context}", place, hint=hint)) from error
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else ""
        line = (start.line or 1) + text.count("\n", 0, max(text.find(character), 0))
        message = f"YAML does not allow the control character {character!r}"
        raise Refusal(SYNTAX(message, start._replace(line=line, column=None), hint="delete it")) from error
    except UnicodeError as error:
        raise Refusal(SYNTAX("this is not valid YAML: an escape stands for no character", start)) from error
    return tree.documents


def _walk(parser: Any, tree: Tree, start: Place) -> None:
    while event := parser.get_event():
        kind = type(event)
        if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            tree.close()
        elif kind is yaml.AliasEvent:
            tree.alias(event.anchor, _place(start, event.start_mark, event.end_mark))
        elif isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent):
            place = _place(start, event.start_mark, event.end_mark)
            if event.tag and event.tag not in _STANDARD_TAGS:
                hint = "put text that starts with ! in quotes"
                raise Refusal(SYNTAX(f"the YAML tag {event.tag[:80]} is not allowed", place, hint=hint))
            if isinstance(event, yaml.ScalarEvent):
                quoted = event.tag.endswith(":str") if event.tag else bool(event.style)
                tree.scalar(event.value, quoted, place, event.anchor)
            else:
                tree.open(Map((), place) if kind is yaml.MappingStartEvent else Seq((), place), event.anchor)


def _place(start: Place, mark: Any, end: Any = None) -> Place:
    if start.sheet:
        return start
    width = end.column - mark.column if end and end.line == mark.line else 1
    column = mark.column + (1 if mark.line else start.column or 1)
    return Place(start.file, (start.line or 1) + mark.line, column, width or 1)
