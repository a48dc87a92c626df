"""Guess the roles that no header states from the cells of the columns, and report each guess."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from cardproof.model.located import Map
from cardproof.model.schema import as_text
from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Problems, Severity
from cardproof.read.columns.counts import parse_count
from cardproof.read.columns.header_row import is_number
from cardproof.read.columns.headers import folded, hints_at, names_a_stat, names_repeats, role_of, says_total, words_of
from cardproof.read.columns.notes import counts_up, holds_notes, is_about_text, names_a_file, switches_off
from cardproof.read.options import NO_COLUMN, NOTES, ReadOptions

GUESSED_COLUMN = Code(
    "guessed-column",
    Severity.NOTE,
    """No header says which column holds the names, the counts, the type or the art.

    The first column of short text that most cards fill, each in its own way, gives the names. One that repeats a few
    values gives the type, and one of picture files gives the art. A column that only looks like a count is not used,
    since an id read as a count would print thousands of cards, unless a total row of a bare file sums it.
    `--name-column`, `--count-column` and `--column ROLE=HEADER` (in a deck, `columns:`) settle it, and `none` says
    that there is no such column.""",
)

_PICTURE = lazy_pattern(r"\.(png|jpe?g|webp|svg)$", re.IGNORECASE)
_NOT_ART = lazy_pattern(r"back|rück|verso|dorso|icon|symbol|frame|border|rahmen|template|overlay|mask", re.IGNORECASE)
_CALL = lazy_pattern(r"[A-Za-z_]\((?!s\))")
_SMALL_NUMBER = lazy_pattern(r"[x×]? ?\d{1,3}([.,]0)? ?[x×]?", re.IGNORECASE)
_GERMAN = folded("anzahl menge kosten wirkung effekt beschreibung bezeichnung titel karte kartenname farbe bild wert")
_LONGEST_NAME, _LONGEST_TYPE = 60, 30


class ColumnGuesser:
    """Adds to `columns`. `notes` is None where no option names them."""

    def __init__(
        self,
        header: Map,
        sample: Callable[[str], Sequence[object]],
        columns: dict[str, str],
        notes: list[str] | None,
        options: ReadOptions,
        problems: Problems,
    ) -> None:
        self._header, self._columns, self._options, self._problems = header, columns, options, problems
        self._values = cache(sample)
        self._cells = cache(lambda name: [as_text(value).strip() for value in self._values(name)])
        self.notes = notes or []
        if notes is None:
            found = [name for name in self._unused() if holds_notes(name, self._cells(name))]
            found += filter(is_about_text, self._unused()) if columns.keys() & {"text", "effect"} else ()
            self.notes = found if len(found) < len(header) else []

    def guess(self) -> None:
        if not self._options.engine:
            self._words()
            self._art()
        if self._is_open("count"):
            self._count()
        if self._is_open("name") and not self._options.engine:
            self._name()
        if NOTES not in self._options.columns:
            self.notes += [name for name in self._unused() if self._mostly(name, names_a_file)]
            for name in (name for name in self.notes if switches_off(name, self._cells(name))):
                message = f'"{name}" seems to say which cards to print, but they all print'
                self._report(name, message, "to leave a card out, give it a count of 0")

    def _is_open(self, role: str) -> bool:
        return role not in self._columns and role not in self._options.columns

    def _unused(self) -> list[str]:
        taken = {*self._columns.values(), *self.notes}
        return [name for name in self._header if name not in taken]

    def _mostly(self, name: str, test: Callable[[str], object]) -> bool:
        cells = [cell for cell in self._cells(name) if cell.strip("-–—")]
        return 4 * sum(bool(test(cell)) for cell in cells) > 3 * len(cells)

    def _report(self, name: str, message: str, hint: str) -> None:
        self._problems.add(GUESSED_COLUMN(message, self._header.at(name), hint=hint, subject=self._options.deck))

    def _is_words(self, name: str) -> bool:
        values = self._values(name)
        return any(isinstance(value, str) for value in values) and not any(isinstance(v, dict | list) for v in values)

    def _is_prose(self, name: str) -> bool:
        styling = hints_at(name, "color") or hints_at(name, "art")
        data = all(is_number(cell) or names_a_file(cell) for cell in self._cells(name))
        return self._is_words(name) and not styling and not data

    def _words(self) -> None:
        """Without an engine an effect is just words, and a header such as "Joke description" is enough."""
        columns = self._columns
        effect = columns.pop("effect", None)
        if effect and self._is_open("text") and self._is_words(effect):
            columns["text"] = effect
            self._text_for_code(effect)
        for role, hint in (("flavor",) * 2, ("name",) * 2, ("text",) * 2, ("text", "effect"), ("back_text",) * 2):
            if self._is_open(role):
                hinted = (name for name in self._unused() if not role_of(name) and hints_at(name, hint))
                if name := next(filter(self._is_prose, hinted), None):
                    columns[role] = name

    def _text_for_code(self, effect: str) -> None:
        """Where effects are written for a program, as in `draw(1)`, the notes on them are the words for players."""
        full = (name for name in self.notes if 4 * len(self._cells(name)) > 3 * len(self._cells(effect)))
        guessed = NOTES not in self._options.columns
        if guessed and self._mostly(effect, _CALL.search) and (name := next(filter(self._is_prose, full), None)):
            self._columns["text"] = name
            self.notes[self.notes.index(name)] = effect
            hint = f"to choose another, {self._options.hint('text', 'HEADER')}"
            self._report(name, f'took "{name}" for the text, since "{effect}" holds program code', hint)

    def _art(self) -> None:
        """In a game folder a missing picture stops the build, so there the art is only suggested."""
        options, art = self._options, self._columns.get("art")
        if art and options.bare and "art" not in options.columns and self._mostly(art, _describes_a_picture):
            self.notes.append(self._columns.pop("art"))
            message = f'"{art}" describes pictures and names no files, so it is not used for the art'
            self._report(art, message, f"to use it, {options.hint('art', art)}")
        elif art and options.bare and "art" not in options.columns and self._is_open("type") and self._is_kind(art):
            self._columns["type"] = self._columns.pop("art")
            message = f'took "{art}" for the type, as in German, since it names no files'
            self._report(art, message, f"if it names pictures, {options.hint('art', art)}")
        found = [name for name in self._unused() if not _NOT_ART.search(name) and self._mostly(name, _PICTURE.search)]
        if not found or not self._is_open("art"):
            return
        name = max(found, key=lambda name: len(set(self._cells(name))))
        if options.bare:
            self._columns["art"] = name
            hint = f"if that is wrong, {options.hint('art', NO_COLUMN)}"
            self._report(name, f'took "{name}" for the art, since it names pictures', hint)
        elif options.plain:
            hint = f"to print them, {options.hint('art', name)}"
            self._report(name, f'"{name}" names pictures, but its header does not say that it is the art', hint)

    def _is_kind(self, name: str) -> bool:
        cells = self._cells(name)
        words = bool(cells) and all(re.fullmatch(r"[\w -]+", cell) and cell[0].isupper() for cell in cells)
        german = not _GERMAN.isdisjoint(word for other in self._header for word in words_of(other))
        return name.casefold() == "art" and words and (german or len(set(cells)) <= 0.7 * len(cells))

    def _count(self) -> None:
        """Small numbers alone make no count. So this only points at a column, unless a total row sums it too."""
        options = self._options
        small = [
            name
            for name in self._unused()
            if (cells := self._cells(name))
            and self._mostly(name, _SMALL_NUMBER.fullmatch)
            and (hints_at(name, "count") or all(map(_SMALL_NUMBER.fullmatch, cells)))
            and not (counts_up(cells) and int(cells[0]) < 2 and not names_repeats(name))
            and not names_a_stat(name)
        ]
        likely = [name for name in small if hints_at(name, "count") or not options.header]
        unknown = [name for name in small if options.bare and not role_of(name) and "0" not in self._cells(name)]
        if name := next(iter(likely or (unknown if len(unknown) == 1 else ())), None):
            if options.bare and self._is_summed(name):
                self._columns["count"] = name
                hint = f"if that is wrong, {options.hint('count', NO_COLUMN)}"
                self._report(name, f'took "{name}" for the count, since a total sums it', hint)
                return
            verdict = "looks like one" if likely else "may be one"
            hint = f"to use it, {options.hint('count', name if options.header else self._header[name])}"
            self._report(name, f'there is no count column, so each card prints once; "{name}" {verdict}', hint)

    def _is_summed(self, name: str) -> bool:
        *counts, last = map(parse_count, self._cells(name))
        labelled = any(says_total(cell) for other in self._header for cell in self._cells(other)[-1:])
        return labelled and len(counts) > 1 and None not in counts and last == sum(filter(None, counts))

    def _name(self) -> None:
        columns, options = self._columns, self._options
        rows = max(map(self._rows_filled, (*self._unused(), *columns.values())), default=0)
        filled = [name for name in self._unused() if 2 * len(self._cells(name)) >= rows]
        prose = list(filter(self._is_prose, filled))
        # Copies may be written as repeated rows, so a column is compared with the most varied one, not with the rows.
        compared = [columns["text"]] if "text" in columns else prose
        variety = max((len(set(self._cells(name))) for name in compared), default=0)
        repeated = [name for name in prose if self._repeats(name, variety)]
        own = [name for name in filled if name not in repeated]
        lengths = {name: _usual_length(self._cells(name)) for name in prose if name in own}
        name = next((name for name in lengths if lengths[name] <= _LONGEST_NAME), None)
        kinds = (
            kind for kind in repeated if not role_of(kind) and (not name or self._header[kind] < self._header[name])
        )
        if self._is_open("type") and (kind := next(kinds, None)):
            columns["type"] = kind
            hint = f"to take it for the names, {options.hint('name', kind)}"
            self._report(kind, f'took "{kind}" for the type, since it repeats a few values', hint)
        if not name and not columns.keys() & {"text", "rank", "art"}:
            flat = (name for name in own if not any(isinstance(value, dict | list) for value in self._values(name)))
            name = next(iter(lengths), None) or next(flat, None)
        if name:
            columns["name"] = name
            hint = f"to choose another, {options.hint('name', 'HEADER')}"
            if options.header and len(columns) == 1:
                hint += f"; if this row is a card, {options.hint('header')}"
            self._report(name, f'took "{name}" for the names', hint)

    def _repeats(self, name: str, variety: int) -> bool:
        cells = self._cells(name)
        return len(set(cells)) <= 0.7 * min(variety, len(cells)) and _usual_length(cells) <= _LONGEST_TYPE

    def _rows_filled(self, name: str) -> int:
        """Row numbers, and a value that was dragged down below the last card, do not count."""
        cells = self._cells(name)
        dragged = next((index for index, cell in enumerate(reversed(cells)) if cell != cells[-1]), len(cells))
        return 0 if counts_up(cells) else len(cells) - max(dragged - 1, 0)


def _describes_a_picture(cell: str) -> bool:
    return cell.count(" ") > 2 and not re.search(r"[/\\{]|\.\w{3,4}$", cell)


def _usual_length(cells: Sequence[str]) -> int:
    from statistics import median_low

    return median_low(map(len, cells))
