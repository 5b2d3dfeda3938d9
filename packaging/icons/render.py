#!/usr/bin/env python3
"""Draw the icons in this folder again from assets/art. Needs rsvg-convert and icotool.

The results are committed, so that building and packaging need neither tool.
"""

from __future__ import annotations

import struct
import subprocess
import tempfile
from pathlib import Path

ICONS = Path(__file__).resolve().parent
ART = ICONS.parent.parent / "assets" / "art"

LINUX_SIZES = (48, 128)
# Small and large icons at 100% to 200%. Windows takes these as bitmaps, and 256 as a PNG.
WINDOWS_BITMAP_SIZES = (16, 20, 24, 32, 40, 48, 64)
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
# Icons in the Dock fill less of their square than ours does.
MACOS_MARGIN = 1 / 16


def png(name: str, size: int, margin: float = 0.0) -> bytes:
    inset = round(size * margin)
    inner = size - 2 * inset
    page = [f"--page-width={size}", f"--page-height={size}", f"--left={inset}", f"--top={inset}"]
    picture = [f"--width={inner}", f"--height={inner}", str(ART / f"{name}.svg")]
    return subprocess.check_output(["rsvg-convert", *page, *picture])


def ico(name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        for size in (*WINDOWS_BITMAP_SIZES, 256):
            Path(folder, f"{size}.png").write_bytes(png(name, size))
        bitmaps = [f"{size}.png" for size in WINDOWS_BITMAP_SIZES]
        command = ["icotool", "--create", *bitmaps, "--raw=256.png"]
        return subprocess.check_output(command, cwd=folder)


def icns(name: str) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    pictures = (chunk(kind, png(name, size, MACOS_MARGIN)) for kind, size in MACOS_SIZES.items())
    return chunk(b"icns", b"".join(pictures))


def main() -> None:
    for name in ("minesweeper", "gomoku"):
        (ICONS / f"{name}.ico").write_bytes(ico(name))
        (ICONS / f"{name}.icns").write_bytes(icns(name))
        for size in LINUX_SIZES:
            (ICONS / f"{name}-{size}.png").write_bytes(png(name, size))


if __name__ == "__main__":
    main()
