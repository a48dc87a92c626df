"""What the shedding engine says: the text of a card that has none, and the story of a game."""

from cardproof.model.text import Wording

_CARD = "The text of a card that has none of its own."
_STORY = "Tells a move of a worked example or a simulated game. Seats are players, numbered from 1."

EFFECTS = {
    "reverse": Wording("Play now goes **the other way.**", _CARD),
    "name_suit": Wording("**Name the suit** to be played next.", _CARD),
    "swap_hands": Wording("**Trade hands** with another player.", _CARD),
    "pick_next": Wording("**Pick who goes next.**", _CARD),
    "draw": Wording(
        'Next player **draws {{ count | plural(one="# card", other="# cards") }}** and misses a turn.', _CARD
    ),
    "skip": Wording("Next player **misses a turn.**", _CARD),
    "free_play": Wording("Next player may play **any card.**", _CARD),
}
"""In the order in which effects happen."""
STACKS = Wording("A card of the same kind adds to the penalty and passes it on.", _CARD)

DEALT = Wording("Seat {{ seat }} is dealt {{ cards }}.", _STORY)
TURNED_UP = Wording("The pile starts with {{ card }}.", _STORY)
PLAYS = Wording("Seat {{ seat }} plays {{ card }}.", _STORY)
PASSES = Wording("Seat {{ seat }} has no card to play, and none is left to draw.", _STORY)
REVERSES = Wording("The direction of play changes.", _STORY)
FREE_PLAY = Wording("Seat {{ seat }} may play any card.", _STORY)
DRAWS = Wording('Seat {{ seat }} draws {{ count | plural(one="# card", other="# cards") }}.', _STORY)
NAMES = Wording("Seat {{ seat }} names the suit {{ suit }}.", _STORY)
PICKS = Wording("Seat {{ seat }} picks seat {{ other }} to go next.", _STORY)
SWAPS = Wording("Seat {{ seat }} trades hands with seat {{ other }}.", _STORY)
MISSES = Wording("Seat {{ seat }} misses a turn.", _STORY)
RESHUFFLES = Wording("The played cards are shuffled into a new draw pile.", _STORY)
WINS = Wording("Seat {{ seat }} wins.", _STORY)
