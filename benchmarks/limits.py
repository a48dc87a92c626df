"""Time the refusal of each oversized game under a 1 GB memory cap: `PYTHONPATH=tests python -m benchmarks.limits`.

Exits 1 if one is not refused as too big, or takes more than 5 s of processor time. Needs Linux or macOS.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from multiprocessing import Process
from pathlib import Path

from support.oversized import QUICK, SLOW, write_case

CAP = 2**30
SECONDS = 5
CASES = QUICK | SLOW


def _write(name: str, folder: Path) -> None:
    (folder / "target").write_text(str(write_case(folder, CASES[name]())))


def measure(name: str, folder: Path) -> tuple[float, float, str]:
    """Seconds, peak megabytes, and the refusal's message."""
    # Written by another process, since a child's peak memory starts at its parent's.
    writer = Process(target=_write, args=(name, folder))
    writer.start()
    writer.join()
    command = [sys.executable, "-m", "cardproof", "check", (folder / "target").read_text(), "--format", "json"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))
    ) as process:
        output = process.stdout.read()
        _, _, usage = os.wait4(process.pid, 0)
    problems = json.loads(output)["problems"] if output else []
    message = next((problem["message"] for problem in problems if problem["code"] == "too-big"), "")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), message


def main() -> int:
    missed = 0
    for name in sys.argv[1:] or CASES:
        with tempfile.TemporaryDirectory() as folder:
            seconds, megabytes, message = measure(name, Path(folder))
        missed += seconds > SECONDS or not message
        print(f"{name:36} {seconds:5.2f} s {megabytes:4.0f} MB  {message or 'NOT REFUSED'}", flush=True)
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
