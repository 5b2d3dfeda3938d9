#!/usr/bin/env python3
"""Play a packaged game with real clicks and keys. It is the same test on every system.

It opens a layout, takes a hint, checks that the board has not moved, and wins. A layout is only
practice, so it then wins a dealt game too, closes the window, and finds that game with `stats`.
"""

from __future__ import annotations

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import mss
import mss.tools
from pynput import keyboard, mouse

# Cells are (column, row). The first click leaves the rim covered, so that the board can be found.
LAYOUT = ["*.*.*", ".....", "*...*", ".....", "*.*.*"]
SIDE = len(LAYOUT)
FIRST = (2, 2)
REST = [(1, 0), (3, 0), (0, 1), (4, 1), (0, 3), (4, 3), (1, 4), (3, 4)]
# Nothing else on a desktop is this colour, however a hint dims it.
THEME = '(version: 2, covered: ["#FF00FF"], open: ["#FFFFFF"], tiles: Bevelled, gloss: 0)'
# The first click always wins at this level.
SETTINGS = """(
    level: Custom(width: 5, height: 5, mines: 16), theme: "smoke", language: "en",
    animations: false, tips: false, end_dialogs: false, confirm_hint: false,
)"""
PATIENCE = 60
# Pixels that an edge may seem to move by, as a hint dims it.
SLACK = 4
# Fewer pixels of a colour than this are something else on the screen.
FEWEST_PIXELS = 500


class SmokeError(Exception):
    """What the game did not do."""


class Area(NamedTuple):
    """In the pointer's units, which on a Mac are not pixels."""

    left: float
    top: float
    right: float
    bottom: float

    def centre_of(self, column: int, row: int) -> tuple[int, int]:
        x = self.left + (self.right - self.left) * (column + 0.5) / SIDE
        y = self.top + (self.bottom - self.top) * (row + 0.5) / SIDE
        return round(x), round(y)


class Sight(NamedTuple):
    board: Area | None
    # How many pixels are as green as a hint's tick.
    green: int


def look(keep_as: Path) -> Sight:
    with mss.MSS() as screens:
        screen = screens.monitors[1]
        shot = screens.grab(screen)
    pixels = shot.rgb
    mss.tools.to_png(pixels, shot.size, level=1, output=str(keep_as))
    covered, ticked = [], 0
    colours = zip(pixels[0::3], pixels[1::3], pixels[2::3], strict=True)
    for index, (red, green, blue) in enumerate(colours):
        if min(red, blue) > 220 and abs(red - blue) < 30 and green < 190:
            covered.append(divmod(index, shot.width))
        elif green > 110 and max(red, blue) < 80:
            ticked += 1
    if len(covered) < FEWEST_PIXELS:
        return Sight(None, ticked)
    scale = screen["width"] / shot.width
    xs = [screen["left"] + x * scale for _, x in covered]
    ys = [screen["top"] + y * scale for y, _ in covered]
    return Sight(Area(min(xs), min(ys), max(xs), max(ys)), ticked)


def wait_until(what: str, is_so: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        if time.monotonic() > deadline:
            raise SmokeError(f"gave up waiting for {what}")
        time.sleep(0.2)


def find_board(keep_as: Path) -> Area:
    wait_until("the board", lambda: look(keep_as).board is not None)
    # A window may still be moving into its place.
    time.sleep(2)
    board = look(keep_as).board
    if board is None:
        raise SmokeError("the board has gone")
    return board


def click(board: Area, cell: tuple[int, int]) -> None:
    pointer = mouse.Controller()
    pointer.position = board.centre_of(*cell)
    time.sleep(0.2)
    pointer.click(mouse.Button.left)
    time.sleep(0.3)


def press(*keys: keyboard.Key | str) -> None:
    for key in keys:
        keyboard.Controller().tap(key)
        time.sleep(0.6)


def wins(data: Path) -> int:
    history = data / "history.jsonl"
    return history.read_text().count('"ending":"won"') if history.exists() else 0


def play(data: Path, pictures: Path) -> None:
    board = find_board(pictures / "1-start.png")
    click(board, FIRST)
    before = look(pictures / "2-opened.png")
    press("h", "h")
    with_hint = find_board(pictures / "3-hint.png")
    if look(pictures / "3-hint.png").green < before.green + FEWEST_PIXELS:
        raise SmokeError("H ticked no cell")
    if any(abs(now - then) > SLACK for now, then in zip(with_hint, board, strict=True)):
        raise SmokeError(f"a hint moved the board from {board} to {with_hint}")
    press(keyboard.Key.esc)
    for cell in REST:
        click(board, cell)
    wait_until("the layout to be won", lambda: wins(data) == 1)
    look(pictures / "4-won.png")

    press(keyboard.Key.f2)
    click(find_board(pictures / "5-dealt.png"), FIRST)
    wait_until("the dealt game to be won", lambda: wins(data) == 2)
    # Exit is the last entry of the Game menu.
    press(keyboard.Key.f10, keyboard.Key.up, keyboard.Key.enter)


def run(game: list[str], cli: list[str], data: Path, pictures: Path) -> None:
    (data / "themes").mkdir()
    (data / "themes" / "smoke.ron").write_text(THEME)
    (data / "settings.ron").write_text(SETTINGS)
    (data / "layout.txt").write_text("\n".join(LAYOUT))
    with subprocess.Popen([*game, str(data / "layout.txt"), "--data-dir", str(data)]) as window:
        try:
            play(data, pictures)
            wait_until("the game to exit", lambda: window.poll() is not None)
        finally:
            window.kill()
    if window.returncode != 0:
        raise SmokeError(f"the game ended with status {window.returncode}")
    stats = subprocess.check_output([*cli, "stats", "--json", "--data-dir", str(data)])
    scores = [(board["played"], board["won"]) for board in json.loads(stats)["boards"]]
    if scores != [(1, 1)]:
        raise SmokeError(f"stats should show one game, won, but printed {stats!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", help="the packaged minesweeper")
    parser.add_argument("cli", help="the packaged minesweeper-cli")
    parser.add_argument("--runner", default="", help="what runs both, such as wine")
    parser.add_argument("--screenshots", type=Path, default=Path("target/smoke"), metavar="DIR")
    flags = parser.parse_args()
    flags.screenshots.mkdir(parents=True, exist_ok=True)
    runner = shlex.split(flags.runner)
    try:
        with tempfile.TemporaryDirectory() as data:
            run([*runner, flags.game], [*runner, flags.cli], Path(data), flags.screenshots)
    except (SmokeError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"smoke.py: {error}")
    print("The smoke test passed.")


if __name__ == "__main__":
    main()
