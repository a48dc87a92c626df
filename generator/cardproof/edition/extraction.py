"""The entries that a translator is given: every text that an edition was asked to print, with notes."""

from collections.abc import Iterator, Mapping, Sequence

from cardproof.edition.translator import Origin, Usage, by_entry
from cardproof.expressions.placeholders import braces, describe_forms
from cardproof.files import shown
from cardproof.i18n.catalogue import OPTIONAL, ROOM, SHAPE, TOOL, USE
from cardproof.i18n.po import PoEntry
from cardproof.model.game import Game

_MOST_LISTED = 6


def wanted_entries(game: Game, usages: Mapping[tuple[str, str], Usage], language: str) -> list[PoEntry]:
    """In the order of the game's files, with the tool's own words last."""
    grouped = by_entry(usages)

    def position(key: tuple[str, str]) -> tuple[bool, bool, str, int, int]:
        place = next((origin.place for usage in grouped[key] for origin in usage.origins), game.entry.place)
        return key[1] == TOOL, place.file != game.entry.place.file, place.file, place.line or 0, place.column or 0

    return [_entry(game, *key, grouped[key], language) for key in sorted(grouped, key=position)]


def _entry(game: Game, text: str, context: str, usages: Sequence[Usage], language: str) -> PoEntry:
    origins = [origin for usage in usages for origin in usage.origins]
    root = shown(game.folder.root).removesuffix(".")
    files = {(origin.place.file.removeprefix(root).lstrip("/"), origin.place.line) for origin in origins}
    inside = sorted((file, line or 1) for file, line in files if file and (game.folder.root / file).is_file())
    notes = [
        *list(dict.fromkeys(USE + use_of(origin) for origin in origins))[:_MOST_LISTED],
        *dict.fromkeys(SHAPE + origin.shape for origin in origins if origin.shape),
        *list(dict.fromkeys(ROOM + room for usage in usages for room in usage.rooms if room))[:2],
        *placeholder_notes(text, usages[0], language),
        *_tag_notes(game, text),
        *[OPTIONAL] * usages[0].optional,
    ]
    return PoEntry(text, context, notes=notes, references=[f"{file}:{line}" for file, line in inside[:_MOST_LISTED]])


def _tag_notes(game: Game, text: str) -> Iterator[str]:
    for name in game.entry.get("colors", ()):
        if f"<{name}>" in text:
            yield f"Keep <{name}> and </{name}> as they are. They colour the words between them."
    for name in game.entry.get("badges", ()):
        if f":{name}(" in text:
            yield f"Keep :{name}(…): as it is. It prints as an icon that holds the number."


def use_of(origin: Origin) -> str:
    if origin.subject and " " in origin.kind:
        deck, _, field = origin.kind.partition(" ")
        return f'{field} of "{origin.subject}" in {deck}'
    return {"layout": "a label in a layout", "picture": "words in a picture"}.get(origin.kind, origin.kind)


def placeholder_notes(text: str, usage: Usage, language: str) -> Iterator[str]:
    if usage.note:
        yield usage.note
    found = braces(text)
    for name in dict.fromkeys(each.name for each in found):
        value = " ".join(usage.values.get(name, "").split())
        if value:
            yield f"Keep {{{{ {name} }}}}. It is now: {value if len(value) <= 60 else value[:59] + '…'}"
    if any(each.forms for each in found):
        yield f"plural(...) needs these forms, with # for the number: {describe_forms(language)}"
