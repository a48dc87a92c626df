"""python -m benchmarks.mutation [--only games|translations] [--kind WORDS] [--sample N]"""

import argparse
import random
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.mutation.judge import Judge, game_mutants, translation_mutants

GOAL = 0.98
SUITES = {"games": game_mutants, "translations": translation_mutants}


def share(counts: Counter[str]) -> float:
    return counts["caught"] / ((counts["caught"] + counts["missed"]) or 1)


def report(judge: Judge, mutants: list) -> bool:
    """Print the misses and a Markdown table, and say whether the goal is met."""
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for mutant in mutants:
        sort, problem = judge.sort(mutant)
        kinds[mutant.kind][sort] += 1
        if sort == "missed":
            print(f"missed: {mutant}", flush=True)
        elif sort == "harmless" and problem:
            print(f"false alarm: {mutant}: {problem.message}", flush=True)
    total = sum(kinds.values(), Counter())
    print("\n| Edit | Mutants | Harmless | Caught | Missed | Share caught |\n|---|--:|--:|--:|--:|--:|")
    for kind, counts in (*sorted(kinds.items()), ("**all**", total)):
        cells = (counts.total(), counts["harmless"], counts["caught"], counts["missed"])
        print(f"| {kind} | {' | '.join(f'{cell:,}' for cell in cells)} | {share(counts):.1%} |")
    print()
    return share(total) >= GOAL


def main() -> int:
    parser = argparse.ArgumentParser(description="Count the harmful single edits that the checker catches.")
    parser.add_argument("--only", choices=SUITES)
    parser.add_argument("--kind", default="", help="only the kinds of edit that have these words")
    parser.add_argument("--sample", type=int, help="a seeded sample of so many mutants of each suite")
    arguments = parser.parse_args()
    met = []
    with tempfile.TemporaryDirectory() as scratch:
        judge = Judge(Path(scratch))
        for name in [arguments.only] if arguments.only else SUITES:
            mutants = [mutant for mutant in SUITES[name]() if arguments.kind in mutant.kind]
            if arguments.sample:
                mutants = random.Random(0).sample(mutants, min(arguments.sample, len(mutants)))
            print(f"Edits of {name}: {len(mutants):,}\n")
            met += [report(judge, mutants)] if mutants else []
    return 0 if met and all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
