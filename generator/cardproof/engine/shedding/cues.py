"""How English text describes the effects of a shedding game."""

from cardproof.engine.protocol import Cue

CUES = {
    "draw": Cue("draws {}", r"\bnext player (must )?draws?\b", r"draws? #"),
    "skip": Cue("skips a turn", r"\b(loses?|miss(es)?|skips?) (a|the|their) (next )?turn\b"),
    "reverse": Cue("reverses play", r"\breverses?\b|\bthe other way\b"),
    "name_suit": Cue("names the suit", r"\b(names?|chooses?|picks?) (a|the) suit\b"),
    "pick_next": Cue("picks who goes next", r"\bwho (goes|plays) next\b"),
    "swap_hands": Cue("swaps hands", r"\b(swaps?|trades?|exchanges?) hands\b"),
    "free_play": Cue("gives a free play", r"\bfree play\b|\bplays? any card\b"),
    "stacks": Cue("stacks", r"\bstacks\b"),
}
