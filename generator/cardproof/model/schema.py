"""What a file may hold. One definition checks a value and gives its JSON Schema."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cardproof.model.located import Map, Seq
from cardproof.model.synonyms import meant
from cardproof.problems import Code, Place, Problems, Severity

UNKNOWN_KEY = Code(
    "unknown-key",
    Severity.ERROR,
    """A key has no meaning where it stands.

    It is usually misspelt, or indented under the wrong parent. The hint gives the nearest valid key.""",
)
MISSING_KEY = Code("missing-key", Severity.ERROR, "A key that is needed here is not given.")
BAD_VALUE = Code("bad-value", Severity.ERROR, "A value is of the wrong kind, or out of range.")
UNKNOWN_REFERENCE = Code(
    "unknown-reference",
    Severity.ERROR,
    """A value names a card, deck, square or other part that the game does not have.

    The hint gives the nearest name that exists.""",
)


def quoted(value: object) -> str:
    """A wrong value, as a message shows it."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    return "nothing" if value is None else f'"{as_text(value)[:60]}"'


def as_text(value: object) -> str:
    """A scalar as it was typed."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def cell_number(value: object) -> float | None:
    """The number that a cell holds, with a point or a comma for its decimals. None for anything else."""
    text = as_text(value).strip().replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}(,\d{3}){1,4}", text):
        text = text.replace(",", "")
    if not re.fullmatch(r"[+-]?(\d{1,15}([.,]\d{1,20})?|\.\d{1,20})", text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number


class Schema(ABC):
    @property
    @abstractmethod
    def wants(self) -> str:
        """What is expected, to follow "must be"."""

    @abstractmethod
    def convert(self, value: Any) -> Any:
        """The value in this schema's type, or None if it is of another kind."""

    @abstractmethod
    def json(self) -> dict[str, Any]: ...

    def check(self, value: Any, place: Place, problems: Problems, name: str = "this") -> Any:
        """The typed value. What is wrong is reported and becomes None, or is left out of its mapping or list."""
        converted = self.convert(value)
        if converted is None:
            problems.add(BAD_VALUE(f"{name} must be {self.wants}, not {quoted(value)}", place, hint=self.hint(value)))
            return None
        return self.check_parts(converted, place, problems, name)

    def check_parts(self, value: Any, place: Place, problems: Problems, name: str) -> Any:
        return value

    def hint(self, value: Any) -> str:
        return ""


class Anything(Schema):
    wants = "a value"

    def convert(self, value: Any) -> Any:
        return value

    def json(self) -> dict[str, Any]:
        return {}


class Text(Schema):
    wants = "text"

    def convert(self, value: Any) -> str | None:
        return None if value is None or isinstance(value, dict | list) else as_text(value)

    def json(self) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"]}


class Flag(Schema):
    wants = "true or false"

    def convert(self, value: Any) -> bool | None:
        words = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
        return words.get(as_text(value).strip().lower())

    def json(self) -> dict[str, Any]:
        return {"type": "boolean"}


class Number(Schema):
    def __init__(self, least: float | None = None, most: float | None = None, whole: bool = False) -> None:
        self.least, self.most, self.whole = least, most, whole

    @property
    def wants(self) -> str:
        low = "" if self.least is None else f" from {self.least:,}"
        high = "" if self.most is None else f" up to {self.most:,}"
        return f"a {'whole ' * self.whole}number{low}{high}"

    def convert(self, value: Any) -> float | None:
        text = as_text(value).strip()
        if not re.fullmatch(r"[+-]?(\d{1,15}(\.\d*)?|\.\d+)([eE][+-]?\d{1,2})?", text):
            return None
        number = float(text)
        low, high = -math.inf if self.least is None else self.least, math.inf if self.most is None else self.most
        if not low <= number <= high or (self.whole and not number.is_integer()):
            return None
        return int(number) if number.is_integer() else number

    def json(self) -> dict[str, Any]:
        bounds = {"minimum": self.least, "maximum": self.most}
        return {"type": "integer" if self.whole else "number"} | {k: v for k, v in bounds.items() if v is not None}


def whole(least: int = 0, most: int | None = None) -> Number:
    return Number(least, most, whole=True)


