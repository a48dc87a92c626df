"""Runs whole processes, and says what each cost. It needs Linux or macOS."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of resident memory."""
    output: str
    processor_seconds: float


def run(*command: str | Path, cpu: bool = False) -> Cost:
    """With `cpu`, the time is that on the processor, which other work on the machine disturbs less."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode()}")
        busy = usage.ru_utime + usage.ru_stime
        return Cost(busy if cpu else elapsed, usage.ru_maxrss * _RSS_UNIT / 1e6, output.read().decode(), busy)


def megabytes_together(*command: str | Path) -> float:
    """The peak of a process and its children, counting shared pages once. Looking slows it, so this run is not timed.

    It is 0 where there is no /proc, and there cardproof does not fork.
    """
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError):
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
                reports = [Path(f"/proc/{each}/smaps_rollup") for each in (process.pid, *children)]
                peak = max(peak, sum(map(_kilobytes, reports)))
            time.sleep(0.005)
    return peak * 1024 / 1e6


def _kilobytes(report: Path) -> int:
    with suppress(OSError):
        return sum(map(int, re.findall(r"^Pss: *(\d+)", report.read_text(), re.MULTILINE)))
    return 0


def side_by_side(contenders: Sequence[Callable[[], Cost]], rounds: int) -> list[Cost]:
    """Each one's median time and highest peak. They take turns, so that a slow spell falls on all alike."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    columns = (zip(*costs, strict=True) for costs in zip(*results, strict=True))
    return [Cost(median(seconds), max(peaks), outputs[0], median(busy)) for seconds, peaks, outputs, busy in columns]
