"""A game folder, a bundled game or a bare card file, as a Game."""

import os
import unicodedata
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from cardproof.files import MISSING_FILE, Folder, shipped, shown
from cardproof.limits import MAX_CARDS, MAX_DECKS, TOO_BIG, too_many
from cardproof.model.game import POKER, Board, Deck, Game, TableOptions
from cardproof.model.located import NOWHERE, Map, Seq
from cardproof.model.measures import Colour, parse_color
from cardproof.model.schema import BAD_VALUE, MISSING_KEY, Schema, as_text, quoted
from cardproof.problems import Code, Place, Problems, Refusal, Severity, UsageError, suggest
from cardproof.read.arranging import repeated, sorted_deck
from cardproof.read.card_file import read_card_file
from cardproof.read.cards import CardMaker, passed_over_cards
from cardproof.read.effects import with_effects
from cardproof.read.format import COLUMNS, DECK, FORMAT, GAME, Language
from cardproof.read.lists import read_list
from cardproof.read.lookups import read_keywords, read_tables
from cardproof.read.markup import apply_markup
from cardproof.read.options import NOTES, ReadOptions
from cardproof.read.table import Entries
from cardproof.read.tables.documents import read_document, read_source

NEWER_FORMAT = Code(
    "newer-format",
    Severity.ERROR,
    """The game's `format` is newer than this version of cardproof knows.

    Its keys may mean something else, so nothing of it is read. Upgrade cardproof.""",
)
NO_CARDS = Code(
    "no-cards",
    Severity.ERROR,
    """A deck or card file has no cards.

    The file is empty, or has only a header. A failed export often leaves such a file.""",
)

GAME_FILE = "game.yaml"
BARE_DECK = "main"
_NO_OPTIONS = TableOptions()


def bundled_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(shipped("card_data").root.glob(f"*/{GAME_FILE}"))}


def starter_games() -> dict[str, Path]:
    """The games that `init --like` offers beside the bundled ones."""
    found = shipped("templates").root.glob(f"games/*/{GAME_FILE}")
    return {path.parent.name: path.parent for path in sorted(found)}


def read_game(ref: str | Path, problems: Problems, table: TableOptions = _NO_OPTIONS) -> Game | None:
    """The game, or None if its faults leave nothing to work on. Raises UsageError if `ref` names nothing."""
    path = locate_game(ref)
    try:
        if path.name != GAME_FILE and not path.is_dir():
            return _read_bare(path, table, problems)
        if table != _NO_OPTIONS:
            raise UsageError(f"the options for a card file do not apply to a game folder: set them in its {GAME_FILE}")
        return _read_folder(Folder(path if path.is_dir() else path.parent), problems)
    except Refusal as refusal:
        problems.add(refusal.problem)
        return None


def locate_game(ref: str | Path) -> Path:
    """An existing path wins over a bundled game's name. Raises UsageError."""
    if os.path.lexists(ref):
        return Path(ref)
    bundled = bundled_games()
    if str(ref) in bundled:
        return bundled[str(ref)]
    hint = suggest(ref, bundled)
    raise UsageError(f'"{ref}" is no file, folder or bundled game' + (f"; {hint}" if hint else ""))


def bare_entry(table: TableOptions) -> Map:
    """The deck entry of `game.yaml` that says what a bare file's options say."""
    named = {"name": table.name_column, "count": table.count_column}
    columns = Map({role: column for role, column in named.items() if column is not None})
    for option in table.columns:
        role, _, column = option.partition("=")
        role = role.strip().lower().replace("colour", "color").replace("flavour", "flavor")
        if role not in COLUMNS.keys or not column:
            raise UsageError(f'--column takes ROLE=HEADER, not "{option}"; {suggest(role, COLUMNS.keys)}')
        columns[role] = [*columns.get(role, ()), column] if role == NOTES else column
    entry = Map({"columns": columns, "header": not table.no_header, "markup": table.markup})
    for key in ("sheet", "size", "encoding", "separator"):
        if (value := getattr(table, key)) is not None:
            entry[key] = _option(key, DECK.keys[key].schema, value)
    return entry


def _option(key: str, schema: Schema, value: str) -> object:
    if (converted := schema.convert(value)) is None:
        hint = schema.hint(value)
        raise UsageError(f"--{key} must be {schema.wants}, not {quoted(value)}" + (f"; {hint}" if hint else ""))
    return converted


def _read_bare(path: Path, table: TableOptions, problems: Problems) -> Game:
    # The user named this file, so a link to it is theirs to follow; its target's folder is then the game's.
    real = path.resolve() if path.is_symlink() and os.path.exists(path) else path  # noqa: PTH110
    folder, entry = Folder(real.parent), bare_entry(table)
    language = str(_option("language", Language(), table.language or "en"))
    reading = _reading(BARE_DECK, entry)._replace(bare=True, language=language)
    found = read_card_file(folder, real.name, None, reading, problems)
    game = Game(path.stem, folder, _title(path.stem), language, bare=True, file=real)
    entry.place = Place(shown(real))
    return replace(game, decks=_decks(game, {name: (entry, entries) for name, entries in found.items()}, problems))


