"""What events and improvements do."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardproof.engine.pipeline import wordings
from cardproof.engine.pipeline.design import Effect
from cardproof.engine.pipeline.market import Offer
from cardproof.engine.pipeline.track import Item
from cardproof.model.game import Card

if TYPE_CHECKING:
    from cardproof.engine.pipeline.state import PipelineState


@dataclass(slots=True)
class Question:
    """An effect that waits for the team to pick."""

    effect: Effect
    options: list[Item | Offer]
    picks: int


def begin(state: "PipelineState", card: Card, effect: Effect) -> bool:
    """Apply an effect, or ask the team its question. Says whether that has changed anything so far."""
    track, market = state.track, state.market
    match effect.kind:
        case "move":
            safe = track.protected if card.deck == "events" else set()
            items = [item for item in track.within(effect.sources) if item.square not in safe]
            count = {"all": len(items), "half": len(items) // 2}.get(effect.share, effect.count)
            return _ask(state, Question(effect, [*items], count))
        case "remove":
            return _ask(state, Question(effect, [*track.items], effect.count))
        case "grant":
            fitting = [offer for offer in market.display if offer.fits(effect.tokens[0])]
            return _ask(state, Question(effect, [*fitting], min(1, market.supply[effect.tokens[0]])))
        case "add":
            return state.draw_items(effect.count, track.destination(effect, 0))
        case "take_back":
            return market.take_back(effect.tokens)
        case "refresh":
            market.refresh()
            state.tell_display()
        case "ban":
            state.coming_bans.append(effect)
        case "silence":
            state.silent_through = state.round + effect.count
        case "peek":
            state.known_event = state.events[-1] if state.events else None
            if state.known_event:
                state.tell(wordings.NEXT_EVENT(card=state.known_event))
        case "reshuffle":
            if card in state.out_of_play:
                state.out_of_play.remove(card)
                market.shuffle_in(card)
        case "replace":
            track.replace(effect.sources[0].squares[0])
        case "protect":
            track.protected |= effect.squares
        case "test_bonus":
            track.add_bonus(effect.count)
        case "cancel":
            state.cancelled[effect.group] = card
    return True


def _ask(state: "PipelineState", question: Question) -> bool:
    """Nobody is asked where there is nothing to choose."""
    if question.picks >= len(question.options):
        return sum(hit(state, question.effect, option) for option in question.options) > 0
    if question.picks:
        state.question = question
    return False


def hit(state: "PipelineState", effect: Effect, picked: Item | Offer) -> bool:
    """Apply an effect to one of the things that it picks. Says whether that changed anything."""
    if isinstance(picked, Offer):
        state.market.grant(effect.tokens[0], picked)
        state.tell(wordings.GRANTED(token=effect.tokens[0], card=picked.card))
    elif effect.kind == "remove":
        state.track.items.remove(picked)
        state.out_of_play.append(picked.colour)
        state.tell(wordings.REMOVED(item=picked.colour))
    else:
        square = state.track.destination(effect, picked.square)
        if square == picked.square:
            return False
        picked.square, picked.stopped = square, False
        state.tell_arrival(picked)
    return True
