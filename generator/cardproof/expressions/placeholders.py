"""Placeholders in printed words: finding them, looking up their names, and choosing a plural form."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from cardproof.expressions import values
from cardproof.expressions.values import Fault, Missing, Scope
from cardproof.i18n import locales
from cardproof.limits import MAX_TEXT
from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Severity

PLURAL_FORM = Code(
    "plural-form",
    Severity.ERROR,
    """A `plural(...)` lacks a form that its language needs, or has one that no language has.

    The keys are the language's CLDR categories: `one` and `other` in English, `one`, `few` and `many` in Polish,
    all of `zero`, `one`, `two`, `few`, `many` and `other` in Arabic. Every form is needed even if today's number
    does not use it, so that the text stays right when the number changes.""",
)

_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_MAPPING = r"\{(?:[^{}]|\{[^{}]*+\})*+\}"
_BRACES = re.compile(rf"\{{\{{(?!\{{)((?:{_QUOTED}|{_MAPPING}|[^{{}}]){{0,2000}}+)\}}\}}", re.DOTALL)
_FORM = lazy_pattern(rf"\s*(\w+)\s*=\s*({_QUOTED})\s*,?\s*", re.DOTALL)
_PLURAL = lazy_pattern(rf"\|\s*plural\s*\(((?:{_FORM.pattern})++)\)\s*$", re.DOTALL)
_NAME = re.compile(r"[^\W\d]\w*(\.[\w-]+)*")


class Placeholder(NamedTuple):
    start: int
    end: int
    name: str
    """A dotted name or, from `braces`, any expression."""
    forms: Mapping[str, str] | None = None
    """The arguments of `plural`."""

    @property
    def is_name(self) -> bool:
        return bool(_NAME.fullmatch(self.name))


@lru_cache(maxsize=4096)
def braces(text: str) -> tuple[Placeholder, ...]:
    """Every `{{ … }}` of a text, whatever it holds."""
    found = []
    for match in _BRACES.finditer(text):
        inside, forms = match[1], None
        if plural := _PLURAL.search(inside):
            inside = inside[: plural.start()]
            forms = {key: re.sub(r"\\(.)", r"\1", form[1:-1]) for key, form in _FORM.findall(plural[1])}
        found.append(Placeholder(match.start(), match.end(), inside.strip(), forms))
    return tuple(found)


def placeholders(text: str) -> list[Placeholder]:
    """The placeholders of a card's cell or a translation: a name, and perhaps `plural`."""
    return [found for found in braces(text) if found.is_name] if "{{" in text else []


@lru_cache(maxsize=4096)
def normalize_expression(name: str) -> str:
    """An expression without the spacing that does not matter."""
    return re.sub(r"\s+", "", name)


def literal(text: str) -> str:
    """The text with each placeholder blanked out. Offsets stay as they were."""
    for found in braces(text) if "{{" in text else ():
        text = (
            text[: found.start] + "\N{OBJECT REPLACEMENT CHARACTER}".ljust(found.end - found.start) + text[found.end :]
        )
    return text


def look_up(name: str, scope: Scope) -> Any:
    """The value of a dotted name. Only its last part may be empty."""
    value: Any = scope
    for part in name.split("."):
        value = Missing(part, ()) if value is None else values.member(value, part)
        if type(value) is Missing:
            raise value.fault(name)
    return value


def check_forms(forms: Mapping[str, str], language: str) -> None:
    samples = locales.plural_samples(language)
    hint = f"{locales.language_name(language)} needs {describe_forms(language)}"
    if unknown := [key for key in forms if key not in locales.CATEGORIES]:
        raise Fault(f'"{unknown[0]}" is not a plural form', hint, PLURAL_FORM, unknown[0])
    if lacking := [key for key in samples if key not in forms]:
        raise Fault(f"plural has no form for {', '.join(lacking)}", hint, PLURAL_FORM, "plural")


def describe_forms(language: str) -> str:
    samples = locales.plural_samples(language)
    return ", ".join(f"{key} ({', '.join(map(str, numbers))})" for key, numbers in samples.items())


def plural_form(value: Any, forms: Mapping[str, str], language: str) -> str:
    """The form for a number, with its `#` still in it."""
    check_forms(forms, language)
    category = "other" if value == "X" else locales.plural_category(values.number(value), language)
    return forms.get(category, forms.get("other", [*forms.values()][-1]))


def fill(text: str, scope: Scope, language: str) -> str:
    """A text in its source language with its placeholders filled. Those that cannot be stay as typed."""
    for found in reversed(placeholders(text)):
        with suppress(Fault):
            value = look_up(found.name, scope)
            words = values.text(value)
            if found.forms:
                words = plural_form(value, found.forms, language).replace("#", words)
            values.within_budget(len(text) + len(words), MAX_TEXT)
            text = text[: found.start] + words + text[found.end :]
    return text
