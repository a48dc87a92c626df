"""Builds as real processes."""

import os
import subprocess
import sys


def start(folder, *arguments, prelude="", wrapper=(), **environment):
    script = f"{prelude}\nfrom cardproof.cli import main\nmain()"
    command = [*wrapper, sys.executable, "-B", "-c", script, "build", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", "errors": "replace"}
    return subprocess.Popen(command, cwd=folder, env=os.environ | environment, **pipes)


def finish(process):
    said = "".join(process.communicate(timeout=120))
    assert "Traceback" not in said
    return process.returncode, said
