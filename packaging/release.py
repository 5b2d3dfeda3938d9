"""What the three packaging commands share: their flags, the build and the archives."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
ICONS = PACKAGING / "icons"
GAMES = ("minesweeper", "gomoku")
PROGRAMS = (*GAMES, "minesweeper-cli")
PROFILE = "packages"
STATIC_RUNTIME = "-Ctarget-feature=+crt-static"


class Failure(Exception):
    """Why no package can be made, in words for whoever ran the command."""


@dataclass(frozen=True)
class System:
    """An operating system, as far as building for it goes."""

    name: str
    # How Rust's target triples name it, and the target to build from another system.
    triple_part: str
    cross_target: str
    # What its programs begin with, and what their names end with.
    magic: bytes
    suffix: str = ""


@dataclass(frozen=True)
class Release:
    """Built programs, and the folders to package them in."""

    system: System
    version: str
    target: str
    built: Path
    stage: Path
    output: Path

    @property
    def processor(self) -> str:
        return self.target.split("-")[0]

    @property
    def name(self) -> str:
        return f"minesweeper-{self.version}-{self.system.name.lower()}-{self.processor}"

    def program(self, name: str) -> Path:
        return self.built / (name + self.system.suffix)

    def install_program(self, name: str, folder: Path) -> None:
        source = self.program(name)
        install(source, folder / source.name)
        (folder / source.name).chmod(0o755)

    def archive(self, folder: Path, kind: str) -> Path:
        """Pack `folder`, under its own name, as a `zip` or a `gztar`."""
        base = str(self.output / self.name)
        return Path(
            shutil.make_archive(base, kind, folder.parent, folder.name, owner="root", group="root")
        )


def install(source: Path, destination: Path) -> None:
    """Copy a file's content, but not the permissions that it has in the checkout."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, destination)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def run(*command: str | Path, cwd: Path = ROOT) -> str:
    """Return a tool's output. Its progress and errors go to the terminal."""
    try:
        return subprocess.check_output(command, cwd=cwd, encoding="utf-8")
    except FileNotFoundError:
        raise Failure(f"{command[0]} is needed, but is not on the PATH") from None
    except subprocess.CalledProcessError as error:
        raise Failure(f"{command[0]} {command[1]} ended with status {error.returncode}") from None


def main(system: System, package: Callable[[Release], Sequence[Path]]) -> None:
    """Read the command line, build if need be, and print the files that `package` makes."""
    flags = _parse_flags(system)
    # Whoever installs a package must be able to read it, however private its maker's files are.
    os.umask(0o022)
    # Cargo runs in the checkout, and would take a relative folder from there.
    if folder := os.environ.get("CARGO_TARGET_DIR"):
        os.environ["CARGO_TARGET_DIR"] = os.path.abspath(folder)
    try:
        with tempfile.TemporaryDirectory() as stage:
            for path in package(_prepare(system, flags, Path(stage))):
                print(path)
    except (Failure, OSError) as error:
        sys.exit(f"{Path(sys.argv[0]).name}: {error}")


def _parse_flags(system: System) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Build and package the games for {system.name}.")
    parser.add_argument(
        "--target",
        metavar="TRIPLE",
        help=f"default: this machine's on {system.name}, elsewhere {system.cross_target}",
    )
    parser.add_argument(
        "--built", metavar="DIR", type=Path, help="package the programs in DIR, and build nothing"
    )
    parser.add_argument(
        "--output", metavar="DIR", type=Path, help="default: dist in Cargo's target folder"
    )
    flags = parser.parse_args()
    if flags.target and system.triple_part not in flags.target:
        parser.error(f"{flags.target} is not a target for {system.name}")
    return flags


def _prepare(system: System, flags: argparse.Namespace, stage: Path) -> Release:
    metadata = json.loads(run("cargo", "metadata", "--format-version=1", "--no-deps"))
    package, target_folder = metadata["packages"][0], Path(metadata["target_directory"])
    host = run("rustc", "--print", "host-tuple").strip()
    target = flags.target or (host if system.triple_part in host else system.cross_target)
    release = Release(
        system=system,
        version=package["version"],
        target=target,
        built=(flags.built or target_folder / _build(target)).resolve(),
        stage=stage,
        output=(flags.output or target_folder / "dist").resolve(),
    )
    for path in map(release.program, PROGRAMS):
        if not path.is_file():
            raise Failure(f"there is no {path.name} in {path.parent}")
        if not path.read_bytes().startswith(system.magic):
            raise Failure(f"{path} is not a program for {system.name}")
    release.output.mkdir(parents=True, exist_ok=True)
    return release


def _build(target: str) -> Path:
    """Return where the programs are, within Cargo's target folder."""
    command = ["cargo", "build", "--profile", PROFILE, "--locked", "--bins"]
    if target.endswith("-msvc"):
        # The player would otherwise have to install Microsoft's redistributable runtime.
        command += ["--config", f"target.{target}.rustflags=['{STATIC_RUNTIME}']"]
    run(*command, "--target", target)
    return Path(target, PROFILE)
