"""The board in play: the items, and the squares that are still live."""

from dataclasses import dataclass

from cardproof.engine.pipeline.design import Area, Design, Effect
from cardproof.model.game import Card


@dataclass(slots=True, eq=False)
class Item:
    colour: Card
    square: int
    stopped: bool = False
    """Whether it has stepped onto a gate this round."""


class Track:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.end = design.end
        self.kinds = [square.kind for square in design.squares]
        self.items: list[Item] = []
        self.replaced: set[int] = set()
        self.protected: set[int] = set()
        self.bonus = 0
        self.distances: list[float] = []
        """From each square, the expected moves to the goal."""
        self._measure()

    def _measure(self) -> None:
        chance = len(self.design.passing(self.bonus)) / self.design.values["die"]["sides"]
        self.distances = [0.0] * (self.end + 1)
        for square in reversed(range(self.end)):
            # A test that cannot be passed is merely very far, so that distances can still be compared.
            moves = 1 / max(chance, 0.001) if self.kinds[square] == "test" else 1
            self.distances[square] = self.distances[square + 1] + (0 if square in self.replaced else moves)

    def live(self, square: int) -> int:
        """This square or, if it is replaced, the next that is not."""
        while square in self.replaced:
            square += 1
        return square

    def behind(self, square: int, steps: int = 1) -> int:
        while steps and square:
            square -= 1
            steps -= square not in self.replaced
        return square

    def ahead(self, square: int, steps: int) -> int:
        """Where so many steps lead, with no rolls. A gate ends them."""
        for _ in range(min(steps, self.end)):
            square = self.live(square + 1)
            if self.kinds[square] in ("gate", "end"):
                break
        return square

    def step_onto(self, item: Item, square: int) -> None:
        """By a move or a power. An item that a card puts on a gate is not stopped."""
        item.square = square
        item.stopped = self.kinds[square] == "gate"

    def movable(self) -> list[Item]:
        end = self.end
        return [item for item in self.items if item.square != end and not item.stopped]

    def within(self, areas: tuple[Area, ...]) -> list[Item]:
        """The items there. A replaced square that a card names stands for the next live one."""
        squares: set[int] = set()
        for area in areas:
            squares.update(map(self.live, area.squares) if area.kind == "square" else area.squares)
        return [item for item in self.items if item.square in squares]

    def destination(self, effect: Effect, square: int) -> int:
        """Where a card sends an item from this square."""
        if effect.target is None:
            return self.behind(square, effect.steps)
        first, last = effect.target.squares[0], effect.target.squares[-1]
        if effect.before:
            return self.behind(first)
        return self.behind(last + 1) if effect.target.kind == "zone" else self.live(first)

    def replace(self, square: int) -> None:
        self.replaced.add(square)
        for item in self.items:
            item.square = self.live(item.square)
        self._measure()

    def add_bonus(self, bonus: int) -> None:
        self.bonus += bonus
        self._measure()

    def finished_colours(self) -> set[Card]:
        return {item.colour for item in self.items} - {item.colour for item in self.items if item.square != self.end}
