"""The files of the site: the rulebook, the card list, and what they load."""

from collections.abc import Iterator, Sequence
from itertools import chain
from urllib.parse import quote

from cardproof.export.structure import words_of
from cardproof.files import shipped
from cardproof.i18n import locales
from cardproof.layout.extras.instructions import PARTS
from cardproof.layout.rulebook import wordings
from cardproof.layout.rulebook.book import theme_of
from cardproof.layout.rulebook.compose import closing_note
from cardproof.layout.rulebook.reference import Entry
from cardproof.model.text import Wording, plain
from cardproof.targets.files import File
from cardproof.targets.job import ExportJob, PieceSet
from cardproof.targets.site import calls
from cardproof.targets.site.content import Content, css_color, fragment
from cardproof.targets.site.rulebook import RulebookHtml
from cardproof.targets.site.tags import Html, joined, tag

START, CARDS = "index.html", "cards.html"
_ASSETS = ("site.css", "search.js")
# `file:` is there because a browser does not count a page's neighbours on a disk as 'self'.
_POLICY = (
    "default-src 'none'; img-src 'self' file: data:; style-src 'self' file: 'unsafe-inline'; script-src 'self' file:"
)


def files(job: ExportJob) -> Iterator[File]:
    site = _Site(job)
    pages = [File(name, site.page(name).encode()) for name in site.titles]
    assets = [File(name, shipped("templates").read(f"site/{name}")) for name in _ASSETS]
    return chain(pages, assets, site.content.files())


class _Site:
    def __init__(self, job: ExportJob) -> None:
        self.job, self.edition = job, job.edition
        self.content = Content(theme_of(job.faces))
        self.sets = job.decks() + [tokens for tokens in job.tokens() if not tokens.deck.tiled]
        parts = ["rules"] * bool(job.game.rulebook) + ["cards"] * bool(self.sets or not job.game.rulebook)
        self.titles = {name: self._say(PARTS[part]) for name, part in zip((START, CARDS), parts, strict=False)}
        """Without a rulebook, the site starts at the card list."""

    def _say(self, wording: Wording) -> str:
        return plain(self.edition.tell(wording()))

    def page(self, name: str) -> str:
        edition, theme = self.edition, self.content.theme
        is_rulebook = name == START and self.job.game.rulebook
        main, sections = self._rulebook() if is_rulebook else self._card_list()
        head = tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
            tag("title", f"{edition.title} – {self.titles[name]}"),
            tag("link", rel="icon", href="data:,"),
            tag("link", rel="stylesheet", href="site.css"),
            None if is_rulebook else tag("script", src="search.js", defer=True),
        )
        pages = (
            tag("a", title, href=file, aria_current=file == name and "page") for file, title in self.titles.items()
        )
        header = tag("header", tag("span", edition.title), tag("nav", pages, self._languages(name)))
        body = tag("body", header, tag("div", self._contents(sections), tag("main", main), class_="page"))
        style = f"--accent:{css_color(theme.accent)};--tint:{css_color(theme.accent.tint(0.09))}"
        direction = "rtl" if edition.rtl else "ltr"
        html = tag("html", head, body, lang=_html_language(edition.locale), dir=direction, style=style)
        return f"<!doctype html>\n{html}\n"

    def _contents(self, sections: Sequence[Html]) -> Html | None:
        """It folds on a phone, and is always open in the margin of a wide screen."""
        if len(sections) < 2:
            return None
        title, links = self._say(wordings.CONTENTS), tag("ul", (tag("li", link) for link in sections))
        return tag(
            "nav", tag("details", tag("summary", title), links), tag("div", links), aria_label=title, class_="sections"
        )

    def _languages(self, page: str) -> Html | None:
        """Those of this run, and those that an earlier one left beside it."""
        folder = self.job.folder
        earlier = [found.parent.parent.name for found in folder.parent.parent.glob(f"*/{folder.name}/{page}")]
        languages = sorted({*self.job.languages, *filter(locales.known_locale, earlier)})
        if len(languages) < 2:
            return None
        links = []
        for language in languages:
            code, own = _html_language(language), language == self.edition.language
            address = f"../../{quote(language)}/{folder.name}/{page}"
            link = tag("a", _own_name(language), href=address, lang=code, hreflang=code, aria_current=own and "true")
            links.append(tag("li", link))
        return tag("details", tag("summary", _own_name(self.edition.language)), tag("ul", links), class_="languages")

    def _rulebook(self) -> tuple[Html, list[Html]]:
        rulebook = RulebookHtml(self.content)
        return rulebook.body(), [rulebook.link(heading) for heading in rulebook.sections]

    def _card_list(self) -> tuple[Html, list[Html]]:
        label = self._say(wordings.SEARCH)
        field = tag("input", type="search", name="q", aria_label=label, placeholder=label, autocomplete="off")
        # The script shows the field, since it does nothing without it.
        search = tag("form", field, tag("output", dir="ltr"), role="search", hidden=True)
        nothing = tag("p", self._say(wordings.NO_MATCH), id="no-match", hidden=True)
        note = (
            tag("p", self.content.text(words), class_="fine") if (words := closing_note(self.content.theme)) else None
        )
        main = joined(tag("h1", self._say(PARTS["cards"])), search, map(self._set, self.sets), nothing, note)
        return main, [tag("a", self._title(stack), href=fragment(f"deck-{stack.folder}")) for stack in self.sets]

    def _title(self, stack: PieceSet) -> str:
        """As in the rulebook, the main deck needs no title."""
        is_main = stack.deck.name == "main" and not stack.deck.title
        return self._say(PARTS["cards"]) if is_main else stack.title

    def _set(self, stack: PieceSet) -> Html:
        """A picture's alt text is all that the card prints. So a search finds that, and no column that is private."""
        entries = []
        for card, piece in zip(stack.cards, stack.pieces, strict=True):
            if card.design:
                continue  # The first of numbered copies stands for them all.
            entry = Entry(self.edition.show(card), self.edition.card_text(card), [card])
            entries.append(calls.entry(self.content, entry, words_of(piece.front)))
        heading = tag("h2", self._title(stack), id=f"deck-{stack.folder}") if len(self.sets) > 1 else None
        return tag("section", heading, tag("ul", entries, class_="cards"), class_="deck")


def _html_language(language: str) -> str:
    return language.replace("_", "-")


def _own_name(language: str) -> str:
    """A reader looks for the name that a language has for itself."""
    locale = locales.known_locale(language)
    name = (locale and locale.display_name) or language
    return name[:1].upper() + name[1:]
