"""How English text describes the effects of a pipeline game."""

from cardproof.engine.protocol import Cue

CUES = {
    "move": Cue("moves {} items", r"\bsend \S+ items?\b", r"send # items?"),
    "half": Cue("hits half of the items", r"\bhalf\b"),
    "back": Cue("moves items {} back", r"\bsquares? back\b", r"# squares? back"),
    "before": Cue("moves items to just before a place", r"\bjust before\b"),
    "add": Cue("adds {} items", r"\bfrom the bag\b", r"draw # items?"),
    "remove": Cue("removes {} items", r"\b(from|leaves?) the game\b", r"remove # items?"),
    "grant": Cue("places a token", r"\bfrom the supply\b"),
    "take_back": Cue("takes tokens back", r"\btake back\b"),
    "refresh": Cue("refreshes the display", r"\brefresh"),
    "ban": Cue("bans investing", r"\b(do not|nobody) invests?\b"),
    "ban_powers": Cue("bans powers", r"\bor uses a power\b"),
    "silence": Cue("bans talk for {} rounds", r"\bdo not talk\b", r"for # rounds?"),
    "peek": Cue("shows the next event", r"\blook at the next event\b"),
    "reshuffle": Cue("goes back into its deck", r"\bshuffle this card\b"),
    "replace": Cue("replaces a square", r"\bitems skip\b"),
    "protect": Cue("protects a zone", r"\bprotects?\b|\bevents no longer move\b"),
    "test_bonus": Cue("adds {} to test rolls", r"\bto (every|all) test rolls?\b", r"\+#"),
    "cancel": Cue("cancels events", r"\bcancels?\b|\bno longer have any effect\b"),
    "jump": Cue("lets an item jump", r"\bjumps?\b"),
    "advance": Cue("advances items {}", r"\badvance \S+ squares?\b", r"advance # squares?"),
    "release": Cue("releases items", r"\bgo straight to\b"),
    "boost": Cue("gives {} moves", r"\bextra moves?\b", r"# extra moves?"),
}
