#!/usr/bin/python3
"""Generates the starter art and the sample maps. What it writes is committed, so that a build needs no Python."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

import starter
from samples import castle, inn, puzzles, village
from sheets import Record

SAMPLES = {"village": village.build, "inn": inn.build, "castle": castle.build, "puzzles": puzzles.build}


def write_map(cli: Path, document: Record, path: Path) -> None:
    """The editor's own writer has the last word, so that opening and saving the map changes nothing."""
    path.write_text(json.dumps(document), encoding="utf-8")
    subprocess.run([cli, "convert", path, path], check=True)


def generate(cli: Path, data: Path) -> None:
    for folder in "starter", "samples":
        (data / folder).mkdir(exist_ok=True)
    art = starter.build()
    for sheet in art.sheets:
        sheet.image().save(data / "starter" / sheet.path, optimize=True)
    write_map(cli, art.document, data / "starter" / "starter.json")
    for name, build in SAMPLES.items():
        write_map(cli, build().document(art.document), data / "samples" / f"{name}.json")


def content(path: Path) -> object:
    """Pictures count by their pixels, since zlib's output varies between versions."""
    if path.suffix != ".png":
        return path.read_bytes()
    with Image.open(path) as image:
        return image.size, image.convert("RGBA").tobytes()


def find_stale(cli: Path, data: Path) -> list[Path]:
    with tempfile.TemporaryDirectory() as folder:
        generate(cli, Path(folder))
        pairs = ((fresh, data / fresh.relative_to(folder)) for fresh in sorted(Path(folder).glob("*/*")))
        return [kept for fresh, kept in pairs if not kept.exists() or content(kept) != content(fresh)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="the isofacet-cli program")
    parser.add_argument("data", type=Path, help="the project's data folder")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything would change")
    arguments = parser.parse_args()
    if not arguments.check:
        generate(arguments.cli, arguments.data)
    elif stale := find_stale(arguments.cli, arguments.data):
        sys.exit("\n".join(f"{path} is not what build-aux/art generates" for path in stale))


if __name__ == "__main__":
    main()
