"""The time from saving a card to its new picture in Chromium: python -m benchmarks.preview."""

import re
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

GAMES = Path(__file__).resolve().parent.parent / "card_data"
EDITS = {"sprint": ("cards.yaml", "Blocker Skip Turn"), "continuous-delivery": ("events.yaml", "New customer")}
SAVES = 7
_DRAWN = "name => [...document.images].some(image => image.alt.startsWith(name) && image.naturalWidth)"
_CHECKED = "() => document.querySelector('#status').textContent === 'No problems'"


def saves(page: Page, file: Path, name: str) -> list[tuple[float, float]]:
    """For each save, the seconds until the picture shows and until all checks have run."""
    source, times = file.read_text("utf-8"), []
    for number in range(SAVES):
        page.wait_for_function(_CHECKED, polling=20)
        renamed, began = f"{name} {'abcdefghij'[number]}", time.perf_counter()
        file.write_text(source.replace(name, renamed), "utf-8")
        page.wait_for_function(_DRAWN, arg=renamed, polling=20)
        drawn = time.perf_counter() - began
        page.wait_for_function(_CHECKED, polling=20)
        times.append((drawn, time.perf_counter() - began))
    return times


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game, (file, name) in EDITS.items():
            folder = shutil.copytree(GAMES / game, Path(scratch) / game)
            command = [sys.executable, "-m", "cardproof", "preview", str(folder), "--no-open"]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
                page = browser.new_page(viewport={"width": 1600, "height": 1400}, bypass_csp=True)
                try:
                    page.goto(re.findall(r"http\S+", server.stdout.readline() if server.stdout else "")[0])
                    drawn, checked = map(statistics.median, zip(*saves(page, folder / file, name), strict=True))
                finally:
                    page.close()
                    server.terminate()
            print(f"{game}: the picture after {drawn:.2f} s, all checks after {checked:.2f} s (median of {SAVES})")


if __name__ == "__main__":
    main()
