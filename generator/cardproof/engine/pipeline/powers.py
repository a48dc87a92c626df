"""The legal targets of the roles' powers."""

from collections.abc import Callable, Hashable, Iterator

from cardproof.engine.pipeline.actions import Power
from cardproof.engine.pipeline.design import Effect
from cardproof.engine.pipeline.track import Item, Track


def power_uses(seat: int, power: Effect, track: Track) -> Iterator[Power]:
    items = track.within(power.sources)
    match power.kind:
        case "jump":
            for item in items:
                colour, origin = item.colour, item.square
                if friends := {
                    other.square for other in track.items if other.colour is colour and other.square > origin
                }:
                    limit = track.ahead(origin, track.end)
                    yield from [Power(seat, (item,), square) for square in sorted(friends) if square <= limit]
        case "advance":
            for group in _grouped(items, lambda item: item.square):
                yield Power(seat, group, track.ahead(group[0].square, power.steps))
        case "release":
            yield from (Power(seat, group, track.end) for group in _grouped(items, lambda item: item.colour))
        case "boost":
            yield from (Power(seat, (item,)) for item in track.movable())


def _grouped(items: list[Item], key: Callable[[Item], Hashable]) -> Iterator[tuple[Item, ...]]:
    groups: dict[Hashable, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return map(tuple, groups.values())
