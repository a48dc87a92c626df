"""Ctrl-C gives no traceback, however early it comes."""

import signal
import subprocess
import sys

import pytest

SCRIPT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop()
sys.addaudithook(lambda event, about: event == "import" and about[0] == module and signal.raise_signal(signal.SIGINT))
from cardproof.__main__ import main
main()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the statuses are those of POSIX")
@pytest.mark.parametrize(("module", "status"), [("typer", -signal.SIGINT), ("cardproof.tasks.count", 130)])
def test_ctrl_c_while_a_module_loads(module, status):
    result = subprocess.run([sys.executable, "-c", SCRIPT, "count", "sprint", module], capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)


def test_a_run_loads_only_its_own_command_and_a_misspelt_one_gets_a_hint():
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import cardproof.__main__ as m; m.main()"
    )
    games, misspelt = (
        subprocess.run([sys.executable, "-c", script, name], capture_output=True, text=True)
        for name in ("games", "gmes")
    )
    loaded = games.stdout.split()
    assert games.returncode == 0 and "cardproof.cli.games" in loaded and "cardproof.cli.build" not in loaded
    assert misspelt.returncode == 2 and "Did you mean 'games'?" in misspelt.stderr
