"""What the data of a pipeline game shows without playing it."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations

from cardproof.engine.pipeline.design import Design, Effect, Role
from cardproof.engine.pipeline.facts import most_income
from cardproof.model.game import Card, Game
from cardproof.problems import Code, Problem, Severity

SUPPLY_TOO_SMALL = Code(
    "supply-too-small",
    Severity.WARNING,
    """Players can be owed more tokens of a colour than the game has.

    The sum is of starting tokens, every reward and every event that grants one. Add tokens, or say in the rules what
    happens when the supply is empty. The subject is the token's id.""",
)
DOMINATED_CARD = Code(
    "dominated-card",
    Severity.WARNING,
    """Another card does the same for no more cost, and is cheaper or pays a reward.

    Nobody who can choose will take this one.""",
)
SAME_EFFECT = Code(
    "same-effect",
    Severity.WARNING,
    """Two cards with different names play alike.

    One may be a copy that was never edited. The subject is the later card.""",
)
RANGE_GAP = Code(
    "range-gap",
    Severity.WARNING,
    """An effect hits two parts of the board and skips a whole zone between them.

    Players will ask whether that zone was forgotten.""",
)
REMOVABLE_SQUARE = Code(
    "removable-square",
    Severity.WARNING,
    """A card names a square that another card can replace.

    The engine then uses the nearest live square. The rulebook must say so too.""",
)
NOT_ENFORCEABLE = Code(
    "not-enforceable",
    Severity.WARNING,
    """An effect binds only what people say.

    The engine records it and changes nothing, so simulations leave out what it costs the team.""",
)
RUNS_OUT = Code(
    "runs-out",
    Severity.ERROR,
    """The bag, the events or a tracker can run out before the game ends.

    The engine works this out from the counts, for the worst shuffle.""",
)
OUT_OF_REACH = Code(
    "out-of-reach",
    Severity.ERROR,
    """Something can never be done.

    An improvement costs more than the starting tokens, no roll passes a test, or no income is enough to win.""",
)


def obstacles(design: Design, players: int) -> Iterator[str]:
    if players > len(design.roles):
        yield f"there are only {len(design.roles)} roles"
    for token, count in _starting_tokens(design.roles[:players]).items():
        if count > token.count:
            yield f"the roles start with {count} {token.name} tokens, but there are {token.count}"
    if (drawn := _drawn_at_set_up(design)) > (items := len(design.copies(design.items))):
        yield f"{drawn} items are drawn, but there are {items}"


def design_faults(design: Design, game: Game) -> Iterator[Problem]:
    players = game.players or range(1, 2)
    yield from _shortages(design)
    yield from _out_of_reach(design, players)
    yield from _small_supplies(design, design.roles[: players[-1]])
    yield from _twins(design)
    for card, effects in design.effects.items():
        for effect in effects:
            yield from _oddities(design, card, effect)


def _starting_tokens(roles: list[Role]) -> Counter[Card]:
    return Counter(role.token for role in roles for _ in range(role.starts_with))


def _drawn_at_set_up(design: Design) -> int:
    return sum(design.start.values()) + int(design.values["markers"])


def _worst_total(design: Design, gives: dict[Card, int]) -> int:
    """The most that one game can give, if each card gives so much: all improvements, and the worst events."""
    events = sorted((gives.get(card, 0) for card in design.copies(design.events)), reverse=True)
    turned_up = min(design.values["events"], design.values["rounds"])
    return sum(events[:turned_up]) + sum(gives.get(card, 0) for card in design.copies(design.improvements))


def _shortages(design: Design) -> Iterator[Problem]:
    values, trackers = design.values, design.values["trackers"]
    rounds, kept, events = values["rounds"], values["events"], len(design.copies(design.events))
    # A card that goes back into its deck can be played in every round.
    repeats = {card: rounds for card, _ in design.of_kind("reshuffle")}
    adds: Counter[Card] = Counter()
    for card, effect in design.of_kind("add"):
        adds[card] += effect.count * repeats.get(card, 1)
    drawn, items = _drawn_at_set_up(design) + _worst_total(design, adds), len(design.copies(design.items))
    if drawn > items:
        message = f"the bag can run out: set-up and cards draw up to {drawn} items, but there are {items}"
        yield RUNS_OUT(message, values.at("start"), subject="items")
    if kept > events:
        yield RUNS_OUT(f"set-up keeps {kept} events, but there are {events}", values.at("events"), subject="events")
    if kept < rounds:
        yield RUNS_OUT(f"{kept} events do not last {rounds} rounds", values.at("events"), subject="events")
    for name, needed in (("deadline", rounds), ("income", most_income(design))):
        if trackers[name] < needed:
            message = f"the {name} tracker ends at {trackers[name]}, but the game can reach {needed}"
            yield RUNS_OUT(message, trackers.at(name), subject=name)


