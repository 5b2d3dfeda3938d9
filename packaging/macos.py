#!/usr/bin/env python3
"""Make a zip of Minesweeper.app and Gomoku.app for macOS."""

from __future__ import annotations

import plistlib
import shutil
import sys
from pathlib import Path

import notices
from release import ICONS, Release, System, install, main, run, write

MACOS = System("macOS", "-apple-darwin", "aarch64-apple-darwin", magic=b"\xcf\xfa\xed\xfe")
CATEGORIES = {"minesweeper": "puzzle-games", "gomoku": "board-games"}


def package(release: Release) -> list[Path]:
    folder = release.stage / release.name
    bundles = [make_bundle(release, game, folder) for game in CATEGORIES]
    release.install_program("minesweeper-cli", folder)
    notices.write_to(folder, release.target)
    if shutil.which("codesign"):
        # The linker signs only the program, and macOS calls a bundle damaged unless the
        # signature covers all of it. Signing as "-" needs no certificate.
        for bundle in bundles:
            run("codesign", "--force", "--sign", "-", bundle)
    else:
        print("The bundles are not signed, as that needs codesign.", file=sys.stderr)
    return [release.archive(folder, "zip")]


def make_bundle(release: Release, game: str, folder: Path) -> Path:
    bundle = folder / f"{game.title()}.app"
    contents = bundle / "Contents"
    release.install_program(game, contents / "MacOS")
    install(ICONS / f"{game}.icns", contents / f"Resources/{game}.icns")
    # A bundle is dragged away from the files beside it.
    notices.write_to(contents / "Resources", release.target)
    write(contents / "Info.plist", plistlib.dumps(properties(release, game)).decode())
    return bundle


def properties(release: Release, game: str) -> dict[str, object]:
    # No document types: the Finder passes a file as an Apple event, which winit does not take.
    version = release.version.split("-")[0]
    return {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleExecutable": game,
        "CFBundleIconFile": f"{game}.icns",
        "CFBundleIdentifier": f"local.minesweeper.{game}",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleLocalizations": ["en", "ru", "zh-Hans"],
        "CFBundleName": game.title(),
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": f"public.app-category.{CATEGORIES[game]}",
        "LSMinimumSystemVersion": "14.2",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": "© The Minesweeper contributors. MIT licence.",
    }


if __name__ == "__main__":
    main(MACOS, package)
