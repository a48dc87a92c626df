"""What follows from the data, for layouts, card texts and the rulebook."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from cardproof.engine.pipeline import wordings
from cardproof.engine.pipeline.design import PIPELINE, Area, Design, Effect
from cardproof.model.game import Card
from cardproof.model.text import Message

Facts: TypeAlias = dict[str, Any]


def _mark(key: str, written: Mapping[str, Any]) -> Facts:
    return {"id": key, "name": written["name"], "icon": written.get("icon"), "color": written.get("color")}


def _card_mark(card: Card) -> Facts:
    return _mark(card.id, {**card.fields, "name": card.name})


def _role_mark(design: Design, card: Card) -> Facts:
    token = design.tokens[design.fields[card]["token"]]
    return _card_mark(token) | {"id": card.id, "name": card.name}


def _square(design: Design, at: int) -> Facts:
    square = design.squares[at]
    zone = _mark(square.zone, design.values["zones"][square.zone]) if square.zone else None
    mark = _mark(square.id, design.values["squares"][square.id])
    return mark | {
        "color": mark["color"] or (zone and zone["color"]),
        "number": at,
        "kind": square.kind,
        "zone": zone,
        "replaced_by": next((card for card, effect in design.of_kind("replace") if at in effect.squares), None),
    }


def _zone(design: Design, zone: Area) -> Facts:
    role = next((role.card for role in design.roles if role.power and zone in role.power.sources), None)
    span = {"first": zone.squares[0], "last": zone.squares[-1], "role": role}
    return _mark(zone.id, design.values["zones"][zone.id]) | span


def area_facts(design: Design, area: Area) -> Facts:
    if area.kind == "pipeline":
        return _mark(PIPELINE, {"name": wordings.PIPELINE()})
    return _zone(design, area) if area.kind == "zone" else _square(design, area.squares[0])


def target_of(design: Design, effect: Effect) -> Area | None:
    return design.single[design.squares[-1].id] if effect.kind == "release" else effect.target


def _chart(design: Design, players: range) -> Facts:
    chart = design.values["chart"]
    first_win = list(chart["bands"]).index(chart["win"])
    bands = [_mark(*band) | {"wins": index >= first_win} for index, band in enumerate(chart["bands"].items())]

    def cell(index: int, width: int) -> Facts:
        high = (index + 1) * width - 1 if index + 1 < len(bands) else None
        return {"low": index * width, "high": high, "wins": index >= first_win}

    rows = [
        {
            "roles": roles,
            "win": design.winning_income(roles),
            "cells": [cell(index, design.band_width(roles)) for index in range(len(bands))],
        }
        for roles in players
    ]
    return {"bands": bands, "rows": rows, "win": bands[first_win]["name"]}


def game_facts(design: Design, players: range) -> Facts:
    path = [_square(design, at) for at in range(design.end + 1)]
    return {
        "path": path,
        "squares": {square["id"]: square for square in path},
        "zones": {key: _zone(design, zone) for key, zone in design.zones.items()},
        "pipeline": {"first": 1, "last": design.end - 1},
        "tokens": {key: _card_mark(token) for key, token in design.tokens.items()},
        "events_boxed": max(0, len(design.copies(design.events)) - design.values["events"]),
        "replaceable": sum(square["replaced_by"] is not None for square in path),
        "passing": list(design.passing()),
        "most_income": most_income(design),
        "chart": _chart(design, players),
    }


def most_income(design: Design) -> int:
    return sum(item.count > 0 for item in design.items.values()) * int(design.values["rounds"])


def _strip(design: Design, effects: tuple[Effect, ...]) -> list[Facts]:
    """The start, the zones and the goal, and whether the card acts there."""
    hit: set[int] = set()
    for effect in effects:
        hit |= effect.squares
        if effect.kind == "add" and effect.target:
            hit.update(effect.target.squares)
        if effect.kind == "remove":
            hit.update(range(design.end + 1))
    start, *_, goal = design.single.values()
    areas = [start, *sorted(design.zones.values(), key=lambda zone: zone.squares), goal]
    return [area_facts(design, area) | {"hit": not hit.isdisjoint(area.squares)} for area in areas]


def _slots(design: Design, card: Card) -> list[Facts | None]:
    if card not in design.costs:
        return []
    cost = design.costs[card]
    coloured = [_card_mark(token) for token, count in cost.colours.items() for _ in range(count)]
    return [*coloured, *[None] * (cost.total - len(coloured))]


def card_facts(design: Design, card: Card) -> Facts:
    """Every card has the same keys, so that one layout can serve any of them."""
    effects, fields = design.effects[card], design.fields[card]
    sources = [area for effect in effects for area in effect.sources]
    group = fields.get("group") or next((effect.group for effect in effects if effect.group), None)
    cancelling = (other for other, effect in design.of_kind("cancel") if effect.group == fields.get("group"))

    def first(areas: Iterator[Area | None]) -> Facts | None:
        return next((area_facts(design, area) for area in areas if area), None)

    return {
        "from": [area_facts(design, area) for area in sources],
        "to": first(target_of(design, effect) for effect in effects),
        "zone": first(area for area in sources if area.kind == "zone"),
        "square": first(effect.sources[0] for effect in effects if effect.kind == "replace"),
        "strip": _strip(design, effects),
        "group": _mark(group, design.groups[group]) if group else None,
        "cancelled_by": next(cancelling, None),
        "tokens": [_card_mark(token) for effect in effects for token in effect.tokens],
        "roles": [_role_mark(design, role) for effect in effects for role in effect.roles],
        "slots": _slots(design, card),
        "reward": _role_mark(design, design.rewards[card]) if card in design.rewards else None,
        "token": _card_mark(design.tokens[fields["token"]]) if "token" in fields else None,
    }


def sentences(design: Design, effect: Effect) -> Iterator[Message]:
    target = target_of(design, effect)
    words = {
        "count": effect.count or effect.steps,
        "places": [area_facts(design, area)["name"] for area in effect.sources],
        "target": area_facts(design, target)["name"] if target else "",
        "tokens": list(effect.tokens),
        "roles": list(effect.roles),
        "group": design.groups[effect.group]["name"] if effect.group else "",
    }
    if effect.kind != "move":
        yield wordings.EFFECTS[effect.kind](**words)
        if effect.powers:
            yield wordings.NO_POWERS()
        return
    yield wordings.PICKS[effect.share](**words)
    if effect.steps:
        yield wordings.GO_BACK(count=effect.steps)
    else:
        yield (wordings.GO_BEFORE if effect.before else wordings.GO_TO)(**words)
