"""Taking translations from elsewhere into a catalogue, without losing any that it has."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardproof.i18n.catalogue import TOOL, USE, Catalogue
from cardproof.i18n.po import PoEntry, quoted_lines
from cardproof.model.text import short
from cardproof.problems import Code, Place, Problem, Problems, Severity

UNMATCHED_TRANSLATION = Code(
    "unmatched-translation",
    Severity.WARNING,
    """A row or paragraph of the file given to `translate --from` belongs to no text of the game, and is left out.

    A card is matched by its id or its source text, a sheet's row by its source text, and a rulebook's paragraph by
    its place under its heading.""",
)
CONFLICTING_TRANSLATION = Code(
    "conflicting-translation",
    Severity.WARNING,
    """One text has two different translations, and only one of them is used.

    `translate --from` keeps the one in the PO file, and notes the other in a comment of its entry. With `--overwrite`
    it is the other way round. Cards with the same source text share one translation.""",
)
REPLACED_TRANSLATION = Code(
    "replaced-translation",
    Severity.NOTE,
    """`translate --from` has replaced a translation, and noted the earlier one in a comment of its entry.

    That happens to a fuzzy entry, to one with an error that the new translation lacks, to a row that was edited in
    a sheet from `--to`, and with `--overwrite`.""",
)
UNUSED_COLUMNS = Code(
    "unused-language-columns",
    Severity.NOTE,
    """A card file has language columns, such as `text_de`, for entries that are empty in the PO file.

    `translate GAME LANG --from FILE` takes them in. Only a bare card file prints from such columns without that.""",
)


class Offer(NamedTuple):
    """A translation from outside the PO file."""

    source: str
    translation: str
    place: Place
    context: str = ""
    fuzzy: bool = False
    """It may be for an older source text, or for a neighbour."""
    replaces: str | None = None
    """The translation that the translator was shown, if that is known."""
    comment: str = ""
    uses: tuple[str, ...] = ()
    """Where it printed when its sheet was written."""
    words: str = ""
    """The source without its links and escapes, under which a PO file may have it too."""


@dataclass
class Intake:
    """How many offers found their entry, and how many of those changed it."""

    matched: int = 0
    changed: int = 0


def tidy(text: str) -> str:
    """A text as a PO file holds it."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")).strip()


def take(
    entries: Sequence[PoEntry],
    offers: Sequence[Offer],
    problems: Problems,
    has_error: Callable[[PoEntry], bool],
    *,
    overwrite: bool,
) -> Intake:
    """Write the offers into the entries."""
    intake = Intake()
    first: dict[int, Offer] = {}
    for offer, entry in _with_entries(offers, Catalogue(entries)):
        if not (text := tidy(offer.translation)):
            continue
        if entry is None:
            if text not in (tidy(offer.source), offer.replaces):
                problems.add(_unmatched(offer))
            continue
        earlier = first.setdefault(id(entry), offer)
        intake.matched += earlier is offer
        if offer.comment:
            _note(entry, offer.comment)
        current = tidy(entry.translation)
        if text == current:
            # A sheet says whether the translator has reviewed the entry. Other files do not.
            if entry.fuzzy and not offer.fuzzy and (offer.replaces is not None or overwrite):
                _set(entry, text, fuzzy=False)
                intake.changed += 1
        elif text == offer.replaces:
            continue  # The row was not edited, so whatever the PO file has now is newer.
        elif current and (earlier is not offer or not (overwrite or _may_replace(offer, entry, has_error))):
            _note(entry, f"Not taken: {text}")
            hint = "to take it instead, give --overwrite" if earlier is offer else f"the other is at {earlier.place}"
            problems.add(_conflict(offer, entry, hint))
        else:
            if current:
                _note(entry, f"Replaced: {current}")
                problems.add(REPLACED_TRANSLATION(f'"{short(text)}" replaces "{short(current)}"', offer.place))
            _set(entry, text, fuzzy=offer.fuzzy)
            if entry.source not in (tidy(offer.source), offer.words):
                entry.previous = quoted_lines("msgid", offer.source)
            intake.changed += 1
    return intake


