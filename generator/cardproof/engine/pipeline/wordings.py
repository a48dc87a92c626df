"""What the pipeline engine says: the text of a card that has none, and the story of a game."""

from cardproof.model.text import Wording

_CARD = "The text of a card that has none of its own. Items are the pieces that move along the board."
_STORY = "Tells a move of a worked example or a simulated game. An item's name is a letter."

PIPELINE = Wording("the pipeline", "All squares between the start and the goal. It stands for `places` on a card.")

PICKS = {
    "all": Wording("Take **every item** in {{ places }}.", _CARD),
    "half": Wording("Take **half of the items** in {{ places }}, rounded down.", _CARD),
    "": Wording('Take **{{ count | plural(one="# item", other="# items") }}** in {{ places }}.', _CARD),
}
GO_TO = Wording("They go to **{{ target }}.**", _CARD)
GO_BEFORE = Wording("They go to the square **just before {{ target }}.**", _CARD)
GO_BACK = Wording('They go **{{ count | plural(one="# square", other="# squares") }} back.**', _CARD)
NO_POWERS = Wording("They use no powers either.", _CARD)
EFFECTS = {
    "add": Wording(
        'Draw **{{ count | plural(one="# item", other="# items") }}** from the bag into {{ target }}.', _CARD
    ),
    "remove": Wording('**Remove {{ count | plural(one="# item", other="# items") }}** from the game.', _CARD),
    "grant": Wording("Put a token from the supply on an improvement: **{{ tokens }}.**", _CARD),
    "take_back": Wording("Take back the invested tokens of these colours: **{{ tokens }}.**", _CARD),
    "refresh": Wording("**Refresh** the display.", _CARD),
    "ban": Wording("Next round these roles **do not invest:** {{ roles }}.", _CARD),
    "silence": Wording(
        'For **{{ count | plural(one="# round", other="# rounds") }}**, do not talk about what to invest in.', _CARD
    ),
    "peek": Wording("**Look at the next event.**", _CARD),
    "reshuffle": Wording("Shuffle this card back.", _CARD),
    "replace": Wording("Items **skip {{ places }}** from now on.", _CARD),
    "protect": Wording("Events no longer move items in **{{ places }}.**", _CARD),
    "test_bonus": Wording("Add **+{{ count }}** to every test roll.", _CARD),
    "cancel": Wording("Events of the group **{{ group }}** no longer have any effect.", _CARD),
    "jump": Wording("An item in {{ places }} **jumps ahead** to an item of its colour, but never past a gate.", _CARD),
    "advance": Wording(
        'All items on a square in {{ places }} **advance {{ count | plural(one="# square", other="# squares") }}.**',
        _CARD,
    ),
    "release": Wording("All items of a colour in {{ places }} **go straight to {{ target }}.**", _CARD),
    "boost": Wording('Give an item **{{ count | plural(one="# extra move", other="# extra moves") }}.**', _CARD),
}

INVESTS = Wording("{{ role }} puts a token on {{ card }}.", _STORY)
REFRESHES = Wording("{{ role }} refreshes the display.", _STORY)
USES_POWER = Wording("{{ role }} uses its power.", _STORY)
DISPLAY = Wording("The display shows {{ cards }}.", _STORY)
GAINS = Wording("{{ role }} gains a token.", _STORY)
GAIN_LOST = Wording("The supply has no token left for {{ role }}.", _STORY)
DRAWN = Wording("Item {{ item }} is drawn from the bag and put on {{ square }}.", _STORY)
ARRIVES = Wording("Item {{ item }} goes to square {{ number }}, {{ square }}.", _STORY)
PASSES = Wording("Item {{ item }} passes with a roll of {{ roll }}.", _STORY)
FAILS = Wording("Item {{ item }} fails with a roll of {{ roll }}.", _STORY)
REMOVED = Wording("Item {{ item }} leaves the game.", _STORY)
EVENT = Wording("Event: {{ card }}", _STORY)
NEXT_EVENT = Wording("Next event: {{ card }}", _STORY)
CANCELS = Wording("{{ card }} cancels the event.", _STORY)
GRANTED = Wording("A token ({{ token }}) goes on {{ card }}.", _STORY)
PLAYED = Wording("{{ card }} is paid and played.", _STORY)
ROUND_ENDS = Wording("Round {{ round }} earns {{ earned }}. The total income is {{ income }}.", _STORY)
BAND = Wording("The income chart reads: {{ band }}.", _STORY)
TEAM_WINS = Wording("The team wins.", _STORY)
TEAM_LOSES = Wording("The team loses.", _STORY)