def _out_of_reach(design: Design, players: range) -> Iterator[Problem]:
    values, tokens = design.values, _starting_tokens(design.roles[: players[0]])
    for card, cost in design.costs.items():
        needs = [(f"{token.name} tokens", count, tokens[token]) for token, count in cost.colours.items()]
        for what, count, held in (*needs, ("tokens", cost.total, tokens.total())):
            if count > held:
                message = f'"{card.name}" costs {count} {what}, but {players[0]} roles start with {held}'
                yield OUT_OF_REACH(message, design.fields[card].at("cost"), subject=card.id)
                break
    if not design.passing() and any(square.kind == "test" for square in design.squares):
        message = f"a test needs {values['die']['pass']}, but the die has {values['die']['sides']} sides"
        yield OUT_OF_REACH(message, values["die"].at("pass"), subject="die")
    if (needed := design.winning_income(players[-1])) > most_income(design):
        message = f"{players[-1]} roles need an income of {needed} to win, but {most_income(design)} is the most"
        yield OUT_OF_REACH(message, values["chart"].at("win"), subject="chart")


def _small_supplies(design: Design, roles: list[Role]) -> Iterator[Problem]:
    improvements = design.copies(design.improvements)
    for token in design.tokens.values():
        owners = [role for role in roles if role.token is token]
        owed = sum(role.starts_with + sum(design.gains(role, card) for card in improvements) for role in owners)
        grants = Counter(card for card, effect in design.of_kind("grant") if token in effect.tokens)
        granted = _worst_total(design, grants)
        if owed + granted > token.count:
            events = f", and {owed + granted} with the cards that grant one" if granted else ""
            message = f"{token.name} can be owed {owed} tokens by start and rewards{events}; there are {token.count}"
            yield SUPPLY_TOO_SMALL(message, token.fields.at("count"), subject=token.id)


def _no_worse(design: Design, card: Card, other: Card) -> bool:
    """Whether whatever pays for the other improvement pays for this one, and for no less reward."""
    cost, dearer = design.costs[card], design.costs[other]
    return (
        cost.total <= dearer.total
        and all(count <= dearer.colours.get(token, 0) for token, count in cost.colours.items())
        and design.rewards.get(other) in (None, design.rewards.get(card))
    )


def _twins(design: Design) -> Iterator[Problem]:
    alike: dict[tuple[str, tuple[Effect, ...]], list[Card]] = {}
    for card, effects in design.effects.items():
        if effects:
            alike.setdefault((card.deck, effects), []).append(card)
    for cards in alike.values():
        reported = set()
        for first, second in combinations(cards, 2):
            if first.name != second.name and second not in reported and (problem := _compare(design, first, second)):
                reported.add(first if problem.subject == first.id else second)
                yield problem


def _compare(design: Design, first: Card, second: Card) -> Problem | None:
    if first in design.costs:
        better = [pair for pair in permutations((first, second)) if _no_worse(design, *pair)]
        if not better:
            return None
        if len(better) == 1:
            good, bad = better[0]
            why = "without the reward" if design.costs[good] == design.costs[bad] else "at a higher cost"
            return DOMINATED_CARD(f'"{bad.name}" is "{good.name}" {why}', bad.place, subject=bad.id)
    if len({role._replace(card=first) for role in design.roles if role.card in (first, second)}) > 1:
        return None
    but = "" if design.fields[first].get("group") == design.fields[second].get("group") else ", but for the group"
    message = f'"{second.name}" has the same effect as "{first.name}"{but}'
    return SAME_EFFECT(message, design.fields[second].at("effect"), subject=second.id)


def _oddities(design: Design, card: Card, effect: Effect) -> Iterator[Problem]:
    if effect.kind == "silence":
        message = f'"{card.name}" limits what people say, which the engine cannot enforce'
        yield NOT_ENFORCEABLE(message, effect.place, subject=card.id)
    hit = effect.squares
    for zone in design.zones.values():
        if hit and hit.isdisjoint(zone.squares) and min(hit) < zone.squares[0] < max(hit):
            message = f'"{card.name}" hits both sides of {design.values["zones"][zone.id]["name"]}, and skips that zone'
            yield RANGE_GAP(message, effect.place, subject=card.id)
    for other, replacing in design.of_kind("replace"):
        for square in replacing.squares & _named_squares(effect):
            message = f'"{card.name}" names {design.squares[square].name} ({square}), which "{other.name}" replaces'
            yield REMOVABLE_SQUARE(message, effect.place, subject=card.id)


def _named_squares(effect: Effect) -> set[int]:
    """The single squares on which a move or an addition relies."""
    if effect.kind == "replace":
        return set()
    named = {area.squares[0] for area in effect.sources if area.kind == "square"}
    if effect.target:
        named.add(effect.target.squares[0] - 1 if effect.before else effect.target.squares[-1])
    return named
