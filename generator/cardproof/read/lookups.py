"""`tables` and `keywords`: rows that are no cards, found by their first column."""

from collections.abc import Iterable
from typing import Any

from cardproof.model.game import Game, Keyword, field_name
from cardproof.model.located import Map
from cardproof.model.schema import BAD_VALUE, Flag, as_text
from cardproof.model.text import untagged
from cardproof.problems import Problems, Refusal
from cardproof.read.card_file import read_card_file
from cardproof.read.options import NO_COLUMN, ReadOptions
from cardproof.read.table import Entries


def read_tables(game: Game, problems: Problems) -> dict[str, Map]:
    """Raises Refusal."""
    sources = game.entry.get("tables", Map())
    return {name: _by_first_column(_rows(game, sources, name, problems).fields, problems) for name in sources}


def read_keywords(game: Game, problems: Problems) -> dict[str, Keyword]:
    """Raises Refusal."""
    source = game.entry.get("keywords", Map())
    if isinstance(source, str):
        entries = _rows(game, game.entry, "keywords", problems)
        source = _by_first_column(entries.fields, problems, entries.columns.get("name"))
        text_key = entries.columns.get("text") or entries.columns.get("effect")
    else:
        text_key = "text"
    colors = game.entry.get("colors", ())
    return {untagged(name, colors): _keyword(name, source, text_key) for name in source if name.strip()}


def _keyword(name: str, source: Map, text_key: str | None) -> Keyword:
    entry = source[name] if isinstance(source[name], Map) else Map({"text": source[name]}, source.at(name))
    keys = {field_name(key): key for key in entry}
    text_key = text_key or keys.get("reminder_text") or keys.get("reminder", "")
    reminds = Flag().convert(entry.get(keys.get("reminder", ""))) is not False
    text, icon = (as_text(entry.get(key)).strip() for key in (text_key, keys.get("icon", "")))
    return Keyword(name, text, icon.strip(":"), reminds, source.key_at(name), entry.at(text_key))


def _rows(game: Game, sources: Map, name: str, problems: Problems) -> Entries:
    source = sources[name] if isinstance(sources[name], Map) else Map({"file": sources[name]})
    if "file" not in source:
        return Entries((), {}, (), Map())
    options: dict[str, Any] = {key: source.get(key) for key in ("sheet", "encoding", "separator")}
    reading = ReadOptions(name, Map({"count": NO_COLUMN}), engine=True, markup=source.get("markup", False), **options)
    entries = read_card_file(game.folder, source["file"], sources.at(name), reading, problems)[name]
    entries.add_icons(game.icons)
    return entries


def _by_first_column(rows: Iterable[Map], problems: Problems, column: str | None = None) -> Map:
    found = Map()
    for row in rows:
        first = column or next(iter(row), "")
        if not (key := as_text(row.get(first)).strip()):
            raise Refusal(BAD_VALUE(f'this row has no "{first}", by which it would be found', row.at(first)))
        if key in found:
            problems.add(BAD_VALUE(f'"{key}" has a row already', row.at(first), hint=f"it is at {found.at(key)}"))
        else:
            found[key], found.places[key] = row, row.at(first)
    return found
