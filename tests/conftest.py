"""Fixtures that every part of the suite uses."""

import shutil
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings
from typer.testing import CliRunner

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command line in a scratch folder. A traceback fails the test."""
    from cardproof.cli import app

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, [str(part) for part in arguments], catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    """Write a file below the scratch folder. Text is dedented."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def copy_game(tmp_path):
    """Copy a bundled or example game to the scratch folder, with edits of the form (file, old, new)."""

    def copy_game(name, *edits):
        source = next(path for path in (ROOT / "card_data" / name, ROOT / "examples" / name) if path.is_dir())
        folder = shutil.copytree(source, tmp_path / name, dirs_exist_ok=True)
        for file, old, new in edits:
            text = (folder / file).read_text("utf-8")
            assert old in text, f"{file} has no {old!r}"
            (folder / file).write_text(text.replace(old, new, 1), "utf-8")
        return folder

    return copy_game
