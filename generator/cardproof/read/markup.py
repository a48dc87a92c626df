"""Convert other tools' inline tags in cells to our markup, or warn that they print as typed."""

import html
import re
from collections.abc import Callable, Iterator
from itertools import groupby

from cardproof.files import Folder
from cardproof.i18n.language_columns import tagged
from cardproof.limits import MAX_FIELD
from cardproof.model.located import Map, Seq
from cardproof.patterns import lazy_pattern
from cardproof.problems import Code, Place, Problems, Refusal, Severity
from cardproof.read.cards import slug
from cardproof.read.columns.notes import names_a_file
from cardproof.read.options import ReadOptions
from cardproof.read.table import Entries

FOREIGN_MARKUP = Code(
    "foreign-markup",
    Severity.WARNING,
    """A cell has another tool's markup, which prints as typed.

    `--markup` (in a deck, `markup: true`) reads `<b>`, `<i>`, `<br>`, `<img>`, BBCode, `\\n`, `__bold__`, `_italic_`
    and `&amp;` as markup. `--no-markup` (`markup: false`) says that they are meant to print. With markup on, this
    reports tags whose effect is lost, such as underlines and colours, and pictures that are missing.""",
)

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "cite": "italic"}
_STYLES |= {f"h{level}": "bold" for level in range(1, 7)}
_BLOCKS = {"p": "", "div": "", "ul": "", "ol": "", "li": "• ", "center": "", "blockquote": ""}
_LOST = """u s strike del ins sup sub small big span font color size a url link mark code tt align style nobr smallcaps
    left right"""
_NAMES = "|".join((*_STYLES, *_BLOCKS, *_LOST.split()))
_TOKEN = lazy_pattern(
    rf"""(?P<placeholder>\{{\{{[^{{}}]*\}}\}})
    | (?P<picture><img\s[^<>]*> | \[img\][^][]+\[/img\] | !\[[^][]*\]\([^()]+\))
    | \\(?P<tex>textbf|textit|emph)\{{(?P<braced>[^{{}}]*)\}}
    | (?P<line></?[bh]r\s*/?>\n? | \[br\] | _x000D_\n? | \\newline\b\s* | \\(?-i:r\\n|n) | \\13\\)
    | (?P<quote>\\(?-i:q))
    | <(?P<end>/?)(?P<tag>{_NAMES})(?:[\s=][^<>]*)?> | \[(?P<bb_end>/?)(?P<bb_tag>{_NAMES})(?:=[^][]*)?\]
    | (?P<entity>&(?:[a-z]{{2,8}}|\#\d{{1,6}}|\#x[0-9a-f]{{1,5}});)
    | (?<![\w\\])(?P<bars>__?)(?P<barred>[^\s_.,;:!?)](?:[^_\n]{{0,400}}[^\s_])?)(?P=bars)(?!\w)""",
    re.IGNORECASE | re.VERBOSE,
)
_MAY_HAVE_TOKENS = re.compile(r"[<\[\\_&]")
_SOURCE = lazy_pattern(
    r"""\bsrc\s*=\s*(?:["“”]([^"“”]*)|'([^']*)|([^\s>]+))|^\[img\]([^[]+)|\]\(([^()"]+)""", re.IGNORECASE
)
_PATH = re.compile(r"[\w.:-]+(\\[\w.-]+)+")
_JOINER = "\u2060"
"""Prints nothing. Our stars do not open or close a style inside a word, so it goes between them and a letter."""
_NOT_PRINTED = ("id", "count", "art", "color", "effect", "stacks")


def apply_markup(entries: Entries, options: ReadOptions, folder: Folder, problems: Problems) -> Entries:
    """Changes the entries' fields in place. The pictures that they name are added as icons."""
    if options.markup is False:
        return entries
    notes = (key for key in entries.notes if not tagged(key))
    skipped = {*notes, *(entries.columns.get(role) for role in _NOT_PRINTED)}
    converter = _Converter(folder, entries.icons)
    reported: set[str] = set()
    for fields in entries.fields:
        for key, value in fields.items():
            if key in skipped or (type(value) is str and not _MAY_HAVE_TOKENS.search(value)):
                continue
            for holder, at, text in _texts(fields, key):
                if (key in reported and not options.markup) or not (tokens := _tokens(text)):
                    continue
                place = holder.at(at)  # type: ignore[arg-type]
                if options.markup:
                    holder[at], faults = converter.convert(text, tokens, place)  # type: ignore[index]
                    fault, hint = next(iter(faults), ("", ""))
                else:
                    fault = f'the column "{key}" has another tool\'s markup, such as {tokens[0][0][:40].strip()}'
                    fault += ", which prints as typed"
                    hint = f"to print it as markup, {options.hint('markup', True)}"
                    hint += f"; if it is meant, {options.hint('markup', False)}"
                if fault and (subject := fault if options.markup else key) not in reported:
                    reported.add(subject)
                    problems.add(FOREIGN_MARKUP(fault, place, hint=hint, subject=options.deck))
    return entries