def _read_folder(folder: Folder, problems: Problems) -> Game | None:
    entry = GAME.check(_read_settings(folder, problems), Place(shown(folder.root / GAME_FILE)), problems, GAME_FILE)
    if entry is None:
        return None
    if (color := entry.get("color")) and not parse_color(color):
        # A warning, since a game whose layouts never read it still builds.
        hint = suggest(color, entry.get("colors", ())) or Colour().hint(color)
        problems.add(
            BAD_VALUE(f"{quoted(color)} is not a colour", entry.at("color"), hint=hint, severity=Severity.WARNING)
        )
    name = Path(os.path.abspath(folder.root)).name  # noqa: PTH100 - a link keeps the name that it was called by
    game = Game(
        name,
        folder,
        entry.get("title") or _title(name),
        entry["language"],
        players=entry.get("players"),
        engine=entry.get("engine"),
        board=_board(entry.get("board", Map())),
        color=entry.get("color"),
        fonts=_fonts(entry.get("fonts", Map())),
        printing=entry.get("print", Map()),
        entry=entry,
        **{key: entry.get(key, Map((), entry.place)) for key in ("rules", "data", "effects")},
        icons=icons if isinstance(icons := entry.get("icons"), Map) else Map((), entry.place),
        **{key: entry.get(key, Seq((), entry.place)) for key in ("acknowledge", "balance", "supplies", "words")},
    )
    game = replace(game, tables=read_tables(game, problems), keywords=read_keywords(game, problems))
    with_decks = _with_decks(game, problems)
    return _with_texts(with_decks, problems) if with_decks else None


def _title(file_name: str) -> str:
    """The same letters in any locale, and on a file system that keeps accents apart from their letters."""
    return unicodedata.normalize("NFC", file_name.encode(errors="surrogateescape").decode(errors="replace"))


def _read_settings(folder: Folder, problems: Problems) -> object:
    if not os.path.lexists(folder.root / GAME_FILE):
        hint = "name a card file, or start a game with: cardproof init DIR --from FILE"
        raise Refusal(MISSING_FILE(f"this folder has no {GAME_FILE}", Place(shown(folder.root)), hint=hint))
    settings = read_document(folder, GAME_FILE, None, problems)
    if isinstance(settings, Map) and isinstance(version := settings.get("format"), int | float) and version > FORMAT:
        message = f"this game has format {as_text(version)}, and this cardproof reads format {FORMAT}"
        raise Refusal(NEWER_FORMAT(message, settings.at("format"), hint="upgrade cardproof"))
    if isinstance(settings, Map):
        _fill_named_colors(settings)
    return settings


def _fill_named_colors(settings: Map) -> None:
    """The game and its badges may give a name from `colors`, which comes before that of CSS. Nothing is checked yet."""
    badges, colors = settings.get("badges"), settings.get("colors")
    owners = [settings, *(badges.values() if isinstance(badges, Map) else ())]
    for owner, key in product(owners, ("color", "label_color")):
        if isinstance(colors, Map) and isinstance(owner, Map) and isinstance(owner.get(key), str):
            owner[key] = colors.get(owner[key], owner[key])


def _board(entry: Map) -> Board | None:
    return Board(entry["layout"], entry["size"], entry) if {"layout", "size"} <= entry.keys() else None


def _fonts(fonts: Map) -> Map:
    families = {name: Map({"regular": f}, fonts.at(name)) if isinstance(f, str) else f for name, f in fonts.items()}
    usable = {name: files for name, files in families.items() if "regular" in files}
    return Map(usable, fonts.place, fonts.places, fonts.key_places)


def _with_texts(game: Game, problems: Problems) -> Game:
    entry = game.entry
    try:
        if name := entry.get("rulebook"):
            source = read_source(game.folder, name, entry.at("rulebook"), problems)
            game = replace(game, rulebook=source._replace(dialect=entry.get("markdown") or ""))
    except Refusal as refusal:
        problems.add(refusal.problem)
    try:
        examples = entry.get("examples")
        if isinstance(examples, str):
            place, examples = entry.at("examples"), read_document(game.folder, examples, entry.at("examples"), problems)
            if examples is not None and not isinstance(examples, Map):
                raise Refusal(BAD_VALUE(f"examples must be a mapping by name, not {quoted(examples)}", place))
        return replace(game, examples=examples or Map())
    except Refusal as refusal:
        problems.add(refusal.problem)
        return game


