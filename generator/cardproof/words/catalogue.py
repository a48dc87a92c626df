"""One language's translations: looking them up, and bringing them up to date with the source."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from cardproof.words import locales
from cardproof.words.po import Entry, quoted_lines

TOOL = "cardproof"
"""The context of the tool's own words in a game's file."""
SHAPE = "Effect: "
"""Begins the note that records the shape of a card's effect when its text was translated."""
USE = "Used as: "
"""Begins a note that says where an entry prints."""


class Catalogue:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.header: Entry | None = None
        self.entries: list[Entry] = []
        self._by_source: dict[str, list[Entry]] = {}
        for entry in entries:
            if entry.source or entry.obsolete or entry.context:
                self.entries.append(entry)
                self._by_source.setdefault(entry.source, []).append(entry)
            else:
                self.header = entry

    def field(self, name: str) -> str:
        """A field of the header."""
        found = re.search(rf"^{name}:(.*)$", self.header.translation if self.header else "", re.MULTILINE)
        return found[1].strip() if found else ""

    def find(self, source: str, context: str = "", *, obsolete: bool = False) -> Entry | None:
        """The entry in that context, else the one in none. A word that has since gained a meaning takes any."""
        entries = [entry for entry in self._by_source.get(source, ()) if obsolete or not entry.obsolete]
        return min(entries, key=lambda e: (e.obsolete, e.context != context, bool(e.context)), default=None)

    def updated(self, wanted: Sequence[Entry], header: Entry) -> list[Entry]:
        """The wanted entries with the translators' work in them. What is no longer wanted stays, as obsolete."""
        found = [self.find(entry.source, entry.context, obsolete=True) for entry in wanted]
        taken = set(map(id, found))
        spare = [old for old in self.entries if id(old) not in taken and (old.translation or old.comments)]
        merged = [_kept_header(self.header, header)]
        for entry, old in zip(wanted, found, strict=True):
            if not (old and (old.translation or old.comments)) and (forebear := _forebear(entry, spare)):
                spare.remove(old := forebear)
            merged.append(_carried(old, entry) if old else entry)
        return merged + [replace(old, obsolete=True, references=[]) for old in spare]


def shape_changed(entry: Entry, shapes: Iterable[str]) -> bool:
    """Whether an effect has another shape than those that the entry was translated for."""
    recorded = _noted(entry, SHAPE)
    return bool(recorded) and not recorded.issuperset(shapes)


def _noted(entry: Entry, lead: str) -> set[str]:
    return {note.removeprefix(lead) for note in entry.notes if note.startswith(lead)}


def _forebear(entry: Entry, spare: Sequence[Entry]) -> Entry | None:
    """The entry that this one was before its source changed: a like text, or any text of the same card's field."""

    def likeness(old: Entry) -> float:
        same_use = any('"' in use for use in _noted(old, USE) & _noted(entry, USE))
        matcher = SequenceMatcher(None, old.source, entry.source, autojunk=False)
        return (matcher.ratio() if matcher.quick_ratio() >= 0.6 else 0) + same_use

    best = max(spare, key=likeness, default=None)
    return best if best and likeness(best) >= 0.6 else None


def _carried(old: Entry, entry: Entry) -> Entry:
    reworded = old.source != entry.source
    stale = bool(old.translation) and (reworded or shape_changed(old, _noted(entry, SHAPE)))
    previous = old.previous if old.fuzzy and old.previous else quoted_lines("msgid", old.source) if reworded else []
    flags = list(dict.fromkeys(["fuzzy"] * stale + old.flags))
    return replace(entry, translation=old.translation, comments=old.comments, flags=flags, previous=previous)


def new_header(title: str, language: str) -> Entry:
    fields: Mapping[str, str] = {
        "Project-Id-Version": " ".join(title.split()),
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    comments = [
        f"{locales.language_name(language)} translation of {fields['Project-Id-Version']}.",
        "Keep each {{ placeholder }} and :icon: as it is. **Bold** and *italic* may move.",
    ]
    return Entry(translation="".join(f"{name}: {value}\n" for name, value in fields.items()), comments=comments)


def _kept_header(old: Entry | None, new: Entry) -> Entry:
    return replace(old, translation=re.sub(r"charset=[\w-]+", "charset=UTF-8", old.translation)) if old else new
