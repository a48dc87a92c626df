"""The pipeline that every task calls: `load` a game, `check` it, and get the `builder` of an edition's sheets."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cardproof.i18n.locales import PSEUDO, language_tag
from cardproof.model.game import Game, TableOptions
from cardproof.model.printing import resolve
from cardproof.problems import Problem, Problems, UsageError, suggest
from cardproof.read import bundled_games, read_document, read_game

if TYPE_CHECKING:
    from cardproof.edition import Edition
    from cardproof.engine import Rules
    from cardproof.kit.assembly import KitBuilder
    from cardproof.layout.faces import FaceRenderer

AS_SAVED = TableOptions()


class LoadedGame:
    """A game and all that has been found wrong with it so far. Laying it out adds to `problems`."""

    def __init__(self, game: Game | None, rules: "Rules | None", problems: Problems) -> None:
        self.game, self.rules, self.problems = game, rules, problems
        self.editions: dict[str, Edition] = {}

    def languages(self, wanted: str | None) -> list[str]:
        """The editions that `--lang` means: the game's own by default, `all`, `pseudo`, or a list with commas."""
        if self.game is None:
            return []
        if wanted is None:
            return [self.game.language]
        from cardproof.edition.columns import column_languages
        from cardproof.edition.translator import catalogue_files, owns_locales

        translated = catalogue_files(self.game.folder) if owns_locales(self.game) else {}
        in_columns = column_languages(self.game)
        known = list(dict.fromkeys([self.game.language, *translated, *(in_columns if self.game.bare else ())]))
        if wanted == "all":
            return known
        chosen = [language_tag(code.strip()) or code.strip() for code in wanted.split(",")]
        for language in chosen:
            if language not in (*known, PSEUDO):
                hint = suggest(language, [*known, PSEUDO, "all"])
                start = (
                    "`translate --from` reads its columns" if language in in_columns else "`translate` starts a new one"
                )
                raise UsageError(f'{self.game.name} has no "{language}" edition; {hint} ({start})')
        return list(dict.fromkeys(chosen))

    def edition(self, language: str | None = None) -> "Edition":
        from cardproof.edition import Edition

        assert self.game, "an unreadable game has no languages"
        language = language or self.game.language
        if language not in self.editions:
            edition = self.editions[language] = Edition(self.game, self.rules, language, self.problems)
            if edition.translator.catalogue.entries:
                from cardproof.checks.context import CheckContext
                from cardproof.checks.registry import Needs, run_checks

                self.problems.extend(run_checks(CheckContext(self.game, self.rules, edition), [Needs.TRANSLATION]))
        return self.editions[language]

    def faces(self, language: str | None = None, ink: str = "full") -> "FaceRenderer":
        from cardproof.layout.context import LayoutContext
        from cardproof.layout.faces import FaceRenderer

        return FaceRenderer(LayoutContext(self.edition(language), read_document, ink))

    def builder(self, language: str | None = None, **printing: object) -> "KitBuilder":
        """What lays out and imposes one edition. `printing` overrides the keys of the game's `print`."""
        from cardproof.kit.assembly import KitBuilder

        assert self.game, "an unreadable game has no kit"
        options = resolve(self.game.printing, **printing)
        return KitBuilder(self.faces(language, options.ink), options)

    def check(self, *, balance: bool = False, proofread: bool = False) -> None:
        """Run the checks that need no page. `proofread` adds those that load a dictionary."""
        from cardproof.checks.context import CheckContext
        from cardproof.checks.registry import BEFORE_BUILD, Needs, run_checks

        if self.game:
            wanted = [*BEFORE_BUILD, *[Needs.SIMULATION] * balance, *[Needs.DICTIONARY] * proofread]
            self.problems.extend(run_checks(CheckContext(self.game, self.rules), wanted))

    def verdict(self) -> Problems:
        """The problems that the game does not acknowledge, and how complete its editions are."""
        if self.game is None:
            return self.problems
        from cardproof.checks.acknowledgements import acknowledged

        all_editions = bool(self.game.acknowledge) and set(self.languages("all")[1:]) <= set(self.editions)
        verdict = acknowledged(self.game, self.problems, all_editions=all_editions).merged()
        verdict.discard([*verdict.superseded(), *_met_in_playouts(verdict)])
        for edition in self.editions.values():
            verdict.extend(edition.translator.summary())
        return verdict


def _met_in_playouts(problems: Problems) -> list[Problem]:
    """A line of the rules that fails in a playout is told once, with its seed, though examples fail there too."""
    failed = {(each.code, each.place) for each in problems if each.subject == "playouts"}
    return [each for each in problems if each.subject != "playouts" and (each.code, each.place) in failed]


def load(ref: str | Path, table: TableOptions = AS_SAVED) -> LoadedGame:
    """Read a game and load its rules, without checking it."""
    problems = Problems()
    game = read_game(ref, problems, table)
    if not (game and (game.engine is not None or "policies" in game.entry)):
        return LoadedGame(game, None, problems)
    from cardproof.engine import load_rules

    return LoadedGame(game, load_rules(game, problems), problems)


def examine(
    ref: str | Path, table: TableOptions = AS_SAVED, *, balance: bool = False, proofread: bool = False
) -> LoadedGame:
    """Load a game and check it."""
    loaded = load(ref, table)
    loaded.check(balance=balance, proofread=proofread)
    return loaded


def default_games(refs: Sequence[str | Path] | None) -> list[str]:
    """The games named or, with none, the current folder if it is a game, else all bundled games."""
    if refs:
        return [str(ref) for ref in refs]
    if Path("game.yaml").is_file():
        return ["."]
    return [str(folder) for folder in bundled_games().values()]
