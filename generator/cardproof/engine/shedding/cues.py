"""How English text describes the effects of a shedding game."""

from cardproof.engine.protocol import Cue

_VICTIM = (
    r"(?:(?:next|following|other|each|every|that|chosen) player|player (?:\w+ ){1,3}?|opponents?|neighbou?r|everyone)"
)
_DRAWS = r"(?:draw(?:s|ing)?|picks? up|takes?)"
_SAME = r"(?:\w+ ){0,2}?"

CUES = {
    "draw": Cue(
        "draws {}",
        rf"{_VICTIM} ?(?:must |has to |to |then |will )?(?:draws?|picks? up|takes? {_SAME}cards?)|^draw {_SAME}cards?"
        rf"|makes? (?:\w+ ){{1,5}}?(?:draw|pick up|take) (?!no ){_SAME}(?:of )?cards?"
        rf"|(?:and|then) (?:draws|picks up) (?!no ){_SAME}cards?",
        rf"{_DRAWS} #(?! (?:\w+ )?(?:turns?|break|look|rest|breath))|# {_SAME}cards? (?:to|for) the next|penalty of #"
        r"|# cards (?:larger|bigger)|penalty (?:grows|rises|increases) by #",
    ),
    "draw for another": Cue(
        "makes another than the next player draw",
        r"^you draw|(?:previous player|(?:all|each|every) other players?|everyone else|all players) (?:must )?draws?",
    ),
    "skip": Cue(
        "skips a turn",
        rf"(?:los(?:es?|ing)|miss(?:es|ing)?|skip(?:s|ping)?|forfeits?) {_SAME}(?:turn|go)|turn is (?:lost|forfeit)"
        r"|(?:skips?|jumps?) (?:over )?(?:the )?(?:next|following) player"
        r"|(?:is|are|gets?) skipped|sits? (?:\w+ ){0,2}out|^skip",
        r"(?:los(?:es?|ing)|miss(?:es)?|skips?|forfeits?|sits? out) (?:the |their )?(?:next )?# turns?|next # players",
    ),
    "skip twice": Cue("skips two turns", r"skipped twice|skips? (?:\w+ ){1,3}twice"),
    "play again": Cue(
        "gives another turn",
        r"(?:^|(?<=[.!] )|and |then )(?:you (?:may )?)?"
        r"(?:(?:play|go) again|(?:take|get|have) (?:another|an extra|a second) (?:turn|go))",
    ),
    "pass hands": Cue("passes all hands on", r"pass(?:es)? (?:their|all|your) hands? (?:to the )?(?:left|right|on)"),
    "reverse": Cue(
        "reverses play",
        r"revers(?:es?|ed)|the (?:other|opposite) (?:way|direction)|(?:chang|switch|flip)e?s? (?:the )?direction"
        r"|direction (?:of play )?(?:changes|flips|switches)"
        r"|(?:order|direction) (?:of play )?is (?:flipped|switched|inverted)"
        r"|(?:play|order) (?:now )?(?:goes|runs) backwards?"
        r"|(?:anti|counter)-?clockwise",
    ),
    "name_suit": Cue(
        "names the suit",
        rf"(?:nam|choos|chang|declar)(?:es?|ing) {_SAME}(?:suit|colou?r)|(?:pick|call|set)s? {_SAME}(?:suit|colou?r)"
        r"|(?:suit|colou?r) of your choice",
    ),
    "pick_next": Cue(
        "picks who goes next",
        r"(?:pick|choose|decide|name|say)s? (?:\w+ ){0,3}?(?:go(?:es)?|plays?|is) next"
        r"|(?:pick|choose)s? the next player",
    ),
    "swap_hands": Cue(
        "swaps hands",
        rf"(?:swap|trade|exchange|switch)(?:e?s)? {_SAME}(?:hands?|cards with)|hands are (?:swapped|traded|exchanged)",
    ),
    "free_play": Cue(
        "gives a free play",
        r"free play"
        rf"|(?:{_VICTIM}|they) ?(?:may |can |then )?plays? (?:any (?:one )?card|anything)(?! (?:of|that|with))",
    ),
    "stacks": Cue(
        "stacks", r"stackable|(?:cards?|these|they|it|this|penalties) stacks?|(?:can|may) (?:be )?stack(?:ed)?|^stacks"
    ),
}

DEAL = (
    r"deal(?:s|t)? (?:out )?(?:(?:each|every) player |everyone )?# (?:cards? )?(?:face[- ]down )?(?:to )?"
    r"(?:each|every\w*|apiece)"
    r"|deals? (?:each player|every player|everyone) #|(?:is|are) dealt #|(?:starts?|begins?) with # cards"
    r"|(?:each|every) player (?:gets|receives) # cards|(?:starts?|begins?) with a hand of #"
    r"|(?:starting|opening) hand (?:of|is) #|deal # cards(?=[.,;]|$)"
    r"|deals? (?:out )?(?:\w+ ){0,2}(?:a hand|hands) of #"
    r"|^hand size(?::| is) #|dealer gives (?:each player|every player|everyone|everybody) #"
    r"|(?:each|every) player (?:draws|takes) # cards to (?:start|begin)"
)
SETTING_UP = r"set[- ]?up|setting up|getting (?:ready|started)|preparation|before you (?:start|play|begin)"
HANDING_OUT = (
    r"give (?:each player|every player|everyone|everybody) #(?= cards|[,.]| face)"
    r"|(?:(?:each|every) player (?:draws|takes)|(?:everyone|everybody) (?:gets|draws|takes)) # cards"
    r"(?=[.,;]|$| from| face| each| and)"
)
"""These give the deal only in the rules for setting up."""
