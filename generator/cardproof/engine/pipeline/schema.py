"""The data of a pipeline game."""

from cardproof.model.schema import Choice, Either, Flag, Key, ListOf, Record, Schema, Text, map_of, whole

_COUNT = whole(1, 1000)
_NAMES = Either(Text(), ListOf(Text()))


def _needs(schema: Schema, about: str) -> Key:
    return Key(schema, about, required=True)


_MARK = {
    "name": _needs(Text(), "What is printed."),
    "icon": Key(Text(), "An icon's name, for layouts."),
    "color": Key(Text(), "A colour, for layouts."),
}
_SQUARE = _MARK | {
    "zone": Key(Text(), "The id of its zone."),
    "kind": Key(Choice("plain", "test", "gate"), "Leaving a test takes a roll. A gate stops an item for the round."),
}
_DIE = {"sides": _needs(whole(2, 100), "Its number of sides."), "pass": _needs(_COUNT, "The lowest roll that passes.")}
_TRACKERS = {
    "deadline": _needs(_COUNT, "The last square of the round tracker."),
    "income": _needs(whole(1, 100_000), "The last square of the income tracker."),
}
_CHART = {
    "extra_width": _needs(whole(0, 1000), "A band is as wide as the number of roles, plus this."),
    "bands": _needs(map_of(Record(_MARK)), "The bands by id, from the lowest income."),
    "win": _needs(Text(), "The id of the lowest band that wins."),
}

RULES = Record(
    {
        "rounds": _needs(whole(1, 100), "How many rounds a game has."),
        "moves": _needs(whole(1, 100), "The team's moves in each round."),
        "events": _needs(_COUNT, "How many events set-up keeps."),
        "display": _needs(whole(1, 100), "How many improvements lie face up."),
        "die": _needs(Record(_DIE), "The roll to leave a test square."),
        "start": _needs(map_of(whole(0, 1000)), "How many items set-up draws onto each square."),
        "markers": Key(whole(0, 1000), "How many items set-up takes out of play as markers.", default=0),
        "trackers": _needs(Record(_TRACKERS), "The lengths of the board's trackers."),
        "chart": _needs(Record(_CHART), "What the final income means."),
        "zones": _needs(map_of(Record(_MARK)), "The zones by id."),
        "squares": _needs(map_of(Record(_SQUARE)), "The squares by id, from the start to the goal."),
        "groups": Key(map_of(Record(_MARK)), "The groups of events by id."),
    }
)

_MOVE = {
    "items": _needs(Either(Choice("all", "half"), _COUNT), "How many: all, half (rounded down) or a number."),
    "from": _needs(_NAMES, "Zones, squares, or `pipeline` for all between the start and the goal."),
    "to": Key(Text(), "A square, or a zone for its last square."),
    "back": Key(_COUNT, "So many squares back."),
    "before": Key(Text(), "The square just before this zone or square."),
}
_ADD = {"items": _needs(_COUNT, "How many."), "to": _needs(Text(), "The square.")}
_BAN = {
    "roles": _needs(_NAMES, "The ids of the roles, or `all`."),
    "powers": Key(Flag(), "Whether their powers are banned too."),
}
_ADVANCE = {"zone": _needs(Text(), "The zone."), "squares": _needs(_COUNT, "How far.")}

_AT_ONCE = {
    "move": Key(Record(_MOVE), "Items move."),
    "add": Key(Record(_ADD), "Items come from the bag."),
    "remove": Key(_COUNT, "So many items leave the game."),
    "grant": Key(Text(), "A token of this colour goes from the supply onto an improvement."),
    "take_back": Key(_NAMES, "Invested tokens of these colours, or `all`, go back to their roles."),
    "refresh": Key(Flag(), "The display is refreshed."),
    "ban": Key(Record(_BAN), "Roles may not invest next round."),
    "silence": Key(_COUNT, "For so many rounds, the players may not talk about investing."),
    "peek": Key(Flag(), "The team sees the next event."),
}
LASTING = {
    "replace": Key(Text(), "This square is skipped from now on."),
    "protect": Key(Text(), "Events no longer move the items in this zone."),
    "test_bonus": Key(_COUNT, "Added to every test roll."),
    "cancel": Key(Text(), "Events of this group no longer apply."),
}
_RESHUFFLE = {"reshuffle": Key(Flag(), "The card goes back into its deck.")}
_POWERS = {
    "jump": Key(Text(), "An item in this zone jumps ahead to an item of its colour, as far as the first gate."),
    "advance": Key(Record(_ADVANCE), "All items on one square of a zone advance, with no roll."),
    "release": Key(Text(), "All items of one colour in this zone go to the goal."),
    "boost": Key(_COUNT, "One item takes so many moves."),
}


def _effects(keys: dict[str, Key]) -> Schema:
    return Either(Record(keys), ListOf(Record(keys)))


CARDS = {
    "events": Record(
        {
            "group": Key(Text(), "The id of its group."),
            "effect": Key(_effects(_AT_ONCE), "What happens, in the order written."),
        }
    ),
    "improvements": Record(
        {
            "cost": _needs(map_of(whole(1, 20)), "Its slots, by the id of a time token or `any`."),
            "type": Key(Text(), "The id of the role that gains a token when it is played."),
            "effect": Key(_effects(_AT_ONCE | LASTING | _RESHUFFLE), "What happens, in the order written."),
        }
    ),
    "roles": Record(
        {
            "token": _needs(Text(), "The id of its time token."),
            "starts_with": _needs(whole(0, 100), "Its tokens at the start."),
            "gains": Key(Choice("own", "any"), "Whether only its own type of improvement pays it a token, or any."),
            "effect": Key(Record(_POWERS), "Its power, which costs a token."),
        }
    ),
    "time": Record({"returns": Key(Flag(), "Whether it goes back to its role from a played card.", default=True)}),
    "items": Record({}),
}

_IDS = ListOf(Text())
POSITION = Record(
    {
        "round": Key(_COUNT, "The round, from 1."),
        "phase": Key(Choice("invest", "move", "event"), "Where in the round. The default is invest."),
        "moves": Key(_COUNT, "The moves that are left in this round."),
        "income": Key(whole(), "The income so far."),
        "items": Key(map_of(_IDS), "The items on each square."),
        "bag": Key(_IDS, "The next items to come from the bag."),
        "events": Key(_IDS, "The events to come."),
        "rolls": Key(ListOf(_COUNT), "The next rolls of the die."),
        "played": Key(_IDS, "The improvements that are in play."),
        "display": Key(_IDS, "The improvements that lie face up."),
        "deck": Key(_IDS, "The whole deck of improvements, top first. The default is all others."),
        "tokens": Key(map_of(whole()), "The tokens that roles hold. The default is what they start with."),
        "invested": Key(map_of(_IDS), "For a card in the display, the roles whose tokens lie on it, one each."),
    }
)
