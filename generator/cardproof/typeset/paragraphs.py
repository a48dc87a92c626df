"""Rich text to paragraphs of chunks."""

from collections.abc import Iterator, Mapping
from itertools import accumulate, groupby
from typing import NamedTuple

from cardproof.model.text import Rich, Span
from cardproof.patterns import lazy_pattern
from cardproof.typeset.bundled import noto_sans
from cardproof.typeset.chunks import LINE_BREAK, Chunk, ChunkPart, ShapeCache
from cardproof.typeset.direction import LEFT_ARROW, direction, mirrored_arrows
from cardproof.typeset.families import Family
from cardproof.typeset.icons import Icons
from cardproof.typeset.language import ICON, LanguageRules
from cardproof.typeset.shaper import RunStyle, Shaper
from cardproof.typeset.style import Style

_PARAGRAPH_END = lazy_pattern("\r\n|[\n\r\f\x85\u2029]")
_CONTROLS: dict[int, str | None] = {
    **dict.fromkeys([*range(0x20), *range(0x7F, 0xA0), ord(ICON)]),
    **dict.fromkeys(range(0xD800, 0xE000), "\ufffd"),
    ord("\t"): " ",
    # Spreadsheets and word processors save a line break inside a paragraph as a vertical tab.
    ord("\v"): LINE_BREAK,
}


class Paragraph(NamedTuple):
    chunks: list[Chunk]
    rtl: bool = False
    mixed: bool = False
    """Whether its lines need reordering."""
    run_style: RunStyle | None = None
    """The style of all its chunks, if they have the same one. Each line is then one Run."""
    line_height: float = 0.0
    """The minimum that its scripts need."""
    missing: str = ""

    @classmethod
    def of(cls, chunks: list[Chunk], rtl: bool, mixed: bool) -> "Paragraph":
        run_style, line_height, missing = None if mixed else chunks[0].run_style, 0.0, ""
        for chunk in chunks:
            if chunk.run_style is not run_style:
                run_style = None
            if chunk.line_height > line_height:
                line_height = chunk.line_height
            if chunk.missing:
                missing += chunk.missing
        return cls(chunks, rtl, mixed, run_style, line_height, missing)


class ParagraphBuilder:
    """Builds paragraphs in one Style."""

    def __init__(
        self,
        style: Style,
        language: LanguageRules,
        fonts: Mapping[str, Family],
        icons: Icons,
        caches: dict[Shaper, ShapeCache],
    ) -> None:
        """All styles share `caches`, so two that differ only in size or line spacing shape nothing twice."""
        self._caches = caches
        self.style = style
        self._language = language
        # A family whose file was refused is absent. That has been reported, and the rest is still worth checking.
        self._family = fonts.get(style.font) or noto_sans()
        self._icons = icons
        self._by_span: dict[tuple[object, ...], ShapeCache] = {}
        self._forms = language.han_forms("")
        unstyled = self._cache_for(Span(""), self._forms)
        self.cap_height, self.shaper = unstyled.cap_height, unstyled.shaper
        """Those of words with no markup."""

    def compose(self, rich: Rich) -> list[Paragraph]:
        """Blank paragraphs at the start and the end are left out."""
        paragraphs = [self._paragraph(spans) for spans in self._split(rich)]
        while paragraphs and not paragraphs[-1].chunks:
            paragraphs.pop()
        while paragraphs and not paragraphs[0].chunks:
            del paragraphs[0]
        return paragraphs

    def _in_one_style(self, text: str, shaped: ShapeCache) -> Paragraph:
        return Paragraph.of(list(map(shaped.__getitem__, self._language.segments(text))), False, False)

    def _split(self, rich: Rich) -> Iterator[list[tuple[str, Span]]]:
        """Each paragraph's printable texts, with the spans that style them."""
        spans: list[tuple[str, Span]] = []
        for span in rich:
            if span.icon and span.icon in self._icons:
                spans.append((ICON, span))
                continue
            text = self._language.capitals(span.text) if self.style.caps and not span.icon else span.text
            if text.isprintable() and ICON not in text:
                spans.append((text, span))
                continue
            first, *others = (piece.translate(_CONTROLS) for piece in _PARAGRAPH_END.split(text))
            spans.append((first, span))
            for other in others:
                yield spans
                spans = [(other, span)]
        yield spans

    def _paragraph(self, spans: list[tuple[str, Span]]) -> Paragraph:
        text = spans[0][0] if len(spans) == 1 else "".join(piece for piece, _ in spans)
        if not text or text.isspace():
            return Paragraph([])
        forms = self._language.han_forms(text)
        rtl, levels = direction(text, self._language)
        if levels:
            text, spans = self._with_mirrored_arrows(text, spans, levels)
        if len(spans) == 1 and not levels and text != ICON:
            return self._in_one_style(text, self._cache_for(spans[0][1], forms))
        owners = [index for index, (piece, _) in enumerate(spans) for _ in piece]
        marks = list(zip(owners, levels or [0] * len(text), strict=True))
        chunks, start = [], 0
        for segment in self._language.segments(text):
            parts, first, last = [], start, start + len(segment)
            for (owner, level), run in groupby(marks[first:last]):
                end, span = start + len(list(run)), spans[owner][1]
                piece, before, after = text[start:end], text[first:start], text[end:last]
                icon = span.icon if piece == ICON else ""
                parts.append(ChunkPart(piece, self._cache_for(span, forms), level, icon, before, after))
                start = end
            alone = parts[0] if len(parts) == 1 and not parts[0].level and not parts[0].icon else None
            chunks.append(alone.shaped[alone.text] if alone else Chunk(tuple(parts)))
        return Paragraph.of(chunks, rtl, levels is not None)

    def _with_mirrored_arrows(
        self, text: str, spans: list[tuple[str, Span]], levels: list[int]
    ) -> tuple[str, list[tuple[str, Span]]]:
        """An arrow to the right means "then". One that is alone, or beside one to the left, means a direction."""
        icons = [span.icon for piece, span in spans if piece == ICON]
        if len(text.strip()) == 1 or LEFT_ARROW.search(text) or any("left" in name.split("-") for name in icons):
            return text, spans
        starts = accumulate((len(piece) for piece, _ in spans), initial=0)
        return mirrored_arrows(text, levels), [
            (piece, span._replace(icon=self._icons.mirrored(span.icon)) if piece == ICON and levels[at] % 2 else span)
            for (piece, span), at in zip(spans, starts, strict=False)
        ]

    def _cache_for(self, span: Span, forms: str) -> ShapeCache:
        key = (span.bold, span.italic, span.color, forms)
        shaped = self._by_span.get(key)
        if shaped is None:
            style = self.style
            # Emphasis inside italic text is upright, as in books.
            bold, italic, color = style.bold or span.bold, style.italic != span.italic, span.color or style.color
            shaper = Shaper(self._family, bold, italic, color, style.tracking, style.stretch, self._language.tag, forms)
            if shaper not in self._caches:
                self._caches[shaper] = ShapeCache(shaper, self._icons)
            shaped = self._by_span[key] = self._caches[shaper]
        return shaped