def _texts(holder: Map | Seq, at: str | int) -> Iterator[tuple[Map | Seq, str | int, str]]:
    """Each text in a value, with what holds it."""
    value = holder[at]  # type: ignore[index]
    if isinstance(value, str):
        yield holder, at, value
    elif isinstance(value, Map | Seq):
        for inner in value if isinstance(value, Map) else range(len(value)):
            yield from _texts(value, inner)


def _tokens(text: str) -> list[re.Match[str]]:
    """The markup in a text. A tag without its partner is text, and so is a backslash in a path."""
    found: list[re.Match[str]] = []
    opened: dict[str, list[re.Match[str]]] = {}
    is_path = names_a_file(text) or (_PATH.fullmatch(text) and re.search(r"\\(?![nq])", text))
    for token in _TOKEN.finditer(text) if len(text) <= MAX_FIELD else ():  # A longer field is refused later.
        if name := (token["tag"] or token["bb_tag"] or "").lower():
            waiting = opened.setdefault(token[0][0] + name, [])
            if not (token["end"] or token["bb_end"]):
                waiting.append(token)
            elif waiting:
                found += (waiting.pop(), token)
        elif token[0][0] == "\\":
            found += () if is_path else (token,)
        elif not token["placeholder"] and not (token["entity"] and html.unescape(token[0]) == token[0]):
            found.append(token)
    return sorted(found, key=re.Match.start)


class _Converter:
    def __init__(self, folder: Folder, icons: Map) -> None:
        self._folder, self._icons = folder, icons

    def convert(self, text: str, tokens: list[re.Match[str]], place: Place) -> tuple[str, list[tuple[str, str]]]:
        """The text in our markup, and a message and hint for each thing that could not be converted."""
        runs: list[tuple[str, bool, bool]] = []
        faults: list[tuple[str, str]] = []
        depth = {"bold": 0, "italic": 0}

        def add(words: str, style: str = "") -> None:
            if words:
                runs.append((words, depth["bold"] > 0 or style == "__", depth["italic"] > 0 or style == "_"))

        done = 0
        for token in tokens:
            add(text[done : token.start()])
            done = token.end()
            name, closes = (token["tag"] or token["bb_tag"] or "").lower(), token["end"] or token["bb_end"]
            if name in _STYLES:
                depth[_STYLES[name]] += -1 if closes else 1
                add("\n" * bool(closes and name[0] == "h"))
            elif name in _BLOCKS:
                add("\n" * bool(runs and not runs[-1][0].endswith("\n")) + ("" if closes else _BLOCKS[name]))
            elif name:
                faults.append((f"<{name}> has no counterpart here, so its words print without it", ""))
            elif token["picture"]:
                add(self._icon(token[0], place, faults.append))
            elif token["bars"] or token["tex"]:
                words = token["barred"] or token["braced"]
                inner, inner_faults = self.convert(words, _tokens(words), place)
                add(inner, token["bars"] or ("__" if token["tex"].lower() == "textbf" else "_"))
                faults += inner_faults
            else:
                add(html.unescape(token[0]) if token["entity"] else '"' if token["quote"] else "\n")
        add(text[done:])
        return _with_stars(runs).strip(), faults

    def _icon(self, tag: str, place: Place, report: Callable[[tuple[str, str]], None]) -> str:
        source = _SOURCE.search(tag)
        file = html.unescape(source[source.lastindex or 0]).strip() if source else ""
        try:
            self._folder.find(file, place)
        except Refusal as refusal:
            report((f"{refusal.problem.message}, so its tag prints as typed", refusal.problem.hint))
            return tag
        name = "img-" + slug(file).encode("punycode").decode().rstrip("-")
        while self._icons.setdefault(name, file) != file:
            name += "_"
        self._icons.places.setdefault(name, place)
        return f":{name}:"


def _with_stars(runs: list[tuple[str, bool, bool]]) -> str:
    shown = ""
    styled = False
    for (bold, italic), group in groupby(runs, key=lambda run: run[1:]):
        words = "".join(run[0] for run in group)
        core = words.strip()
        stars = "**" * bool(bold and core) + "*" * (italic and any(map(str.isalnum, core)))
        words = words.replace(core, f"{stars}{core}{stars}", 1) if stars else words
        touching = all(letter == "*" or (letter.isascii() and letter.isalnum()) for letter in shown[-1:] + words[0])
        shown += _JOINER * bool(shown and touching and (styled or stars)) + words
        styled = bool(stars)
    return shown
