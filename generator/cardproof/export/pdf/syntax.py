"""The few pieces of PDF syntax that the writer's parts share."""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObject, PDFStream

from cardproof.export.digits import numbers

_LEVEL = 3
"""On pages of text, much quicker than the default for a little more room."""
_ESCAPES = {ord(character): f"\\{ord(character):03o}" for character in "()\\\r\n"}


def escape(string: str) -> str:
    """The inside of a literal string. It holds no bracket and no line end, so those are always syntax."""
    return string.translate(_ESCAPES)


def unicode_hex(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def text_string(text: str) -> str:
    return f"<feff{unicode_hex(text)}>"


def dictionary(**entries: object) -> Any:
    """ReportLab writes a `str` as it is, so one can hold a name, an array or any other syntax."""
    return PDFDictionary({key: value for key, value in entries.items() if value is not None})


def deflated(data: bytes, **entries: object) -> Any:
    """A stream that is compressed at once, so that only the small form is held until the file is written."""
    packed = zlib.compress(data, _LEVEL)
    return PDFStream(dictionary(Filter="/FlateDecode", **entries), packed) if entries else _BareStream(packed)


class _BareStream(PDFObject):  # type: ignore[misc]
    """A deflated stream with no other entries, as every page has. It is quicker to write than ReportLab's own."""

    __RefOnly__ = True

    def __init__(self, content: bytes) -> None:
        self.content = content

    def format(self, document: Any) -> bytes:
        return b"<<\n/Filter /FlateDecode /Length %d\n>>\nstream\n%bendstream\n" % (len(self.content), self.content)


def array(values: Iterable[float]) -> str:
    return f"[{numbers(values)}]"
