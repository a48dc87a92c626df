"""Write the playthroughs that the tests replay. Run it after a change to a rule, and read the difference."""

from pathlib import Path

from cardproof.tasks.simulate import simulate

FOLDER = Path(__file__).parent.parent / "tests" / "engine" / "playthroughs"
GAMES = {
    "sprint": {"players": 4, "options": {"stack_plus2": True}, "seed": 22},
    "continuous-delivery": {"players": 5, "policy": "invest", "seed": 1},
}


def playthrough(game: str) -> str:
    return "".join(f"{line}\n" for line in simulate(game, games=1, **GAMES[game]).playthrough)


if __name__ == "__main__":
    for game in GAMES:
        (FOLDER / f"{game}.txt").write_text(playthrough(game), "utf-8")
