"""What the text of a pipeline card may say."""

from collections.abc import Iterator, Mapping, Sequence

from cardproof.engine.pipeline.design import ALL, PIPELINE, Area, Design, Effect
from cardproof.engine.pipeline.facts import target_of
from cardproof.engine.protocol import Amount, Claims, Named
from cardproof.model.game import Card
from cardproof.model.located import Map


def vocabulary(design: Design) -> Mapping[str, Sequence[str]]:
    return {
        "zone": [PIPELINE, *(zone["name"] for zone in design.values["zones"].values())],
        "square": list(dict.fromkeys(square.name for square in design.squares)),
        "colour": [token.name for token in design.tokens.values()],
        "role": [role.name for role in design.role_cards.values()],
    }


def claims_of(design: Design, card: Card) -> Claims:
    effects = design.effects[card]
    return Claims(
        tuple(amount for effect in effects for amount in _amounts(effect)),
        (*_named_by_effects(design, effects), *_own_names(design, card)),
        frozenset(kind for effect in effects for kind in _kinds(effect)),
    )


def _amounts(effect: Effect) -> Iterator[Amount]:
    if isinstance(effect.written, Map):
        for key, value in effect.written.items():
            if type(value) is int:
                kind = "back" if key == "back" else effect.kind
                yield Amount(value, f"{effect.path}.{key}", kind, effect.written.at(key))
    elif effect.count:
        yield Amount(effect.count, effect.path, effect.kind, effect.place)


def _kinds(effect: Effect) -> list[str]:
    implied = {
        "half": effect.share == "half",
        "back": effect.kind == "move" and effect.steps,
        "before": effect.before,
        "ban_powers": effect.powers,
    }
    return [effect.kind, *(kind for kind, holds in implied.items() if holds)]


def _named_by_effects(design: Design, effects: tuple[Effect, ...]) -> Iterator[Named]:
    for index, area in enumerate(area for effect in effects for area in effect.sources):
        yield from _area_names(design, area, f"derived.from.{index}.name")
    targets = [target for effect in effects if (target := target_of(design, effect))]
    for index, area in enumerate(targets):
        yield from _area_names(design, area, "" if index else "derived.to.name")
    tokens = [(token, effect.written != ALL) for effect in effects for token in effect.tokens]
    for index, (token, required) in enumerate(tokens):
        yield Named("colour", token.name, f"derived.tokens.{index}.name", required)
        yield from (Named("role", role.card.name) for role in design.roles if role.token is token)
    roles = [(role, effect.written["roles"] != ALL) for effect in effects for role in effect.roles]
    for index, (role, required) in enumerate(roles):
        yield Named("role", role.name, f"derived.roles.{index}.name", required)


def _area_names(design: Design, area: Area, path: str) -> Iterator[Named]:
    """The area itself, and what honest text may say to explain where it is."""
    zones = design.values["zones"]
    if area.kind == "square":
        at = area.squares[0]
        yield Named("square", design.squares[at].name, path, required=True)
        near = design.squares[max(0, at - 1) : at + 2] if design.squares[at].kind == "gate" else [design.squares[at]]
        yield from (Named("zone", zones[square.zone]["name"]) for square in near if square.zone)
    elif area.kind == "zone":
        yield Named("zone", zones[area.id]["name"], path, required=True)
    else:
        yield Named("zone", PIPELINE, path, required=True)


def _own_names(design: Design, card: Card) -> Iterator[Named]:
    if card in design.costs:
        yield from (Named("colour", token.name) for token in design.costs[card].colours)
    if card in design.rewards:
        yield Named("role", design.rewards[card].name, "derived.reward.name")
    for role in design.roles:
        if role.card is card:
            yield Named("role", card.name, "name")
            yield Named("colour", role.token.name, "derived.token.name")
