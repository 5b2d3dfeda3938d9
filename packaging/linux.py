#!/usr/bin/env python3
"""Make a plain archive for Linux and, where dpkg is at hand, a .deb."""

from __future__ import annotations

import hashlib
import math
import shutil
import sys
from pathlib import Path

import notices
from release import (
    GAMES,
    ICONS,
    PACKAGING,
    PROGRAMS,
    ROOT,
    Failure,
    Release,
    System,
    install,
    main,
    run,
    write,
)

LINUX = System("Linux", "-linux-", "x86_64-unknown-linux-gnu", magic=b"\x7fELF")
TEMPLATES = PACKAGING / "linux"


def package(release: Release) -> list[Path]:
    prefix = release.stage / release.name
    lay_out(release, prefix)
    made = [release.archive(prefix, "gztar")]
    if shutil.which("dpkg-deb") and shutil.which("dpkg-shlibdeps"):
        made.append(make_deb(release, prefix))
    else:
        print("No .deb was made, as that needs the dpkg-dev package.", file=sys.stderr)
    return made


def lay_out(release: Release, prefix: Path) -> None:
    """Fill `prefix` as /usr or ~/.local is filled."""
    share = prefix / "share"
    for program in PROGRAMS:
        # Not in games/, where Debian's bsdgames has a gomoku of its own.
        release.install_program(program, prefix / "bin")
    for game in GAMES:
        install(TEMPLATES / f"{game}.desktop", share / f"applications/{game}.desktop")
        metainfo = f"local.minesweeper.{game}.metainfo.xml"
        install(TEMPLATES / metainfo, share / "metainfo" / metainfo)
        theme = share / "icons/hicolor"
        install(ROOT / f"assets/art/{game}.svg", theme / f"scalable/apps/{game}.svg")
        for size in (48, 128):
            install(ICONS / f"{game}-{size}.png", theme / f"{size}x{size}/apps/{game}.png")
    install(TEMPLATES / "mime.xml", share / "mime/packages/minesweeper.xml")
    notices.write_to(share / "doc/minesweeper", release.target)


def make_deb(release: Release, prefix: Path) -> Path:
    architecture = run("dpkg", "--print-architecture").strip()
    if release.processor != run("rustc", "--print", "host-tuple").split("-")[0]:
        raise Failure(f"a .deb for {release.target} cannot be made on {architecture}")
    root = release.stage / "deb"
    shutil.copytree(prefix, root / "usr")
    (root / "DEBIAN").mkdir()
    documents = root / "usr/share/doc/minesweeper"
    (documents / "LICENSE.txt").rename(documents / "copyright")

    files = sorted(path for path in root.rglob("*") if path.is_file())
    # To dpkg a tilde marks a version that comes before the release.
    version = release.version.replace("-", "~")
    control = (TEMPLATES / "control").read_text(encoding="utf-8")
    fields = "".join(line for line in control.splitlines(True) if not line.startswith("#"))
    filled = fields.format(
        version=version,
        architecture=architecture,
        kibibytes=sum(math.ceil(path.stat().st_size / 1024) for path in files),
        linked=linked_libraries(root),
    )
    write(root / "DEBIAN/control", filled)
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    write(root / "DEBIAN/md5sums", "".join(sums))

    deb = release.output / f"minesweeper_{version}_{architecture}.deb"
    # Ubuntu's dpkg would choose zstd, which Debian 11's cannot read.
    # Level 9 looks far enough back to store only once what the two games share.
    run("dpkg-deb", "--build", "--root-owner-group", "-Zxz", "-z9", root, deb)
    return deb


def linked_libraries(root: Path) -> str:
    """Return the packages of the libraries that the programs name, with their least versions."""
    # dpkg-shlibdeps runs only in what looks like a source package.
    write(root.parent / "debian/control", "")
    output = run("dpkg-shlibdeps", "-O", *(root / "usr/bin").iterdir(), cwd=root.parent)
    return output.strip().removeprefix("shlibs:Depends=")


if __name__ == "__main__":
    main(LINUX, package)
