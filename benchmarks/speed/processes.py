"""Runs whole processes, and says what each cost. It needs Linux or macOS."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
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


def side_by_side(contenders: Sequence[Callable[[], Cost]], rounds: int) -> list[Cost]:
    """Each one's median time and highest peak. They take turns, so that a slow spell falls on all alike."""
    results = [[contender() for contender in contenders] for _ in range(rounds)]
    columns = (zip(*costs, strict=True) for costs in zip(*results, strict=True))
    return [Cost(median(seconds), max(peaks), outputs[0], median(busy)) for seconds, peaks, outputs, busy in columns]
