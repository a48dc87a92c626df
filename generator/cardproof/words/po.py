"""Reading and writing gettext PO files.

Babel's reader takes a string that lost its quote without a word, and drops headers and `#|` lines that Poedit and
Weblate write. A translator's file must be refused or come back whole, so this reads the lines itself.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardproof.problems import Code, Place, Refusal, Severity

BROKEN_PO = Code(
    "broken-po",
    Severity.ERROR,
    """A translation file is not a valid PO file.

    The usual causes are a lost quote, a quote inside a text that lacks its backslash, an entry given twice, and the
    marks of a merge conflict. `translate` leaves such a file as it is.""",
)

_LINE = re.compile(r'(?:(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)\s*)?"((?:[^"\\]|\\[nrt"\\])*+)"')
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", '"': '"', "\\": "\\"}
_ORDER = {None: ("msgctxt", "msgid"), "msgctxt": ("msgid",), "msgid": ("msgstr",)}


@dataclass(slots=True)
class Entry:
    source: str = ""
    context: str = ""
    translation: str = ""
    comments: list[str] = field(default_factory=list)
    """The translator's own."""
    notes: list[str] = field(default_factory=list)
    """Ours, for the translator."""
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    previous: list[str] = field(default_factory=list)
    """The `#|` lines of a fuzzy entry: its source before the change."""
    obsolete: bool = False
    place: Place | None = None
    """Where its `msgstr` begins."""

    @property
    def fuzzy(self) -> bool:
        return "fuzzy" in self.flags


def read_entries(data: bytes, file: str) -> list[Entry]:
    """All entries, the header among them as the one with no source. Raises Refusal."""
    entries: list[Entry] = []
    entry, keyword = Entry(), None
    for number, line in enumerate(re.split(r"\r\n|\r|\n", _decode(data, file)), 1):
        place = Place(file, number, 1, len(line))
        line = line.strip()
        obsolete = line.startswith("#~")
        line = re.sub(r"^#~\s*", "", line.replace("#~|", "#|", 1) if obsolete else line)
        if not line:
            continue
        match = _LINE.fullmatch(line)
        if not match and not line.startswith("#"):
            hint = 'a text stands in straight quotes, and a quote or a backslash inside it is written \\" or \\\\'
            raise Refusal(BROKEN_PO("this line is not part of a PO entry", place, hint=hint))
        if keyword == "msgstr" and (not match or match[1] in ("msgctxt", "msgid")):
            entries.append(entry)
            entry, keyword = Entry(), None
        if match:
            entry.obsolete = obsolete
            keyword = _add_text(entry, keyword, match, place)
        else:
            _add_comment(entry, line)
    if keyword == "msgstr":
        entries.append(entry)
    elif keyword:
        raise Refusal(BROKEN_PO("the file ends in the middle of an entry", entry.place))
    _refuse_repeats(entries)
    return entries


def _decode(data: bytes, file: str) -> str:
    declared = re.search(rb"charset=([\w-]+)", data[:4000])
    encodings = ["utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"]
    line = 1
    for encoding in encodings + ([declared[1].decode()] if declared else []):
        try:
            return unicodedata.normalize("NFC", data.decode(encoding))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
        except (LookupError, UnicodeError):
            pass
    message = "this line is not in the encoding that the file declares"
    raise Refusal(BROKEN_PO(message, Place(file, line, 1), hint="save the file as UTF-8"))


def _add_text(entry: Entry, keyword: str | None, match: re.Match[str], place: Place) -> str:
    if match[1] and (match[1] == "msgid_plural" or "[" in match[1]):
        hint = 'write the forms in the text: {{ n | plural(one="…", other="…") }}'
        raise Refusal(BROKEN_PO("gettext's plural entries are not used here", place, hint=hint))
    if (match[1] or not keyword) and match[1] not in _ORDER.get(keyword, ()):
        raise Refusal(BROKEN_PO(f"{_ORDER.get(keyword, ('msgid',))[-1]} was expected here", place))
    if match[1]:
        keyword, entry.place = match[1], place._replace(column=match.start(2) + 1, width=len(match[2]) or 1)
    assert keyword
    part = {"msgctxt": "context", "msgid": "source", "msgstr": "translation"}[keyword]
    setattr(entry, part, getattr(entry, part) + re.sub(r"\\(.)", lambda escape: _ESCAPES[escape[1]], match[2]))
    return keyword


def _add_comment(entry: Entry, line: str) -> None:
    kinds = {"#.": entry.notes, "#:": entry.references, "#|": entry.previous}
    if line.startswith("#,"):
        entry.flags += filter(None, map(str.strip, line[2:].split(",")))
    elif line[:2] in kinds:
        kinds[line[:2]].append(line[2:].strip())
    else:
        entry.comments.append(line[1:].removeprefix(" "))


def _refuse_repeats(entries: list[Entry]) -> None:
    seen: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        first = entry if entry.obsolete else seen.setdefault((entry.context, entry.source), entry)
        if first is not entry and first.place:
            message = f'"{entry.source[:50]}" is given twice; its first translation is on line {first.place.line}'
            raise Refusal(BROKEN_PO(message, entry.place, hint="keep one of them"))


def write_entries(entries: list[Entry]) -> bytes:
    return "\n".join("".join(f"{line.rstrip(' ')}\n" for line in _lines(entry)) for entry in entries).encode()


def quoted_lines(keyword: str, text: str) -> list[str]:
    """A keyword and its text. Only a line feed breaks it, so that a search for a phrase finds it."""
    from babel.messages.pofile import escape

    parts = [escape(part) for part in re.findall(r"[^\n]*\n|[^\n]+", text)] or ['""']
    return [f"{keyword} {parts[0]}"] if len(parts) == 1 else [f'{keyword} ""', *parts]


def _lines(entry: Entry) -> Iterator[str]:
    hidden = "#~" if entry.obsolete else "#"
    flags = [", ".join(entry.flags)] if entry.flags else []
    for mark, lines in (("#", entry.comments), ("#.", entry.notes), ("#:", entry.references), ("#,", flags)):
        yield from (f"{mark} {part}" for line in lines for part in re.split(r"\r\n|\r|\n", line))
    yield from (f"{hidden}| {line}" for line in entry.previous)
    texts = quoted_lines("msgctxt", entry.context) if entry.context else []
    texts += quoted_lines("msgid", entry.source) + quoted_lines("msgstr", entry.translation)
    yield from (f"#~ {line}" if entry.obsolete else line for line in texts)
