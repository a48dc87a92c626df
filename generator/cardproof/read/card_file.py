"""Read a card file of any kind into the entries of one or more decks."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePath
from typing import TypeVar

from cardproof.files import Folder, shown
from cardproof.problems import Place, Problems, Refusal
from cardproof.read.columns.roles import AMBIGUOUS
from cardproof.read.decoding import UNREADABLE, decode
from cardproof.read.lists import find_lists, read_list
from cardproof.read.markup import apply_markup
from cardproof.read.options import ReadOptions
from cardproof.read.table import Entries, read_table
from cardproof.read.tables.delimited import read_delimited
from cardproof.read.tables.documents import DOCUMENT_SUFFIXES, parse_documents, read_source
from cardproof.read.tables.grid import Grid

_Part = TypeVar("_Part")
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an Excel 97 workbook, or has a password",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "packed with gzip",
    b"{\\rtf": "rich text",
    b"<?xml": "XML",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
}
_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")


def read_card_file(
    folder: Folder, name: str, place: Place | None, options: ReadOptions, problems: Problems
) -> dict[str, Entries]:
    """By deck name. Only a bare file gives several decks: one for each of its card sheets or lists."""
    decks = _read(folder, name, place, options, problems)
    return {
        deck: apply_markup(entries, options._replace(deck=deck), folder, problems) for deck, entries in decks.items()
    }


def _read(
    folder: Folder, name: str, place: Place | None, options: ReadOptions, problems: Problems
) -> dict[str, Entries]:
    file, suffix = shown(folder.locate(name, place)), PurePath(name).suffix.lower()
    if suffix in DOCUMENT_SUFFIXES:
        documents = parse_documents(read_source(folder, name, place, problems, options.encoding), problems)
        return _decks(find_lists(documents, options, problems), read_list, file, options, problems)
    data = folder.read(name, place)
    for mark, kind in _OTHER_FORMATS.items():
        if data[: len(mark)].lower() == mark.lower():
            raise Refusal(UNREADABLE(f"this file is {kind}", Place(file), hint="save the cards as xlsx, ods or CSV"))
    if data.startswith(b"PK\x03\x04") or suffix in _WORKBOOK_SUFFIXES:
        from cardproof.read.sheets import options_for
        from cardproof.read.workbook import card_sheets

        sheets = card_sheets(data, file, options, problems)

        def read_sheet(grid: Grid, options: ReadOptions, problems: Problems) -> Entries:
            return read_table(grid, options_for(grid, sheets.values(), options), problems)

        return _decks(sheets, read_sheet, file, options, problems)
    grid = read_delimited(decode(data, file, problems, options.encoding), file, options.separator)
    return {options.deck: read_table(grid, options, problems)}


def _decks(
    parts: dict[str, _Part],
    read: Callable[[_Part, ReadOptions, Problems], Entries],
    file: str,
    options: ReadOptions,
    problems: Problems,
) -> dict[str, Entries]:
    """Read the chosen sheets or lists. An error in one of several says how to read another alone."""
    chosen, decks = _choose(list(parts), file, options), {}
    for deck, key in chosen.items():
        try:
            decks[deck] = read(parts[key], options._replace(deck=deck), problems)
        except Refusal as refusal:
            if len(chosen) == 1:
                raise
            other = next(other for other in chosen if other != deck)
            hint = f'if "{deck}" holds no cards, {options.hint("sheet", other)}; otherwise {refusal.problem.hint}'
            raise Refusal(replace(refusal.problem, hint=hint.removesuffix("; otherwise "))) from None
    return decks


def _choose(parts: list[str], file: str, options: ReadOptions) -> dict[str, str]:
    """The sheet or list of each deck."""
    if len(parts) == 1:
        return {options.deck: parts[0]}
    if options.bare:
        return {part: part for part in parts}
    if same_name := next((part for part in parts if part.casefold() == options.deck.casefold()), None):
        return {options.deck: same_name}
    message = f'both "{parts[0]}" and "{parts[1]}" could be the deck "{options.deck}"'
    raise Refusal(AMBIGUOUS(message, Place(file), hint=options.hint("sheet", parts[0])))