def _with_entries(offers: Sequence[Offer], catalogue: Catalogue) -> Iterator[tuple[Offer, PoEntry | None]]:
    """A sheet from `--to` shows the game as it was, so its rows follow their texts as the PO file's entries do."""
    rows = {
        index: PoEntry(offer.source, offer.context, offer.translation, notes=[USE + use for use in offer.uses])
        for index, offer in enumerate(offers)
        if offer.replaces is not None
    }
    live = {(entry.context, entry.source): entry for entry in catalogue.entries if not entry.obsolete}
    heirs: dict[int, list[PoEntry]] = {}
    for entry, row in zip(live.values(), Catalogue(rows.values()).counterparts([*live.values()]), strict=True):
        heirs.setdefault(id(row), []).append(entry)
    for index, offer in enumerate(offers):
        if index not in rows:
            yield offer, catalogue.find(tidy(offer.source), offer.context) or catalogue.find(offer.words, offer.context)
        elif (same := live.get((offer.context, offer.source))) or id(rows[index]) not in heirs:
            yield offer, same
        else:
            for entry in heirs[id(rows[index])]:
                yield offer._replace(fuzzy=offer.fuzzy or entry.source != offer.source), entry
    # A word with an entry for each of its uses: an offer that names no use fills those that are still empty.
    general = {tidy(offer.source): offer for offer in reversed(offers) if not offer.context and offer.replaces is None}
    for entry in live.values():
        if entry.context not in ("", TOOL) and not entry.translation and entry.source in general:
            yield general[entry.source], entry


def _unmatched(offer: Offer) -> Problem:
    source, text = short(offer.source), short(tidy(offer.translation))
    if any(map(str.isalpha, offer.source)) or not offer.source:
        return UNMATCHED_TRANSLATION(f'the game prints no text "{source}", so "{text}" is left out', offer.place)
    message = f'this says "{text}" where the source says "{source}", which has no words and prints in every language'
    return UNMATCHED_TRANSLATION(message, offer.place, hint="correct whichever of the two is wrong")


def _may_replace(offer: Offer, entry: PoEntry, has_error: Callable[[PoEntry], bool]) -> bool:
    if offer.replaces == tidy(entry.translation) or (entry.fuzzy and not offer.fuzzy):
        return True
    return has_error(entry) and not has_error(replace(entry, translation=tidy(offer.translation)))


def _set(entry: PoEntry, text: str, *, fuzzy: bool) -> None:
    entry.translation = text
    entry.flags = ["fuzzy"] * fuzzy + [flag for flag in entry.flags if flag != "fuzzy"]
    entry.previous = entry.previous if fuzzy else []


def _note(entry: PoEntry, comment: str) -> None:
    lines = [line.rstrip() for line in tidy(comment).split("\n")]
    entry.comments += [line for line in lines if line not in entry.comments]


def _conflict(offer: Offer, entry: PoEntry, hint: str) -> Problem:
    kept = f'"{short(entry.source)}" is already translated as "{short(entry.translation)}"'
    message = f'{kept}, so "{short(offer.translation)}" is not used'
    return CONFLICTING_TRANSLATION(message, offer.place, hint=hint, subject=entry.source)


def with_offers(catalogue: Catalogue, offers: Iterable[Offer], problems: Problems) -> Catalogue:
    """A catalogue that also has the offers, each at its own place. A finished entry of its own goes first."""
    entries = {(e.context, e.source): e for e in catalogue.entries if not e.obsolete}
    for offer in offers:
        source, text = tidy(offer.source), tidy(offer.translation)
        own = catalogue.find(source, offer.context)
        key = (own.context if own else offer.context, source)
        entry = entries.get(key)
        if not entry or entry.fuzzy or not entry.translation.strip():
            entries[key] = replace(entry or PoEntry(source, key[0]), translation=text, flags=[], place=offer.place)
        elif tidy(entry.translation) != text:
            problems.add(_conflict(offer, entry, f"the other is at {entry.place}"))
    return Catalogue([*filter(None, [catalogue.header]), *entries.values()])
