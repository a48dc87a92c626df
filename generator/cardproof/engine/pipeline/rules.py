"""The pipeline engine, behind the protocol."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from cardproof.engine.pipeline import claims, cues, facts, findings, policies, schema, setting
from cardproof.engine.pipeline.design import Design
from cardproof.engine.pipeline.state import PipelineState
from cardproof.engine.protocol import Claims, Figure, Rules
from cardproof.model.game import Card, Game
from cardproof.model.located import Map
from cardproof.model.text import Message
from cardproof.problems import Problem, Problems


class Pipeline(Rules):
    """The players are roles: a game for three uses the first three role cards."""

    RULES = schema.RULES
    CARDS = schema.CARDS
    POSITION = schema.POSITION
    CUES = cues.CUES
    POLICIES = policies.POLICIES
    COOPERATIVE = True

    def __init__(self, game: Game, values: Map, fields: Mapping[Card, Map], problems: Problems) -> None:
        super().__init__(game, values, fields, problems)
        self.design = Design(values, fields, problems)

    def start(self, players: int, options: Mapping[str, bool], chance: Random) -> PipelineState:
        state = PipelineState(self, self.design, players, chance)
        setting.set_up(state)
        return state

    def arrange(self, players: int, options: Mapping[str, bool], chance: Random, position: Map) -> PipelineState:
        state = PipelineState(self, self.design, players, chance)
        setting.arrange(state, position)
        return state

    def obstacles(self, players: int) -> Iterator[str]:
        return findings.obstacles(self.design, players)

    def design_faults(self) -> Iterator[Problem]:
        return findings.design_faults(self.design, self.game)

    def facts(self) -> Mapping[str, object]:
        return facts.game_facts(self.design, self.game.players or range(1, 2))

    def card_facts(self, card: Card) -> Mapping[str, object]:
        return facts.card_facts(self.design, card) if card in self.fields else {}

    def describe(self, card: Card) -> tuple[Message, ...]:
        effects = self.design.effects.get(card, ())
        return tuple(sentence for effect in effects for sentence in facts.sentences(self.design, effect))

    def vocabulary(self) -> Mapping[str, Sequence[str]]:
        return claims.vocabulary(self.design)

    def figures(self) -> Iterator[Figure]:
        return cues.figures(self.design)

    def claims(self, card: Card) -> Claims:
        return claims.claims_of(self.design, card) if card in self.fields else Claims()
