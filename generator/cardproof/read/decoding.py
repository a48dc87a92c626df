"""Bytes to text: a byte order mark, then UTF-8, then a guess that is reported."""

import codecs
import re
import unicodedata
from contextlib import suppress
from itertools import islice

from cardproof.problems import Code, Place, Problems, Refusal, Severity

GUESSED_ENCODING = Code(
    "guessed-encoding",
    Severity.NOTE,
    """A file is not UTF-8 and does not say what it is, so its encoding was guessed.

    Look at the accents. If they are wrong, save the file as UTF-8, or give `--encoding` (in a deck, `encoding:`).""",
)
UNREADABLE = Code(
    "unreadable",
    Severity.ERROR,
    """A file is damaged, or is not of a kind that cardproof reads.

    Cards can be CSV, TSV, xlsx, ods, YAML or JSON. Save the file again as one of these, with no password.""",
)

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ALPHABETS = {
    "cp1252": ("äöüßé", "àâæçéèêëîïôœùûü", "áéíóúñü", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "åæøé"),
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "cp1254": ("çğıİöşüâ",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "windows-1252": ("áðéíóúýþæö",),  # Icelandic comes after Turkish, whose ğ, ı and ş have the same bytes.
    "mac_roman": ("äöüßé", "àâæçéèêëîïôœùûü", "áéíóúñü", "áàâãçéêíóôõú"),
    "cp850": ("äöüßé", "àâæçéèêëîïôùûü", "áéíóúñü", "áàâãçéêíóôõú"),
}
"""The code pages of the Latin script, commonest first, each with the accented letters of its languages."""
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "gb18030", "cp949", "cp950", "koi8_r"]
_SIGNS = "€£¥©®™°±×÷½¼¾²·•…–—«»„“”‘’¡¿§ªº\xa0"
_SAMPLE = 200_000
_HINT = "save it as UTF-8, or give --encoding (in a deck, encoding:)"


def decode(data: bytes, file: str, problems: Problems, encoding: str | None = None) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), encoding) or _wide(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(file, data.count(b"\n", 0, error.start) + 1)
        if encoding or _mostly_utf8(data):
            message = f"the byte {data[error.start]:#04x} is not {encoding or 'UTF-8, as the rest of the file is'}"
            raise Refusal(UNREADABLE(message, place, hint=_HINT)) from error
        text = _guess(data, place, problems)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise Refusal(UNREADABLE("this is not a text file", Place(file), hint="save it as CSV, xlsx or YAML"))
    return unicodedata.normalize("NFC", text)


def guessed_encoding(problems: Problems) -> str | None:
    return next((problem.subject for problem in problems if problem.code == GUESSED_ENCODING.name), None)


def known_encoding(name: str) -> bool:
    with suppress(LookupError, ValueError):
        return "a,\n".encode(name).decode(name) == "a,\n" and not re.search(
            "escape|idna|puny|7", codecs.lookup(name).name
        )
    return False


def _wide(data: bytes) -> str | None:
    """UTF-16 without its mark: separators and line ends have a zero in every other byte."""
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if len(data) % 2 or max(even, odd) <= max(4 * min(even, odd), min(len(data), 2000) / 40):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _mostly_utf8(data: bytes) -> bool:
    text = data[:_SAMPLE].decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken > 2 * broken


def _guess(data: bytes, place: Place, problems: Problems) -> str:
    tails = islice(re.finditer(rb"[\x80-\xff][^\r\n]*", data), _SAMPLE // 20)
    lines = (data[max(tail.start() - 40, 0) : tail.end()].splitlines()[-1] for tail in tails)
    sample = b"\n".join(lines)[:_SAMPLE]
    for encoding in _candidates(sample) if b"\0" not in sample else ():
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            word = re.search(r"\w{0,20}[^\W\0-\x7f]\w{0,20}", sample[:2000].decode(encoding, "ignore"))
            example = f', which gives "{word[0]}"' if word else ""
            name = encoding.replace("cp12", "windows-12")
            message = f"this file is not UTF-8, and was read as {name}{example}"
            problems.add(GUESSED_ENCODING(message, place, hint=f"if that is wrong, {_HINT}", subject=name))
            return text
    raise Refusal(UNREADABLE("this is not a text file in any known encoding", place, hint=_HINT))


def _candidates(sample: bytes) -> list[str]:
    """charset-normalizer tells scripts apart well but not Latin code pages, so those are ranked by their letters."""
    latin = sorted(_ALPHABETS, key=lambda encoding: _oddness(sample, encoding))
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    if _oddness(sample, latin[0]) <= sum(runs) / 10 and sum(run for run in runs if run > 3) <= sum(runs) / 2:
        return latin
    from charset_normalizer import from_bytes

    return [match.encoding for match in from_bytes(sample, cp_isolation=_OTHER_SCRIPTS + latin)] + latin


def _oddness(sample: bytes, encoding: str) -> int:
    """How many characters no single language of this code page would have written."""
    text = sample.decode(encoding, "replace")
    marks = re.sub(rf"[\0-\x7f{_SIGNS}]+", "", text)
    misplaced = len(re.findall(r"(?<=[a-z])[À-ÖØ-ÞŠŽŒ]|(?<=[A-Za-z])[£¥©±¼¾¡¿§„«ªº](?=[a-z])", text))
    strangers = (len(re.sub(f"[{letters}{letters.upper()}]+", "", marks)) for letters in _ALPHABETS[encoding])
    return misplaced + min(strangers)
