"""Reading and writing gettext PO files.

Babel's reader takes a string that lost its quote with no error, and drops headers and `#|` lines that Poedit and
Weblate write. A translator's file must be refused or come back whole, so this reads the lines itself.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Place, Refusal, Severity

BROKEN_PO = Code(
    "broken-po",
    Severity.ERROR,
    """A translation file is not a valid PO file.

    The usual causes are a lost quote, a quote inside a text that lacks its backslash, an entry given twice, and the
    marks of a merge conflict. `translate` leaves such a file as it is.""",
)

_TEXT = r'\s*(?:(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)\s*)?"((?:[^"\\]|\\[abfnrtv"\\0-7]|\\x[\da-fA-F])*+)"'
_PART = lazy_pattern(_TEXT)
_LINE = lazy_pattern(rf"(?P<texts>(?:{_TEXT})++)\s*(?P<comment>#.*)?")
_ESCAPE = lazy_pattern(r"\\(?:([0-7]{1,3})|x([\da-fA-F]{1,2})|(.))")
_ESCAPES = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
_ORDER: dict[str | None, tuple[str, ...]] = {
    None: ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[0]",),
    **{f"msgstr[{form}]": (f"msgstr[{form + 1}]",) for form in range(9)},
}


@dataclass(slots=True)
class PoEntry:
    source: str = ""
    context: str = ""
    translation: str = ""
    comments: list[str] = field(default_factory=list)
    """The translator's comments."""
    notes: list[str] = field(default_factory=list)
    """The comments that `translate` writes for the translator."""
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    previous: list[str] = field(default_factory=list)
    """The `#|` lines of a fuzzy entry: its source before the change."""
    obsolete: bool = False
    plural: dict[str, str] = field(default_factory=dict)
    """The `msgid_plural` and `msgstr[N]` of a gettext plural entry. They never print, and are only kept."""
    place: Place | None = None
    """Where its `msgstr` begins."""

    @property
    def texts(self) -> tuple[str, str]:
        return self.source, self.translation

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags


def read_entries(data: bytes, file: str) -> list[PoEntry]:
    """All entries, the header among them as the one with no source. Raises Refusal."""
    entries: list[PoEntry] = []
    entry, keyword = PoEntry(), None
    text, encoding = _decode(data, file)
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        width, line = len(line), line.strip()
        if obsolete := line.startswith("#~"):
            line = line.replace("#~|", "#|", 1).removeprefix("#~").lstrip()
        if not line:
            continue
        place = Place(file, number, 1, width)
        whole = _LINE.fullmatch(line)
        if not whole and not line.startswith("#"):
            hint = 'a text stands in straight quotes, and a quote or a backslash inside it is written \\" or \\\\'
            raise Refusal(BROKEN_PO("this line is not part of a PO entry", place, hint=hint))
        for match in _PART.finditer(whole["texts"]) if whole else (None,):
            if _is_complete(keyword) and (not match or match[1] in ("msgctxt", "msgid")):
                entries.append(entry)
                entry, keyword = PoEntry(), None
            if match:
                entry.obsolete = obsolete
                keyword = _add_text(entry, keyword, match, place)
        if comment := whole["comment"] if whole else line:
            _add_comment(entry, comment)
    if _is_complete(keyword):
        entries.append(entry)
    elif keyword:
        raise Refusal(BROKEN_PO("the file ends in the middle of an entry", entry.place))
    elif entries:
        entries[-1].comments += entry.comments
    for entry in entries:
        _finish(entry, encoding)
    _refuse_repeats(entries)
    return entries


def _is_complete(keyword: str | None) -> bool:
    return (keyword or "").startswith("msgstr")


def _decode(data: bytes, file: str) -> tuple[str, str]:
    """The text, and the encoding of the bytes that it writes as escapes."""
    declared = re.search(rb"charset=([\w-]+)", data[:4000])
    encodings = ["utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"]
    line = 1
    for encoding in encodings + ([declared[1].decode()] if declared else []):
        try:
            return data.decode(encoding), declared[1].decode() if declared else "utf-8"
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
        except (LookupError, UnicodeError):
            pass
    raise _misencoded(Place(file, line, 1))


def _misencoded(place: Place | None) -> Refusal:
    return Refusal(
        BROKEN_PO("this line is not in the encoding that the file declares", place, hint="save the file as UTF-8")
    )


