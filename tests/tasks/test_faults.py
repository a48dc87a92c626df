"""Builds as real processes, under real signals and limits."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from cardproof.tasks.build import build
from support.folders import contents
from support.processes import finish, start
from support.toy import changed, toy

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these need POSIX signals and limits")

SIGNAL_AT = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
waiting = [True]
def hook(event, arguments):
    if waiting and event == {event!r} and any(str(argument).endswith({name!r}) for argument in arguments):
        waiting.clear()
        os.kill(os.getpid(), {number})
sys.addaudithook(hook)
"""


@pytest.fixture
def kit(tmp_path):
    """An earlier kit. Since then a card has changed, the board has gone and tokens have come."""
    build([toy(tmp_path, tokens=None, rulebook=None)], tmp_path / "output")
    toy(tmp_path, changed(0, text="New."), board=None, rulebook=None)
    return tmp_path / "output/toy/en"


@pytest.mark.parametrize(
    ("event", "name"), [("open", "1.part"), ("os.rename", "print-and-play.pdf")], ids=["writing", "moving"]
)
def test_a_kill_leaves_whole_files_and_the_next_build_tidies_up(kit, tmp_path, event, name):
    old = contents(kit)
    new = contents(build([tmp_path / "toy"], tmp_path / "clean").kits[0].folder)
    prelude = SIGNAL_AT.format(event=event, name=name, number=int(signal.SIGKILL))
    assert finish(start(tmp_path, "toy", prelude=prelude))[0] == -signal.SIGKILL
    left = {name: data for name, data in contents(kit).items() if not name.startswith(".")}
    assert {*old} <= {*left}
    assert all(data in (old.get(name), new.get(name)) for name, data in left.items())
    assert (left == old) == (event == "open")
    build([toy(tmp_path, board=None, rulebook=None, tokens=None)], tmp_path / "output")
    assert sorted(path.name for path in kit.iterdir()) == ["cards.pdf", "manifest.json"]


def test_ctrl_c_brings_back_the_earlier_kit(kit, tmp_path):
    before = contents(kit)
    prelude = SIGNAL_AT.format(event="os.remove", name="board.svg", number=int(signal.SIGINT))
    status, said = finish(start(tmp_path, "toy", prelude=prelude))
    assert (status, "Interrupted" in said) == (130, True)
    assert contents(kit) == before


def test_running_out_of_room_keeps_the_earlier_kit(kit, tmp_path):
    before = contents(kit)
    room = len(before["cards.pdf"]) * 3 // 2
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    status, said = finish(start(tmp_path, "toy", prelude=limit))
    assert (status, "cannot write output/toy/en/print-and-play.pdf" in said) == (1, True), said
    assert contents(kit) == before


def test_a_read_only_folder_is_named(kit, tmp_path):
    # Root may write anywhere until it gives up that right.
    wrapper = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
    if wrapper and (not shutil.which("setpriv") or subprocess.run([*wrapper, "true"]).returncode):
        pytest.skip("root cannot be made to respect permissions here")
    before = contents(kit)
    kit.chmod(0o555)
    status, said = finish(start(tmp_path, "toy", wrapper=wrapper))
    kit.chmod(0o755)
    assert (status, "cannot write output/toy/en: Permission denied" in said) == (1, True), said
    assert contents(kit) == before


def test_an_out_that_is_a_file_is_named(tmp_path, write):
    write("output", "mine")
    (problem,) = build([toy(tmp_path, rulebook=None)], tmp_path / "output").problems
    assert problem.code == "cannot-write"


def test_a_viewer_keeps_the_pdf_that_it_has_open(kit, tmp_path):
    before = contents(kit)["cards.pdf"]
    with (kit / "cards.pdf").open("rb") as viewer:
        build([tmp_path / "toy"], tmp_path / "output")
        assert viewer.read() == before != contents(kit)["cards.pdf"]


def test_two_builds_at_once_leave_the_kit_of_one(kit, tmp_path):
    both = [start(tmp_path, "toy", "--paper", paper) for paper in ("a4", "letter")]
    assert [finish(process)[0] for process in both] == [0, 0]
    paper = json.loads((kit / "manifest.json").read_bytes())["files"]["cards.pdf"]["print"]["paper"]
    assert contents(kit) == contents(build([tmp_path / "toy"], tmp_path / "clean", paper=paper).kits[0].folder)


def test_spaces_accents_and_an_ascii_locale_change_nothing(tmp_path):
    game = toy(tmp_path, changed(0, name="Żółw", text="Żółw"), title="Ça va").rename(tmp_path / "mon jeu é")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONHASHSEED": "7"}
    status, said = finish(start(tmp_path, game.name, "--out", "à imprimer", **ascii_only))
    assert status == 0, said
    build([game], tmp_path / "clean")
    assert contents(tmp_path / "à imprimer") == contents(tmp_path / "clean")
