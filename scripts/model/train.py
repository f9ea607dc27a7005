"""Trains the networks that read cells, and writes their weights. docs/model.md says how to run it."""

import argparse
import shlex
import shutil
from pathlib import Path

import numpy as np
import torch

import lessons
import network
import photos
import weights
from cells import Cells, Ink

PROJECT = Path(__file__).resolve().parents[2]
FINDER = "cargo run --quiet --release --example find-boards --"


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with a folder for each set of photos")
    parser.add_argument("--out", type=Path, default=PROJECT / "src/picture/reader/weights")
    parser.add_argument("--only", choices=lessons.COURSES, help="train this network alone")
    parser.add_argument("--held-out", type=Path, help="copy the photos that are set aside to here")
    parser.add_argument("--without", metavar="SET", help="leave this set out whole")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="scales the steps and the drawing")
    parser.add_argument("--finder", default=FINDER, help="the command that finds boards")
    return parser.parse_args()


def copy_sets(chosen: set[photos.Photo], folder: Path) -> None:
    for name in {photo.set_name for photo in chosen}:
        members = sorted((it for it in chosen if it.set_name == name), key=lambda it: it.path)
        (folder / name).mkdir(parents=True, exist_ok=True)
        for photo in members:
            shutil.copyfile(photo.path, folder / name / photo.path.name)
        labels = "".join(f"{photo.path.name}\t{photo.label}\n" for photo in members)
        (folder / name / "labels.tsv").write_text(labels)


def from_photos(chosen: list[photos.Photo], finder: str) -> tuple[Cells, list[tuple[int, Ink]]]:
    """Their cells, and the handwriting that can be lifted from them."""
    plain, cells, digits = photos.plain_photos(chosen), [], list[tuple[int, Ink]]()
    for photo, mesh in photos.meshes(chosen, shlex.split(finder)).items():
        cells.append(photos.cells_of(photo, mesh, plain.get(photo)))
        if plain.get(photo, photo) != photo:
            digits += photos.added_digits(photo, mesh, plain[photo])
    return Cells.join(cells), digits


def main() -> None:
    given = options()
    # More threads would add in another order, and so give other weights.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    everything = photos.labelled(given.data)
    left_out = {photo for photo in everything if photo.set_name == given.without}
    held_out = photos.held_out(everything) | left_out
    if given.held_out:
        copy_sets(held_out, given.held_out)
    real, digits = from_photos([it for it in everything if it not in held_out], given.finder)
    print(f"{len(held_out)} photos set aside; {len(real.classes)} cells to learn from", flush=True)

    given.out.mkdir(parents=True, exist_ok=True)
    for name in [given.only] if given.only else lessons.COURSES:
        learned = b""
        for seed, whole in enumerate(lessons.COURSES[name], given.seed):
            torch.manual_seed(seed)
            lesson = whole.scaled(given.effort)
            drawn = lesson.artist(digits, np.random.default_rng(seed)).cells(lesson.drawn_cells)
            model = weights.unpacked(learned) if learned else network.untrained()
            lessons.teach(model, lesson, real, drawn)
            learned = weights.packed(model)
        (given.out / f"{name}.bin").write_bytes(learned)


if __name__ == "__main__":
    main()
