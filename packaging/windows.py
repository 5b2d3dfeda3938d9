#!/usr/bin/env python3
"""Make a zip for Windows, in which each program stands alone."""

from __future__ import annotations

import struct
from pathlib import Path

import notices
from release import GAMES, PROGRAMS, STATIC_RUNTIME, Failure, Release, System, main

WINDOWS = System("Windows", "-windows-", "x86_64-pc-windows-gnu", magic=b"MZ", suffix=".exe")
COMPILER_LIBRARIES = ("vcruntime140.dll", "libgcc_s_seh-1.dll", "libwinpthread-1.dll")
WINDOW_SUBSYSTEM = 2


def package(release: Release) -> list[Path]:
    folder = release.stage / release.name
    for program in PROGRAMS:
        check(release.program(program))
        release.install_program(program, folder)
    notices.write_to(folder, release.target)
    return [release.archive(folder, "zip")]


def check(path: Path) -> None:
    """Refuse faults that would show only on a player's machine."""
    image = path.read_bytes()
    for library in COMPILER_LIBRARIES:
        if library.encode() in image.lower():
            raise Failure(f"{path} needs {library}: build it with {STATIC_RUNTIME}")
    if path.stem in GAMES and subsystem(path, image) != WINDOW_SUBSYSTEM:
        raise Failure(f"{path} would open a console window")


def subsystem(path: Path, image: bytes) -> int:
    try:
        (pe_header,) = struct.unpack_from("<I", image, 0x3C)
        return int(struct.unpack_from("<H", image, pe_header + 0x5C)[0])
    except struct.error:
        raise Failure(f"{path} is cut short") from None


if __name__ == "__main__":
    main(WINDOWS, package)
