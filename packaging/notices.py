"""The licence notices of the crates and fonts that are compiled into the programs."""

from __future__ import annotations

import json
import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from release import ROOT, Failure, run, write

LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)

INTRODUCTION = """\
Third-party notices

The programs contain the fonts and Rust crates below, unchanged, and Rust's standard library
(MIT OR Apache-2.0, copyright The Rust Project Contributors). Each crate's source is in Rust's
public package registry under the name and version given. Where a crate offers a choice between
the GNU GPL and another licence, it is used under the other."""


@dataclass(frozen=True)
class Font:
    notice: str
    carrier: str
    # The crate and the path in it that hold the licence.
    licence: tuple[str, str]


NOTO_OFL = ("notosans", "fonts/LICENSE_OFL.txt")
EGUI_FONTS = "epaint_default_fonts"
FONTS = (
    Font("Noto Sans, copyright 2012 Google Inc.", "notosans", NOTO_OFL),
    Font(
        "Cantarell, copyright 2009-2011 Understanding Limited and 2010-2011 Jakub Steiner",
        "sctk-adwaita",
        NOTO_OFL,
    ),
    Font("Ubuntu Light, copyright 2011 Canonical Ltd.", EGUI_FONTS, (EGUI_FONTS, "fonts/UFL.txt")),
    Font("Hack", EGUI_FONTS, (EGUI_FONTS, "fonts/Hack-Regular.txt")),
    Font("egui's icons", EGUI_FONTS, (EGUI_FONTS, "fonts/emoji-icon-font-mit-license.txt")),
)


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: list[str]
    folder: Path

    def __str__(self) -> str:
        authors = ", ".join(author.split(" <")[0] for author in self.authors)
        return f"{self.name} {self.version} ({self.licence})" + (f", by {authors}" * bool(authors))

    def licence_texts(self) -> list[str]:
        paths = (path for path in self.folder.iterdir() if LICENCE_FILE.match(path.name))
        return [_read(path) for path in sorted(paths) if path.is_file()]


def write_to(folder: Path, target: str) -> None:
    """Put the project's licence and the notices for `target` in `folder`."""
    write(folder / "LICENSE.txt", _read(ROOT / "LICENSE") + "\n")
    write(folder / "THIRD-PARTY-NOTICES.txt", third_party(target))


def third_party(target: str) -> str:
    """Return each distinct licence text once, below the names of all that it covers."""
    crates = _linked_crates(target)
    folders = {crate.name: crate.folder for crate in crates}
    covered: list[tuple[str, str]] = []
    for font in FONTS:
        if font.carrier in folders:
            crate_name, path = font.licence
            covered.append((f"Font: {font.notice}", _read(folders[crate_name] / path)))
    apache = _read(folders["serde"] / "LICENSE-APACHE")
    for crate in crates:
        texts = crate.licence_texts() or [_standard_text(crate, apache)]
        covered += [(str(crate), text) for text in texts]

    # Many copies of a licence differ only in how they are wrapped.
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for name, text in covered:
        groups["".join(text.split())].append((name, text))
    sections = [INTRODUCTION]
    for group in groups.values():
        names = (textwrap.fill(name, 96, subsequent_indent="    ") for name, _ in group)
        sections += ["=" * 96, "\n".join(names), group[0][1]]
    return "\n\n".join(sections) + "\n"


def _standard_text(crate: Crate, apache: str) -> str:
    """Return the licence of a crate that names one, but was published without its text."""
    choices = re.split(r" OR |\s*/\s*", crate.licence)
    # The rest of this crate's licence expression is about its fonts.
    if "Apache-2.0" in choices or crate.name == EGUI_FONTS:
        return apache
    if "MIT" in choices:
        ours = _read(ROOT / "LICENSE")
        return "Copyright (c) the authors of each crate\n\n" + ours[ours.index("Permission") :]
    if "BSL-1.0" in choices:
        return "The Boost Software License asks for no notice in compiled programs."
    raise Failure(f"{crate} has no licence file: add its licence to {Path(__file__).name}")


def _linked_crates(target: str) -> list[Crate]:
    # `cargo metadata` alone would also count what only tests, macros and build scripts use.
    edges = "--edges=normal,no-proc-macro"
    tree = run("cargo", "tree", "--locked", f"--target={target}", edges, "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platform = f"--filter-platform={target}"
    metadata = json.loads(run("cargo", "metadata", "--locked", "--format-version=1", platform))
    return [
        Crate(
            name=package["name"],
            version=package["version"],
            licence=package["license"] or "see its licence file",
            authors=package["authors"],
            folder=Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in linked
    ]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip("\n")
