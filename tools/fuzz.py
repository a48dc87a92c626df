"""Coverage-guided fuzzing of every parser that we wrote. Needs the `fuzz` extra.

    PYTHONPATH=tests python -m tools.fuzz TARGET [libFuzzer's options, such as -max_total_time=60] [CORPUS_FOLDER]

With no target it lists them. A fault is any exception that is not a Refusal, or a run of over 5 s.
"""

import random
import re
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardproof"]):
    import importlib
    import pkgutil

    import cardproof

    # Many modules are imported only when needed, which would be too late to instrument them.
    for module in pkgutil.walk_packages(cardproof.__path__, "cardproof."):
        if not module.name.startswith(("cardproof.__main__", "cardproof.cli", "cardproof.preview")):
            importlib.import_module(module.name)

from support.fuzzing import TARGETS, WORDS


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Half of the time, swap a whole word or number: changed bytes seldom get past a parser to what lies behind."""
    chance = random.Random(seed)
    if chance.random() < 0.5 or not (words := list(re.finditer(rb"[\w.%#]+", data))):
        return atheris.Mutate(data, most)
    old, new = chance.choice(words), chance.choice([chance.choice(WORDS).encode(), chance.choice(words)[0]])
    return (data[: old.start()] + new + data[old.end() :])[:most]


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {' '.join(TARGETS)}")
    target = TARGETS[sys.argv[1]]
    with tempfile.TemporaryDirectory() as scratch:
        seeds, game, words = (Path(scratch, name) for name in ("seeds", "game", "words"))
        seeds.mkdir()
        game.mkdir()
        for number, seed in enumerate(target.seeds):
            (seeds / str(number)).write_bytes(seed)
        words.write_text("".join('"' + "".join(f"\\x{byte:02x}" for byte in word.encode()) + '"\n' for word in WORDS))
        options = [
            "-timeout=5",
            "-len_control=0",
            "-max_len=8000",
            "-rss_limit_mb=1024",
            f"-dict={words}",
            *sys.argv[2:],
            str(seeds),
        ]
        atheris.Setup([sys.argv[0], *options], lambda data: target.run(data, game), custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
