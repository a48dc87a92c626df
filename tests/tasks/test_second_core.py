"""A long build shares its work with forked copies. Whatever becomes of those, it writes and says the same."""

import json
import os
import select
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from cardproof.aside import cores
from cardproof.layout import halves
from cardproof.tasks.build import build
from support.folders import contents
from support.processes import finish, start
from support.toy import CARDS, FILL, WORDS, toy

forks = pytest.mark.skipif(sys.platform != "linux" or cores() < 2, reason="only Linux with two cores forks")

MANY = [CARDS[n % 10] | {"name": f"Card {n}", "text": f"Take {n}.", "kind": "front"} for n in range(halves.LONG)]
LATE = halves.LONG - 20
WATCHED = """
import os, signal
from cardproof.aside import Aside
answer = Aside.answer
def told(self):
    found = answer(self)
    print("answer:", None if found is None else len(found))
    return found
Aside.answer = told
"""
ONE_CORE = "import os; os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])"
NO_FORKS = "def refuse(): raise BlockingIOError\nos.fork = refuse"
COPIES_DIE = "os.register_at_fork(after_in_child=lambda: os.kill(os.getpid(), signal.SIGKILL))"
CUT_SHORT = "import pickle; dumps = pickle.dumps; pickle.dumps = lambda found: dumps(found)[:-3]"
UNWAITED = "signal.signal(signal.SIGCHLD, signal.SIG_IGN)"


def long_game(folder, **late):
    cards = [card | late if index == LATE else card for index, card in enumerate(MANY)]
    deck = {"cards": cards, "size": "poker", "front": "{{ kind }}.yaml", "back": "back.yaml"}
    game = toy(folder, decks={"main": deck}, tokens=None, board=None, rulebook=None)
    (game / "bold.yaml").write_text(json.dumps({"elements": [FILL, WORDS | {"bold": True}]}))
    (game / "art.yaml").write_text(json.dumps({"elements": [{"image": "absent.png"}]}))
    (game / "twice.yaml").write_text("elements: []\nelements: []\n")
    return game


def built(folder, out, prelude=""):
    status, said = finish(start(folder, "toy", "--out", out, prelude=f"{WATCHED}\n{prelude}"))
    assert status == 0, said
    return contents(folder / out), [line.split()[1] for line in said.splitlines() if line.startswith("answer:")]


@forks
def test_the_files_are_the_same_whatever_becomes_of_the_copies(tmp_path):
    long_game(tmp_path, kind="bold")
    files, (fronts, pages, faults) = built(tmp_path, "shared")
    # The bold card needs a font that no page before it has, so the pages from there on are left to the first core.
    assert (int(fronts), int(pages), faults) == (235, 2 * (LATE // 9) - 61, "0")
    for index, trouble in enumerate((ONE_CORE, NO_FORKS, COPIES_DIE, CUT_SHORT)):
        assert built(tmp_path, f"alone-{index}", trouble) == (files, ["None"] * 3), trouble
    assert built(tmp_path, "unwaited", UNWAITED)[0] == files


@pytest.mark.parametrize(
    "late",
    [{"text": "Long " * 200}, {"text": "{{ typo }}"}, {"kind": "twice"}, {"kind": "art"}, {"kind": "absent"}],
    ids=["overflow", "placeholder", "layout file", "art", "no layout"],
)
def test_a_fault_in_the_second_half_is_reported_as_in_a_short_deck(tmp_path, monkeypatch, late):
    game = long_game(tmp_path, **late)
    halved = list(build([game], tmp_path / "out").problems)
    status, said = finish(start(tmp_path, "toy"))
    monkeypatch.setattr(halves, "LONG", 10**6)
    assert halved == list(build([game], tmp_path / "out").problems)
    assert halved and status == 1 and all(f"[{problem.code}]" in said for problem in halved)


def test_halved_cards_look_the_same(tmp_path, monkeypatch):
    game = long_game(tmp_path, kind="bold")
    build([game], tmp_path / "halved")
    monkeypatch.setattr(halves, "LONG", 10**6)
    build([game], tmp_path / "whole")
    halved, whole = (json.loads((tmp_path / out / "toy/en/manifest.json").read_text()) for out in ("halved", "whole"))
    assert halved["cards"] == whole["cards"] and len({card["front"] for card in whole["cards"]}) == len(MANY)


@forks
def test_a_proof_that_fails_in_a_copy_stops_the_build(tmp_path):
    long_game(tmp_path)
    lose = "from cardproof.export import pdf; w = pdf.write_pdf; pdf.write_pdf = lambda p, *a, **k: w(p[2:], *a, **k)"
    status, said = finish(start(tmp_path, "toy", prelude=f"{WATCHED}\n{lose}"))
    assert status == 1 and "the PDF has 110 pages, not 112" in said and "answer: None" not in said
    assert not (tmp_path / "output").exists()


@forks
@pytest.mark.parametrize("number", [signal.SIGINT, getattr(signal, "SIGKILL", 0)], ids=["Ctrl-C", "kill"])
def test_no_copy_outlives_a_build_that_is_stopped(tmp_path, number):
    long_game(tmp_path)
    stop = f"""
import os, signal
from cardproof.export import pdf
signal.signal(signal.SIGINT, signal.default_int_handler)
def page(*_):
    print("copy:", open(f"/proc/self/task/{{os.getpid()}}/children").read(), flush=True)
    os.kill(os.getpid(), {int(number)})
pdf._page = page
"""
    status, said = finish(start(tmp_path, "toy", prelude=stop))
    assert status == (130 if number == signal.SIGINT else -number)
    (copy,) = said.splitlines()[0].split()[1:]
    with suppress(OSError):
        for _ in range(600):
            if ") Z" in Path("/proc", copy, "stat").read_text():
                break
            time.sleep(0.1)
        else:
            pytest.fail("the copy is still running")
    assert build([tmp_path / "toy"], tmp_path / "output").kits


@forks
def test_a_terminal_gets_a_bar_and_the_second_core_and_a_pipe_no_bar(tmp_path):
    long_game(tmp_path)
    hurried = f"{WATCHED}\nimport itertools, time; time.monotonic = itertools.count(0, 0.01).__next__"
    assert "Laying out" not in finish(start(tmp_path, "toy", prelude=hurried))[1]
    screen, terminal = os.openpty()
    process = start(
        tmp_path, "toy", prelude=f"{hurried}\nos.dup2(os.open({os.ttyname(terminal)!r}, 1), 2)", TERM="vt100"
    )
    assert select.select([screen], [], [], 60)[0]
    shown = b""
    os.close(terminal)
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert b"Laying out" in shown and b"Writing pages" in shown
    assert "answer: None" not in finish(process)[1]