def _with_decks(game: Game, problems: Problems) -> Game | None:
    """None if a deck cannot be read: without it, every count and reference would raise a false alarm."""
    decks, tokens = game.entry.get("decks", Map()), _tokens_and_boards(game.entry)
    if len(decks) + len(tokens) > MAX_DECKS:
        raise too_many("decks", MAX_DECKS, game.entry.at("decks"))
    if twice := next((name for name in tokens if name in decks), None):
        raise Refusal(BAD_VALUE(f'"{twice}" names both a deck and a set of tokens or a board', tokens.key_at(twice)))
    if not (decks or tokens or game.board or "rulebook" in game.entry):
        raise Refusal(MISSING_KEY(f'{GAME_FILE} needs "decks"', game.entry.at("decks"), hint="it has nothing to print"))
    for group in (decks, tokens):
        for name in group.places.keys() - group.keys():
            problems.add(MISSING_KEY(f'"{name}" needs "cards"', group.key_at(name), hint=DECK.keys["cards"].about))
    found = {}
    for name, entry in (decks | tokens).items():
        reading = _reading(name, entry)._replace(engine=bool(game.engine) and name in decks, language=game.language)
        if entries := _entries(game.folder, entry, reading, problems):
            found[name] = entry, repeated(entries, entry.get("each", Map()))
            _check_designs(found)
    if len(found) < len(decks.places) + len(tokens.places):
        return None
    made = _decks(game, found, problems)
    made = {name: sorted_deck(with_effects(deck, game, problems), problems) for name, deck in made.items()}
    return replace(game, decks={name: made[name] for name in decks}, tokens={name: made[name] for name in tokens})


def _tokens_and_boards(entry: Map) -> Map:
    """The entries of `tokens`, and those of `boards` in the same form."""
    tokens, boards = entry.get("tokens", Map()), entry.get("boards", Map())
    both = Map(tokens, tokens.place, dict(tokens.places), tokens.key_places | boards.key_places)
    for name, board in boards.items():
        if name in tokens:
            raise Refusal(BAD_VALUE(f'"{name}" names both a set of tokens and a board', boards.key_at(name)))
        if {"layout", "size"} <= board.keys():
            one = Map({"name": board.get("title", name), "count": board.get("count", 1)}, board.at("title"))
            places = board.places | {"front": board.at("layout")}
            both[name] = Map({"cards": Seq([one], board.place), "front": board["layout"]} | board, board.place, places)
            both.places[name] = board.place
    return both


def _reading(name: str, entry: Map) -> ReadOptions:
    columns, header = entry.get("columns", Map()), entry.get("header", True)
    given: dict[str, Any] = {key: entry.get(key) for key in ("sheet", "encoding", "separator", "markup")}
    return ReadOptions(name, columns, header, plain=entry.get("front", "plain") == "plain", **given)


def _entries(folder: Folder, entry: Map, reading: ReadOptions, problems: Problems) -> Entries | None:
    cards = entry.get("cards")
    try:
        if isinstance(cards, str):
            return read_card_file(folder, cards, entry.at("cards"), reading, problems)[reading.deck]
        return None if cards is None else apply_markup(read_list(cards, reading, problems), reading, folder, problems)
    except Refusal as refusal:
        if refusal.problem.code == TOO_BIG.name:
            raise
        problems.add(refusal.problem)
        return None


def _check_designs(found: dict[str, tuple[Map, Entries]]) -> None:
    """Called as the decks are read, since each of them may name the same long file."""
    designs = 0
    for _, entries in found.values():
        if (designs := designs + len(entries.fields)) > MAX_CARDS:
            raise too_many("cards", MAX_CARDS, entries.fields[-1].place)


def _decks(game: Game, found: dict[str, tuple[Map, Entries]], problems: Problems) -> dict[str, Deck]:
    maker = CardMaker(
        game.rules, game.language, problems, engine=bool(game.engine), colors=game.entry.get("colors", ())
    )
    _check_designs(found)
    for name, (entry, entries) in found.items():
        if not entries.fields:
            raise Refusal(
                NO_CARDS("this file has no cards" if game.bare else f'"{name}" has no cards', entry.at("cards"))
            )
        maker.reserve(entries)
        entries.add_icons(game.icons)
    return {name: _deck(name, entry, entries, maker) for name, (entry, entries) in found.items()}


def _deck(name: str, entry: Map, entries: Entries, maker: CardMaker) -> Deck:
    back_text = entries.columns.get("back_text")
    has_back_text = back_text and any(fields.get(back_text) not in (None, "") for fields in entries.fields)
    back = entry.get("back", "plain" if has_back_text else "none")
    return Deck(
        name,
        maker.make(name, entries, entry.get("each", ())),
        entry.get("title", ""),
        entry.get("size", POKER),
        entry.get("front", "plain"),
        None if back in ("none", "false") else back,
        entries.columns,
        entry.get("expect", Map((), NOWHERE)),
        entry,
        tiled="layout" in entry,
        notes=entries.notes,
        sections=entries.sections,
        passed_over=passed_over_cards(name, entries),
        colors=maker.colors,
    )
