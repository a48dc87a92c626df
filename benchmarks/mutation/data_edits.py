"""Edits of counts, effects and references, and cards deleted."""

from collections.abc import Iterator

import yaml
from benchmarks.mutation.subject import (
    Mutant,
    Row,
    Subject,
    child,
    entries,
    misspelt,
    scalars,
    source,
    stretch,
)

_EFFECT_FAMILIES = {
    **dict.fromkeys(("from", "to", "before"), ("zone", "square")),
    **dict.fromkeys(("zone", "protect", "jump", "release"), ("zone",)),
    **dict.fromkeys(("grant", "take_back"), ("colour",)),
    "replace": ("square",),
    "roles": ("role",),
    "cancel": ("group",),
}
_FIELD_FAMILIES = {"suit": "suit", "group": "group", "type": "role", "token": "colour"}
_SHARES = {"all": "Every", "half": "Half"}


def data_edits(subject: Subject) -> Iterator[Mutant]:
    for row in subject.rows:
        yield from _counts(subject, row)
        yield from _effects(subject, row)
        yield from _fields(subject, row)
    yield from _board(subject)
    yield from _examples(subject)


def _replace(subject: Subject, row: Row, kind: str, node: yaml.Node, new: object, shows: str = "") -> Mutant:
    card = row.key if shows else ""
    return Mutant(subject.folder, kind, row.file, *stretch(node), str(new), stretch(row.node), card, shows)


def _counts(subject: Subject, row: Row) -> Iterator[Mutant]:
    start, end = within = stretch(row.node)
    if count := child(row.node, "count"):
        for step in (1, -1):
            yield _replace(subject, row, "count", count, int(count.value) + step)
    else:
        first = row.node.value[0][0].start_mark
        joint = ", " if row.node.flow_style else "\n" + " " * first.column
        for new in (2, 0):
            yield Mutant(subject.folder, "count", row.file, first.index, first.index, f"count: {new}{joint}", within)
    text = source(subject.folder / row.file)
    lines = text.rfind("\n", 0, start) + 1, text.index("\n", end) + 1
    yield Mutant(subject.folder, "card deleted", row.file, *lines, "", within)


def _effects(subject: Subject, row: Row) -> Iterator[Mutant]:
    for path, node in scalars(child(row.node, "effect")):
        key, value = next(part for part in reversed(path) if isinstance(part, str)), node.value
        if value.isdigit():
            for new in filter(None, (int(value) + 1, int(value) - 1)):
                yield _replace(subject, row, "number in an effect", node, new, str(new))
        elif key == "items":
            for new in sorted({"all", "half", "2"} - {value}):
                yield _replace(subject, row, "number in an effect", node, new, _SHARES.get(new, new))
        elif key in _EFFECT_FAMILIES:
            families = _EFFECT_FAMILIES[key]
            family = next((name for name in families if value in subject.families[name]), families[0])
            for new in subject.others(family, value):
                yield _replace(subject, row, "zone or other part", node, new, subject.families[family][new])
            yield _replace(subject, row, "reference", node, misspelt(value))


def _fields(subject: Subject, row: Row) -> Iterator[Mutant]:
    for key, node in entries(row.node):
        if key in _FIELD_FAMILIES:
            for new in subject.others(_FIELD_FAMILIES[key], node.value):
                yield _replace(subject, row, "zone or other part", node, new)
        if key in _FIELD_FAMILIES or (key == "stacks" and node.value != "true"):
            yield _replace(subject, row, "reference", node, misspelt(node.value))


def _board(subject: Subject) -> Iterator[Mutant]:
    for _, square in entries(child(subject.rules, "squares")):
        if zone := child(square, "zone"):
            row = Row("", "game.yaml", square)
            for new in sorted(set(subject.others("zone", zone.value)) - {"pipeline"}):
                yield _replace(subject, row, "zone or other part", zone, new)
            yield _replace(subject, row, "reference", zone, misspelt(zone.value))


def _examples(subject: Subject) -> Iterator[Mutant]:
    """Each id in a worked example's position, plays and pictures."""
    file, examples = subject.included(child(subject.top, "examples"))
    ids = {row.key for row in subject.rows} | set(subject.families["square"])
    for _, example in entries(examples):
        for path, node in scalars(example):
            if "position" in path or {"play", "forbid", "show"} & set(path):
                start = node.start_mark.index
                for word in node.value.split(" "):
                    if word in ids:
                        spot = start, start + len(word)
                        yield Mutant(subject.folder, "reference", file, *spot, misspelt(word), stretch(example))
                    start += len(word) + 1
