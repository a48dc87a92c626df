"""Pages to a PDF file.

ReportLab's document model numbers the objects and writes the file. Its canvas is not used: that cannot show shaped
glyphs, and it names a Helvetica that it does not embed.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, BinaryIO, Literal, TypeAlias

from reportlab.pdfbase.pdfdoc import Destination, PDFDocument, PDFPage

from cardproof.export.devices import PDF, Device
from cardproof.export.digits import number
from cardproof.export.pdf import pdfx
from cardproof.export.pdf.content import ContentStream, Resources
from cardproof.export.pdf.links import add_links
from cardproof.export.pdf.syntax import array, deflated, dictionary
from cardproof.export.survey import Survey
from cardproof.model.progress import track
from cardproof.scene import Box, Page

if TYPE_CHECKING:
    from cardproof.export.pdf.tagging import StructureTree

Duplex: TypeAlias = Literal["long-edge", "short-edge", "simplex"]

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge", "simplex": "/Simplex"}


def write_pdf(
    pages: Sequence[Page],
    stream: BinaryIO,
    *,
    title: str,
    language: str,
    rtl: bool = False,
    duplex: Duplex | None = None,
    max_dpi: float | None = None,
    device: Device = PDF,
) -> None:
    """The same pages give the same bytes. `duplex` presets the print dialogue, and `max_dpi` caps the images.

    A file whose first page is tagged is written as PDF/UA-1. In any other, a tagged page gets only its links.
    For a device with an output intent the file is PDF/X-1a, which is dated. Its pages must be opaque and untagged.
    """
    version = pdfx.VERSION if device.output_intent else (1, 7)
    document = PDFDocument(invariant=1, pdfVersion=version, lang=language.replace("_", "-"))
    document.setTitle(_encodable(title))
    document.setCreator("cardproof")
    document.setAuthor("")
    document.setSubject("")
    if device.output_intent:
        pdfx.declare(document, *device.output_intent)
    else:
        document.Catalog.ViewerPreferences = dictionary(
            PrintScaling="/None",
            DisplayDocTitle="true",
            Direction="/R2L" if rtl else None,
            Duplex=_DUPLEX[duplex] if duplex else None,
        )
    resources = Resources(document, Survey(page.scene for page in pages), max_dpi, device)
    bookmarks = _Bookmarks(document)
    structure = None
    if pages and pages[0].tagged:
        from cardproof.export.pdf.tagging import StructureTree

        structure = StructureTree()
    for page in track(pages, "Writing pages", len(pages)) if len(pages) > 1 else pages:
        bookmarks.add(page)
        document.addPage(_page(page, resources, document, structure))
    links = add_links(document, pages, document.Pages.pages)
    if structure:
        structure.write(document, document.Pages.pages, links, title)
    stream.write(document.GetPDFData(bookmarks))


def _page(page: Page, resources: Resources, document: Any, structure: "StructureTree | None") -> Any:
    content = ContentStream(resources)
    # The mitre limit is that of SVG, so that sharp corners look the same in both.
    content.lines.append(f"1 0 0 -1 0 {number(page.scene.height)} cm 4 M")
    if structure:
        structure.draw(page, content)
    else:
        content.scene(page.scene)
    width, height = page.scene.width, page.scene.height

    def corners(box: Box | None) -> str | None:
        return array((box.x, height - box.y - box.height, box.x + box.width, height - box.y)) if box else None

    sheet = PDFPage()
    sheet.MediaBox = corners(Box(0, 0, width, height))
    sheet.TrimBox, sheet.BleedBox = corners(page.trim), corners(page.bleed)
    sheet.Contents = deflated(content.data())
    sheet.Resources = resources.listing(content.names)
    document.updateSignature(sheet.Contents.content)
    return sheet


class _Bookmarks:
    """Builds the outline, and answers ReportLab's question for its destinations in place of a canvas."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._destinations: dict[str, Any] = {}
        self._open: list[int] = []

    def add(self, page: Page) -> None:
        """The bookmarks of the page that is added next."""
        for bookmark in page.bookmarks:
            name = str(len(self._destinations))
            destination = self._destinations[name] = Destination(name)
            destination.xyz(0, page.scene.height - bookmark.y, 0)
            destination.setPage(self._document.thisPageRef())
            # Headings may skip a level, but an outline may not.
            self._open = [*(level for level in self._open if level < bookmark.level), bookmark.level]
            self._document.outline.addOutlineEntry(name, len(self._open) - 1, _encodable(bookmark.title))
            self._document.Catalog.showOutline()

    def _bookmarkReference(self, name: str) -> Any:
        return self._destinations[name]


def _encodable(text: str) -> str:
    """A title may come from a file name that is not valid Unicode."""
    return text.encode(errors="replace").decode()
