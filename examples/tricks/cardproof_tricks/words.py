"""What the engine says, and how it recognises what a designer says."""

from cardproof.engine import Cue
from cardproof.model.text import Wording

_CARD = "The text of a card that has none of its own."
_STORY = "Tells a move. Seats are players, numbered from 1."
_POINTS = '{{ count | plural(one="# point", other="# points") }}'

EFFECTS = {
    "bonus": Wording(f"Whoever wins this trick scores **{_POINTS} more.**", _CARD),
    "trump": Wording("**{{ suit }}** is trump from the next trick on.", _CARD),
    "lead": Wording("**You lead** the next trick.", _CARD),
}
PLAYS = Wording("Seat {{ seat }} plays {{ card }}.", _STORY)
TAKES = Wording(f"Seat {{{{ seat }}}} takes the trick for {_POINTS}.", _STORY)
WINS = Wording(f"Seat {{{{ seat }}}} wins with {_POINTS}.", _STORY)

CUES = {
    "bonus": Cue("gives {} more points", r"(?:more|extra|bonus) points?|points? more", r"# (?:more |extra )?points?"),
    "trump": Cue("changes the trump suit", r"(?:is|becomes) (?:the )?trump"),
    "lead": Cue("takes the lead", r"you (?:take the )?lead"),
}
DEAL = r"deal # cards"