def _add_text(entry: PoEntry, keyword: str | None, match: re.Match[str], place: Place) -> str:
    if (match[1] or not keyword) and match[1] not in _ORDER.get(keyword, ()):
        raise Refusal(BROKEN_PO(f"{_ORDER.get(keyword, ('msgid',))[-1]} was expected here", place))
    if match[1]:
        keyword, entry.place = match[1], place._replace(column=match.start(2) + 1, width=len(match[2]) or 1)
    assert keyword
    text = _ESCAPE.sub(_unescaped, match[2])
    if part := {"msgctxt": "context", "msgid": "source", "msgstr": "translation"}.get(keyword):
        setattr(entry, part, getattr(entry, part) + text)
    else:
        entry.plural[keyword] = entry.plural.get(keyword, "") + text
    return keyword


def _unescaped(escape: re.Match[str]) -> str:
    """A byte past ASCII waits as a surrogate, since the rest of its letter may be on the next line."""
    if escape[3]:
        return _ESCAPES[escape[3]]
    return bytes([(int(escape[1], 8) if escape[1] else int(escape[2], 16)) % 256]).decode("ascii", "surrogateescape")


def _finish(entry: PoEntry, encoding: str) -> None:
    def finished(text: str) -> str:
        if text.isascii():
            return text
        try:
            text = re.sub(
                "[\udc80-\udcff]+", lambda run: run[0].encode("ascii", "surrogateescape").decode(encoding), text
            )
        except (LookupError, UnicodeError):
            raise _misencoded(entry.place) from None
        return unicodedata.normalize("NFC", text)

    entry.context, entry.source, entry.translation = map(finished, (entry.context, entry.source, entry.translation))
    entry.plural = {keyword: finished(text) for keyword, text in entry.plural.items()}
    if "#-#-#-#-#" in entry.translation and entry.source and not (entry.fuzzy or entry.obsolete):
        raise Refusal(
            BROKEN_PO("this entry holds several translations from a merge", entry.place, hint="keep one of them")
        )


def _add_comment(entry: PoEntry, line: str) -> None:
    kinds = {"#.": entry.notes, "#:": entry.references, "#|": entry.previous}
    if line.startswith("#,"):
        entry.flags += filter(None, map(str.strip, line[2:].split(",")))
    elif line[:2] in kinds:
        kinds[line[:2]].append(line[2:].strip())
    else:
        entry.comments.append(line[1:].removeprefix(" "))


def _refuse_repeats(entries: list[PoEntry]) -> None:
    seen: dict[tuple[str, str], PoEntry] = {}
    for entry in entries:
        first = entry if entry.obsolete else seen.setdefault((entry.context, entry.source), entry)
        if first is not entry and first.place:
            message = f'"{entry.source[:50]}" is given twice; its first translation is on line {first.place.line}'
            raise Refusal(BROKEN_PO(message, entry.place, hint="keep one of them"))


def write_entries(entries: list[PoEntry]) -> bytes:
    return "\n".join("".join(f"{line.rstrip(' ')}\n" for line in _lines(entry)) for entry in entries).encode()


def quoted_lines(keyword: str, text: str) -> list[str]:
    """A keyword and its text. Only a line feed breaks it, so that a search for a phrase finds it."""
    from babel.messages.pofile import escape

    parts = [escape(part) for part in re.findall(r"[^\n]*\n|[^\n]+", text)] or ['""']
    return [f"{keyword} {parts[0]}"] if len(parts) == 1 else [f'{keyword} ""', *parts]


def _lines(entry: PoEntry) -> Iterator[str]:
    hidden = "#~" if entry.obsolete else "#"
    flags = [", ".join(entry.flags)] if entry.flags else []
    for mark, lines in (("#", entry.comments), ("#.", entry.notes), ("#:", entry.references), ("#,", flags)):
        yield from (f"{mark} {part}" for line in lines for part in re.split(r"\r\n|\r|\n", line))
    yield from (f"{hidden}| {line}" for line in entry.previous)
    texts = quoted_lines("msgctxt", entry.context) if entry.context else []
    texts += quoted_lines("msgid", entry.source)
    for keyword, text in (entry.plural or {"msgstr": entry.translation}).items():
        texts += quoted_lines(keyword, text)
    yield from (f"#~ {line}" if entry.obsolete else line for line in texts)
