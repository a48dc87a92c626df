"""The filters, tests and functions that an expression may use."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from cardproof.expressions import values
from cardproof.expressions.values import Fault, Missing, Phrase, member, number, number_or_none, text
from cardproof.limits import MAX_ITEMS, MAX_TEXT
from cardproof.markup.tags import BADGE, paired_tags, without_paired_tags
from cardproof.model.measures import parse_color, readable_on
from cardproof.model.schema import quoted
from cardproof.model.text import Rich, Span, plain
from cardproof.patterns import lazy_pattern
from cardproof.scene import BLACK, WHITE, CmykColor, Color

METER: ContextVar[Callable[[int], None] | None] = ContextVar("meter", default=None)
"""Counts the steps of the face that is being drawn. One expression is bounded, but a loop may repeat it."""
_ENTRIES_A_STEP = 20
_MARK = lazy_pattern(r"</?[\w-]+>|:[\w-]+\(")


def charge(size: int) -> None:
    """Count work on this many entries."""
    if size >= _ENTRIES_A_STEP and (spend := METER.get()):
        spend(size // _ENTRIES_A_STEP)


def entries(value: Any) -> Sequence[Any]:
    """What a loop or a filter runs over: a list's entries, or a mapping's keys."""
    if values.present(value) is None:
        return ()
    if not isinstance(value, Mapping | Sequence):
        raise Fault(f"{text(value)} is not a list")
    charge(len(value))
    return list(value) if isinstance(value, Mapping) else value


def equal(left: Any, right: Any) -> bool:
    """A cell that holds "3" equals 3, and one that holds "TRUE" equals true."""
    if bool in (type(left), type(right)) and {values.flag(left), values.flag(right)} != {None}:
        return values.truth(left) == values.truth(right)
    if isinstance(left, str) != isinstance(right, str) and number_or_none(left) is not None:
        return number_or_none(left) == number_or_none(right)
    return bool(left == right) or (_absent(left) and _absent(right))


def _absent(value: Any) -> bool:
    return value is None or type(value) is Missing


def _recased(change: Callable[[str], str]) -> Callable[[Any], Phrase]:
    def render(value: Any) -> Rich:
        return tuple(span if span.icon else span._replace(text=change(span.text)) for span in values.rendered(value))

    def recased(value: Any) -> Phrase:
        charge(len(text(value)) // 10)
        return Phrase.of(change(text(value)), lambda: render(value))

    return recased


def _in_case(change: Callable[[str], str]) -> Callable[[Any], Phrase]:
    """A colour's tag and a badge's name keep their letter case."""

    def recased(value: Any) -> Phrase:
        badges = (mark for mark in _MARK.findall(text(value)) if mark.endswith("("))
        typed = {mark.lower(): mark for mark in (*paired_tags(text(value)), *badges)}

        def changed(words: str) -> str:
            lead = next((mark for mark in typed.values() if words.startswith(mark)), "")
            return lead + _MARK.sub(lambda found: typed.get(found[0].lower(), found[0]), change(words[len(lead) :]))

        return _recased(changed)(value)

    return recased


def _initial(value: Any) -> Phrase:
    def first_letter(words: str) -> str:
        return next((letter.upper() for letter in BADGE.sub("", without_paired_tags(words)) if letter.isalnum()), "")

    return Phrase.of(first_letter(text(value)), lambda: (Span(first_letter(plain(values.rendered(value)))),))


def _join(value: Any, separator: Any = "") -> Phrase:
    return values.concatenate([part for entry in entries(value) for part in (separator, entry)][1:])


def _replace(value: Any, old: Any, new: Any) -> Phrase:
    def change(words: str) -> str:
        values.within_budget(len(words) + words.count(text(old)) * len(text(new)), MAX_TEXT)
        return words.replace(text(old), text(new))

    return _recased(change)(value)


def _default(value: Any, otherwise: Any = "", boolean: bool = False) -> Any:
    return otherwise if _absent(value) or value == "" or (boolean and not value) else value


def _float(value: Any, default: Any = 0) -> float:
    found = number_or_none(value)
    return float(number(default) if found is None else found)


def _round(value: Any, precision: int = 0, method: str = "common") -> float:
    scale = 10.0 ** min(int(precision), 10)
    step = {"common": lambda x: math.floor(x + 0.5), "ceil": math.ceil, "floor": math.floor}[method]
    result = float(step(number(value) * scale) / scale)
    return int(result) if result.is_integer() else result


def _pad(value: Any, digits: Any) -> str:
    values.within_budget(number(digits), 100)
    return text(value).zfill(int(number(digits)))


def _of_degrees(function: Callable[[float], float]) -> Callable[[Any], float]:
    return lambda degrees: function(math.radians(number(degrees)))


def _range(*bounds: Any) -> list[int]:
    steps = range(*(int(number(bound)) for bound in bounds))
    values.within_budget(len(steps), MAX_ITEMS)
    charge(len(steps))
    return list(steps)


def _where(value: Any, key: Any, *wanted: Any) -> list[Any]:
    def keep(found: Any) -> bool:
        charge(len(wanted))
        return any(equal(found, option) for option in wanted) if wanted else values.truth(found)

    return [entry for entry in entries(value) if keep(member(entry, key))]


def _numbers(value: Any) -> list[float]:
    return [number(entry) for entry in entries(value)]


def _color(value: Any) -> Color:
    if (color := parse_color(values.present(value))) is None:
        raise Fault(f"{quoted(value)} is not a colour", "write it as #RRGGBB")
    return color


@lru_cache(maxsize=1024)
def _blend(first: Color, second: Color, part: float) -> str:
    if CmykColor in (type(first), type(second)) and None not in (inks := (_inks(first), _inks(second))):
        mixed = (min(1.0, max(0.0, a * part + b * (1 - part))) for a, b in zip(*inks, strict=True))
        return CmykColor.of(*mixed).spelling
    return _hex(Color(*(a * part + b * (1 - part) for a, b in zip(first, second, strict=True))))


def _inks(color: Color) -> Any:
    """With its opacity. None for an RGB colour other than white or black, whose inks depend on the press."""
    if isinstance(color, CmykColor):
        return (*color.inks, color.alpha)
    return (0, 0, 0, 1 - color.red, color.alpha) if color[:3] in (WHITE[:3], (0, 0, 0)) else None


@lru_cache(maxsize=1024)
def _hex(color: Color) -> str:
    if isinstance(color, CmykColor):
        return color.spelling
    channels = color if color.alpha < 1 else color[:3]
    return "#" + "".join(f"{round(255 * min(1.0, max(0.0, channel))):02X}" for channel in channels)


def _share(value: Any) -> float:
    """A share over 1 is a percentage."""
    return number(value) / 100 if number(value) > 1 else number(value)


def _fade(value: Any, share: Any) -> str:
    color = _color(value)
    return _hex(color._replace(alpha=color.alpha * _share(share)))


def _mix(value: Any, other: Any, share: Any) -> str:
    """`share` of the first colour and the rest of the other."""
    return _blend(_color(value), _color(other), _share(share))


def _colored(value: Any, color: Any) -> Phrase:
    chosen = _color(color)
    return Phrase.of(text(value), lambda: tuple(span._replace(color=chosen) for span in values.rendered(value)))


FILTERS: dict[str, Callable[..., Any]] = {
    "abs": lambda value: abs(number(value)),
    "capitalize": _in_case(str.capitalize),
    "colored": _colored,
    "compact": lambda value: [entry for entry in entries(value) if not _absent(entry) and entry != ""],
    "contrast": lambda value: _hex(readable_on(_color(value))),
    "default": _default,
    "fade": _fade,
    "first": lambda value: member(entries(value), 0),
    "float": _float,
    "initial": _initial,
    "int": lambda *arguments, **keywords: int(_float(*arguments, **keywords)),
    "join": _join,
    "last": lambda value: member(entries(value), -1),
    "length": lambda value: 0 if _absent(value) else len(text(value) if isinstance(value, int) else entries(value)),
    "lower": _in_case(str.lower),
    "map": lambda value, attribute: [member(entry, attribute) for entry in entries(value)],
    "max": lambda value: max(_numbers(value)),
    "min": lambda value: min(_numbers(value)),
    "mix": _mix,
    "pad": _pad,
    "replace": _replace,
    "reverse": lambda value: list(reversed(entries(value))),
    "round": _round,
    "shade": lambda value, share: _mix(value, BLACK, share),
    "split": lambda value, at=",": [part.strip() for part in entries(text(value).split(text(at))) if part.strip()],
    "string": lambda value: values.concatenate([value]),
    "sum": lambda value: sum(_numbers(value)),
    "tint": lambda value, share: _mix(value, WHITE, share),
    "title": _in_case(str.title),
    "trim": _recased(str.strip),
    "upper": _in_case(str.upper),
    "values": lambda value: [member(value, key) for key in entries(value)],
    "where": _where,
}

TESTS: dict[str, Callable[..., bool]] = {
    "defined": lambda value: not _absent(value),
    "divisibleby": lambda value, by: number(value) % number(by) == 0,
    "even": lambda value: number(value) % 2 == 0,
    "none": _absent,
    "number": lambda value: number_or_none(value) is not None,
    "odd": lambda value: number(value) % 2 == 1,
    "undefined": _absent,
}

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "cos": _of_degrees(math.cos),
    "max": lambda *numbers: max(_numbers(numbers)),
    "min": lambda *numbers: min(_numbers(numbers)),
    "range": _range,
    "sin": _of_degrees(math.sin),
}
