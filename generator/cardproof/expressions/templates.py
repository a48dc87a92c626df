"""Values of layouts and rulebooks that hold `{{ expressions }}`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from cardproof.expressions import placeholders, values
from cardproof.expressions.values import Fault, Missing, Scope
from cardproof.files import narrow
from cardproof.problems import Place, Problem, Refusal


def compile_value(text: str, place: Place) -> Callable[[Scope], Any]:
    """A value with expressions in it. A lone one keeps its type. Compiling and evaluating raise Refusal."""
    try:
        found = expressions_in(text)
        parts: list[Any] = []
        done = 0
        for each in found:
            if each.forms:
                raise Fault("plural belongs in printed text", word="plural")
            parts += [text[done : each.start], compile_expression(each.name)]
            done = each.end
    except Fault as fault:
        raise Refusal(located(fault, text, place)) from None
    if not found:
        return lambda scope: text
    if len(found) == 1 and not (parts[0] + text[done:]).strip():
        return _placed(lambda scope: values.present(parts[1](scope)), text, place)
    parts.append(text[done:])
    return _placed(lambda scope: values.concatenate([p(scope) if callable(p) else p for p in parts]), text, place)


def compile_condition(text: str, place: Place) -> Callable[[Scope], Any]:
    """The value of an `if` or a `for`: the braces are optional, and a key that a mapping lacks gives None."""
    try:
        evaluate = compile_expression(re.sub(r"^\{\{(.*)\}\}$", r"\1", text.strip(), flags=re.DOTALL).strip())
    except Fault as fault:
        raise Refusal(located(fault, text, place)) from None
    return _placed(lambda scope: None if type(value := evaluate(scope)) is Missing else value, text, place)


def expressions_in(text: str) -> tuple[placeholders.Placeholder, ...]:
    """The expressions of a template that a designer wrote as one, where a stray brace is a mistake."""
    rest = placeholders.literal(text)
    if re.search(r"\{%.*%\}", rest, re.DOTALL):
        raise Fault("there are no {% %} statements", "a layout has the keys if and for", word="{%")
    if "{{" in rest:
        raise Fault("this {{ is never closed", "end it with }}, and close any quotes inside", word="{{")
    return placeholders.braces(text)


@lru_cache(maxsize=4096)
def compile_expression(source: str) -> Callable[[Scope], Any]:
    """One expression without its braces. It raises Fault, and may give Missing."""
    # Most expressions are one name, which needs no parser.
    if source.isidentifier() and source.lower() not in ("true", "false", "none", "not"):
        return lambda scope: scope[source] if source in scope else values.present(Missing(source, scope))
    from cardproof.expressions.evaluate import compile_source

    return compile_source(source)


def located(fault: Fault, text: str, place: Place, subject: str = "") -> Problem:
    """The Problem of a fault in `text`, pointing at the word that caused it."""
    start = text.find(fault.word, max(text.find("{"), 0)) if fault.word else -1
    spot = narrow(place, text, start, start + len(fault.word)) if start >= 0 else place
    return fault.code(str(fault), spot, hint=fault.hint, subject=subject)


def _placed(evaluate: Callable[[Scope], Any], text: str, place: Place) -> Callable[[Scope], Any]:
    def run(scope: Scope) -> Any:
        try:
            return evaluate(scope)
        except Fault as fault:
            raise Refusal(located(fault, text, place)) from None

    return run
