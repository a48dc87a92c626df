"""How English text describes the effects and the rules of a pipeline game."""

import re
from collections.abc import Iterator

from cardproof.engine.pipeline.design import Design
from cardproof.engine.protocol import Cue, Figure

_ITEMS = r"(?:more |new |extra |work )*items?"
_STEPS = r"(?:squares?|steps?|spaces?)"
_FEW = r"(?:\w+ ){0,3}?"
_SOME_ITEMS = rf"(?<! in )# {_ITEMS} (?:in|on|from|of)|(?:sends?|moves?|returns?|picks?) (?:back |any )?# {_ITEMS}"

CUES = {
    "move": Cue("moves {} items", rf"send \S+ {_ITEMS}", _SOME_ITEMS),
    "move all": Cue(
        "moves all items",
        rf"(?<!of )(?:every|each|all)(?: of)?(?: the)? {_ITEMS} (?:in|on|from|go(?:es)?|returns?)",
        _SOME_ITEMS,
    ),
    "move half": Cue("moves half of the items", r"half|every (?:second|other) item", _SOME_ITEMS),
    "move some": Cue("moves a number of items", rf"^(?:one|1) {_ITEMS} (?:in|on|from)"),
    "back": Cue(
        "moves items {} back",
        rf"{_STEPS} back|back (?:by )?\w+ {_STEPS}|previous square",
        rf"# {_STEPS} back|back (?:by )?#(?! {_ITEMS})",
    ),
    "backwards": Cue("moves items back", r"items? (?:\w+ )*?back to"),
    "before": Cue("moves items to just before a place", r"just before"),
    "add": Cue(
        "adds {} items",
        rf"from the bag|(?:draws?|adds?) \w+ {_ITEMS}",
        rf"(?:draws?|adds?|puts?|brings?) # {_ITEMS}|# new items?",
    ),
    "remove": Cue(
        "removes {} items",
        rf"(?:items?|they|it) {_FEW}(?:from|leaves?) the game|removes? \w+ {_ITEMS}",
        rf"(?:removes?|discards?) # {_ITEMS}",
    ),
    "grant": Cue("places a token", r"token from the supply", rf"(?:puts?|places?) # {_FEW}tokens?"),
    "take_back": Cue("takes tokens back", r"take back"),
    "take_back all": Cue("takes all tokens back", r"(?:all|every) (?:the )?(?:invested )?(?:time )?tokens?"),
    "refresh": Cue("refreshes the display", r"refresh(?:es|ed)?"),
    "ban": Cue(
        "bans investing", r"(?:do(?:es)? not|may not|cannot|nobody|no one) (?:may )?invests?|no investing", "# rounds?"
    ),
    "ban all": Cue("bans all investing", r"(?:nobody|no one) (?:may )?invests?"),
    "ban_powers": Cue("bans powers", r"or uses? (?:a |their )?powers?|no powers"),
    "silence": Cue("bans talk for {} rounds", r"(?:do not|may not|no) (?:talk|speak)(?:ing)?", r"# rounds?"),
    "peek": Cue("shows the next event", r"(?:look|peek) at the (?:next|top) event"),
    "reshuffle": Cue("goes back into its deck", r"shuffle (?:this card|it) back"),
    "replace": Cue("replaces a square", r"items skip"),
    "replace gate": Cue("replaces a gate", r"(?:skips?|replaces?|removes?) (?:that|this|the) gate"),
    "protect": Cue("protects a zone", r"protects?|events (?:no longer|cannot|do not) move"),
    "test_bonus": Cue("adds {} to test rolls", r"to (?:every|all|each) (?:test )?rolls?", r"(?<=\+)#|adds? # to"),
    "cancel": Cue("cancels events", rf"(?:cancels?|ignores?) {_FEW}events|no longer have any effect"),
    "jump": Cue("lets an item jump", r"jumps? ahead"),
    "advance": Cue("advances items {}", rf"advances? \S+ {_STEPS}", rf"(?:advances?|moves? (?:on|forward)) # {_STEPS}"),
    "release": Cue("releases items", rf"of (?:a|one|its|that) colou?r {_FEW}go straight to"),
    "boost": Cue("gives {} moves", r"extra moves?", r"# (?:extra|more|free) moves?"),
}

_SET_UP = r"set[- ]?up|at the start|to (?:start|begin)"


def figures(design: Design) -> Iterator[Figure]:
    values, die = design.values, design.values["die"]
    yield Figure(
        values["rounds"],
        "rules.rounds",
        r"(?:game (?:lasts|has|of|is|takes)|you have|team (?:has|with)|played (?:over|in|for)) # rounds"
        r"|ends after (?:round )?#|after round #(?=,? [^.]*\b(?:won|wins?|ends?|is over)\b)",
    )
    yield Figure(
        values["moves"],
        "rules.moves",
        r"(?:shares?|team (?:has|gets)) # moves(?! left)|# moves (?:a|per|each|every) round",
    )
    keeps = r"(?:keep|use) # event(?:s| cards)|(?:put|lay|place) # (?:of them |events |event cards )?face down"
    yield Figure(values["events"], "rules.events", keeps, near=r"events?")
    boxed = r"other # (?:events |cards )?(?:away|back|in the box)"
    yield Figure(max(0, len(design.copies(design.events)) - values["events"]), "facts.events_boxed", boxed, r"events?")
    lays = r"(?:lay(?:ing)?|turn up|reveal) # (?:new |more )?(?:improvements?|cards|face up)(?! face down)"
    yield Figure(
        values["display"], "rules.display", rf"{lays}|display (?:holds|has|of|shows) #", "improvements?|display"
    )
    passes = r"(?:on|rolls?|needs?) (?:a )?(?:roll of )?#(?:\+| or (?:more|higher|better))"
    yield Figure(die["pass"], "rules.die.pass", passes, near=r"tests?|advances?|pass(?:es)?|leaves?")
    yield Figure(die["sides"], "rules.die.sides", r"#[- ]sided")
    yield Figure(values["markers"], "rules.markers", rf"# (?:more |{_ITEMS} )?(?:as markers|to mark)")
    for at, count in design.start.items():
        square = design.squares[at]
        drawn = rf"# (?:{_ITEMS} )?(?:to|on|onto|into) (?:the )?{re.escape(square.name)}"
        yield Figure(count, f"rules.start.{square.id}", drawn, near=_SET_UP)
    yield Figure(1, "facts.pipeline.first", r"squares #(?=(?: to |[-–])\S+ (?:are|form) the pipeline)")
    yield Figure(design.end - 1, "facts.pipeline.last", r"#(?= (?:are|form) the pipeline)")
    yield Figure(1, "", r"natural # (?:always |still )?fails|# for each (?:finished )?colou?r")
    yield from _piece_figures(design)


def _piece_figures(design: Design) -> Iterator[Figure]:
    """What holds for every role or every colour of item, where they are all alike."""
    if len({role.starts_with for role in design.roles}) == 1:
        role = design.roles[0]
        yield Figure(role.starts_with, f"cards.{role.card.id}.starts_with", rf"starts? with # {_FEW}tokens?")
    items = list(design.items.values())
    yield Figure(len(items), "tokens.items.designs", r"in # colou?rs", near=r"items|cubes|beads")
    if len({item.count for item in items}) == 1:
        yield Figure(items[0].count, f"cards.{items[0].id}.count", r"# of each(?: colou?r|(?=[.,;)]))", r"items|cubes")