class Choice(Schema):
    def __init__(self, *options: str) -> None:
        self.options = options

    @property
    def wants(self) -> str:
        return "one of " + ", ".join(self.options)

    def convert(self, value: Any) -> str | None:
        typed = as_text(value).strip().casefold()
        return next((option for option in self.options if option.casefold() == typed), None)

    def hint(self, value: Any) -> str:
        return meant(value, self.options)

    def json(self) -> dict[str, Any]:
        return {"enum": list(self.options)}


@dataclass(frozen=True)
class ListOf(Schema):
    item: Schema
    wants = "a list"

    def convert(self, value: Any) -> Seq | None:
        return value if isinstance(value, Seq) else Seq(value) if isinstance(value, list) else None

    def check_parts(self, value: Seq, place: Place, problems: Problems, name: str) -> Seq:
        checked = Seq((), value.place)
        for index, item in enumerate(value):
            spot = value.at(index) if value.place.file else place
            if (typed := self.item.check(item, spot, problems, f"an entry of {name}")) is not None:
                checked.append(typed)
                checked.places.append(spot)
        return checked

    def json(self) -> dict[str, Any]:
        return {"type": "array", "items": self.item.json()}


@dataclass(frozen=True)
class Key:
    schema: Schema
    about: str
    """One sentence, which editors show."""
    required: bool = False
    default: Any = None


@dataclass(frozen=True)
class Record(Schema):
    """A mapping with known keys. Other keys are errors, unless `others` says what they hold."""

    keys: Mapping[str, Key]
    others: Schema | None = None
    bare_names: bool = False
    """Whether one of those keys with nothing after it holds an empty mapping. Otherwise it is left out."""
    wants = "a mapping"

    def convert(self, value: Any) -> Map | None:
        return value if isinstance(value, Map) else Map(value) if isinstance(value, dict) else None

    def check_parts(self, value: Map, place: Place, problems: Problems, name: str) -> Map:
        if not value.place.file:
            value = Map(value, place)
        checked = Map((), value.place, {key: value.at(key) for key in value}, value.key_places)
        for key, item in value.items():
            schema = self.keys[key].schema if key in self.keys else self.others
            item = Map((), value.at(key)) if item is None and self.bare_names else item
            if schema is None:
                hint = meant(key, self.keys)
                problems.add(UNKNOWN_KEY(f'{name} has no key "{key}"', value.key_at(key), hint=hint))
            elif item is not None and (typed := schema.check(item, value.at(key), problems, key)) is not None:
                checked[key] = typed
        for key, known in self.keys.items():
            if known.required and value.get(key) is None:
                problems.add(MISSING_KEY(f'{name} needs "{key}"', value.at(key), hint=known.about))
            elif known.default is not None:
                checked.setdefault(key, known.default)
        return checked

    def json(self) -> dict[str, Any]:
        properties = {
            name: key.schema.json()
            | {"description": key.about}
            | ({} if key.default is None else {"default": key.default})
            for name, key in self.keys.items()
        }
        schema = {
            "type": "object",
            "properties": properties,
            "required": [name for name, key in self.keys.items() if key.required],
            "additionalProperties": self.others.json() if self.others else False,
        }
        return {name: part for name, part in schema.items() if part or name == "additionalProperties"}


def map_of(values: Schema, *, bare_names: bool = False) -> Record:
    """A mapping whose keys the designer chooses."""
    return Record({}, values, bare_names)


class Either(Schema):
    """The first of several schemas whose kind the value has."""

    def __init__(self, *options: Schema) -> None:
        self.options = options

    @property
    def wants(self) -> str:
        return " or ".join(option.wants for option in self.options)

    def convert(self, value: Any) -> Any:
        return value if any(option.convert(value) is not None for option in self.options) else None

    def check_parts(self, value: Any, place: Place, problems: Problems, name: str) -> Any:
        option = next(option for option in self.options if option.convert(value) is not None)
        return option.check(value, place, problems, name)

    def hint(self, value: Any) -> str:
        return next(filter(None, (option.hint(value) for option in self.options)), "")

    def json(self) -> dict[str, Any]:
        return {"anyOf": [option.json() for option in self.options]}
