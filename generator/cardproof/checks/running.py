"""Runs the checks that need no page, in order."""

from collections.abc import Iterator

from cardproof.checks.balance import Scales, read_bounds
from cardproof.checks.card_text import card_texts
from cardproof.checks.card_use import CardUse
from cardproof.checks.counts import check_counts
from cardproof.checks.ids import check_ids
from cardproof.checks.name_numbers import check_name_numbers
from cardproof.checks.playouts import failure_problem, first_playouts
from cardproof.checks.rulebook import passages
from cardproof.checks.rulebook_numbers import EngineNumbers, check_player_range
from cardproof.checks.rulebook_references import References
from cardproof.checks.rulebook_totals import Totals
from cardproof.checks.text_effects import check_text_effects
from cardproof.checks.text_names import check_text_names
from cardproof.checks.text_numbers import check_text_numbers
from cardproof.edition import Edition
from cardproof.engine import Failure, Rules, run_example
from cardproof.model.game import Game
from cardproof.model.progress import track
from cardproof.model.schema import MISSING_KEY
from cardproof.model.text import plain
from cardproof.problems import Problem, Problems


def check_game(game: Game, rules: Rules | None, problems: Problems, *, balance: bool = False) -> None:
    """Add what the checks find to `problems`. `rules` is None for a game that no engine can play."""
    problems.extend(check_counts(game))
    problems.extend(check_ids(game))
    problems.extend(check_rulebook(game, rules))
    bounds = read_bounds(game, rules, problems)
    if game.examples and game.engine is None:
        problems.add(MISSING_KEY('worked examples need an "engine" to play them', game.entry.key_at("examples")))
    if rules is None:
        return
    # Faults in placeholders are reported when the cards are laid out.
    edition = Edition(game, rules, game.language, Problems())
    problems.extend(check_card_words(rules, edition))
    for name in game.examples:
        problems.extend(run_example(rules, name).problems)
    findings = Problems(rules.findings())
    problems.extend(findings)
    failures = _play(rules, findings, problems)
    if balance and not failures:
        scales = Scales(rules)
        for bound in track(bounds, "Balance", len(bounds)):
            problems.extend(scales.weigh(bound))
        failures = scales.failures[:1]
    problems.extend(failure_problem(rules, failure, lambda move: plain(edition.tell(move))) for failure in failures)


def check_rulebook(game: Game, rules: Rules | None) -> Iterator[Problem]:
    if not (found := list(passages(game))):
        return
    totals, references = Totals(game), References(game, found)
    numbers = EngineNumbers(rules) if rules else None
    for passage in found:
        yield from totals.check(passage)
        yield from references.check(passage)
        yield from check_player_range(game, passage.prose)
        yield from numbers.check(passage.prose) if numbers else ()


def check_card_words(rules: Rules, edition: Edition) -> Iterator[Problem]:
    yield from check_name_numbers(rules)
    for text in card_texts(rules, edition):
        yield from check_text_numbers(text)
        yield from check_text_names(text)
        yield from check_text_effects(text)


def _play(rules: Rules, findings: Problems, problems: Problems) -> list[Failure]:
    """Play games, report the cards that do nothing in them, and give the first failure of each kind."""
    use = CardUse(rules, explained={finding.subject for finding in findings})
    failures: dict[str, Failure] = {}
    for playouts in (first_playouts(rules), use.more_playouts()):
        for playout in playouts:
            use.record(playout)
            if playout.failure:
                failures.setdefault(playout.failure.kind, playout.failure)
                # Each endless game costs a second, and the first says it all.
                if playout.failure.kind == "endless":
                    break
        if failures:
            return list(failures.values())
    problems.extend(use.problems())
    return []
