"""Trains the networks that read cells, and writes their weights. docs/model.md says how to run it."""

import argparse
import math
import shlex
import shutil
from pathlib import Path

import numpy as np
import torch
from torch import nn

import drawn
import lessons
import photos
import probes
import views
import weights
from cells import Cells

PROJECT = Path(__file__).resolve().parents[2]
FINDER = "cargo run --quiet --release --example find-boards --"
DRAWN_CELLS = 500_000
FELT_TIP_ROUNDS = 4
STEPS = {"cells": 46_000, "digits": 44_000}


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with a folder for each set of photos")
    parser.add_argument("--out", type=Path, default=PROJECT / "src/picture/reader/weights")
    parser.add_argument("--only", choices=STEPS, help="train this network alone")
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


def from_photos(chosen: list[photos.Photo], finder: str) -> Cells:
    plain, meshes = photos.plain_photos(chosen), photos.meshes(chosen, shlex.split(finder))
    of_each = (photos.cells_of(photo, mesh, plain.get(photo)) for photo, mesh in meshes.items())
    return Cells.of([cell for cells in of_each for cell in cells])


def save(model: nn.Sequential, path: Path) -> None:
    packed = weights.packed(model)
    path.with_suffix(".bin").write_bytes(packed)
    path.with_suffix(".txt").write_text(probes.as_text(weights.unpacked(packed)))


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
    real = from_photos([it for it in everything if it not in held_out], given.finder)
    print(f"{len(held_out)} photos set aside; {len(real.classes)} cells to learn from", flush=True)

    given.out.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(given.seed)
    made = drawn.cells(round(DRAWN_CELLS * given.effort), rng)
    for name in [given.only] if given.only else STEPS:
        torch.manual_seed(given.seed)
        steps = round(STEPS[name] * given.effort)
        if name == "cells":
            model = lessons.taught(real, made, views.whole, steps)
        else:
            first = weights.unpacked((given.out / "cells.bin").read_bytes())
            placed = lessons.with_places(real.digits(), first)
            felt_tip = drawn.felt_tip_cells(math.ceil(FELT_TIP_ROUNDS * given.effort), rng)
            digits = Cells.join([made.digits(), felt_tip.digits()])
            model = lessons.taught(placed, digits, views.close_up, steps)
        save(model, given.out / name)


if __name__ == "__main__":
    main()
