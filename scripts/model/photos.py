"""Labelled photos: which are set aside, and the cells of the others.

The data folder holds a folder for each set, with its pictures and `labels.tsv`: a file name and 81
cells a line. A set named `X-filled` is set `X` with handwriting added to the same files.
"""

import hashlib
import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from cells import CROP_CELLS, CROP_PIXELS, EMPTY, Cell, Content, Writer

FILLED = "-filled"
# One grid in so many is set aside.
HELD_OUT_EVERY = 4

# The hundred corners of a board's cells, as [row, column, x or y].
Mesh = NDArray[np.float32]


@dataclass(frozen=True)
class Photo:
    path: Path
    label: str

    @property
    def set_name(self) -> str:
        return self.path.parent.name

    @property
    def digits(self) -> NDArray[np.int64]:
        return np.array([EMPTY if cell == "." else int(cell) for cell in self.label])


def labelled(data: Path) -> list[Photo]:
    return [
        Photo(labels.parent / name, label)
        for labels in sorted(data.glob("*/labels.tsv"))
        for name, label in map(str.split, labels.read_text().splitlines())
        if label != "-"
    ]


def held_out(photos: list[Photo]) -> set[Photo]:
    """Chosen by grid, since several photos show the same one, filled in or not."""
    digits = np.stack([photo.digits for photo in photos])
    both_filled = (digits[:, None] > 0) & (digits[None] > 0)
    agreeing = (both_filled & (digits[:, None] == digits[None])).sum(axis=2)
    same_grid = (agreeing >= 15) & (agreeing >= 0.8 * both_filled.sum(axis=2))
    names = np.array([hashlib.sha256(photo.label.encode()).digest()[:7] for photo in photos])
    ranks = np.argsort(np.argsort(names, kind="stable"))
    # Every photo takes the lowest rank among those of its grid, however it is linked to them.
    while (lowest := np.where(same_grid, ranks, ranks[:, None]).min(axis=1)).sum() < ranks.sum():
        ranks = lowest
    grids = {rank: number for number, rank in enumerate(np.unique(ranks))}
    return {photo for photo, rank in zip(photos, ranks) if grids[rank] % HELD_OUT_EVERY == 0}


def meshes(photos: list[Photo], finder: list[str]) -> dict[Photo, Mesh]:
    """Found by the product's own finder, so that training sees cells as reading does."""
    paths = [str(photo.path) for photo in photos]
    lines = subprocess.run(finder + paths, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    found = zip(photos, map(json.loads, lines), strict=True)
    return {photo: np.array(mesh, np.float32).reshape(10, 10, 2) for photo, mesh in found if mesh}


def cells_of(photo: Photo, mesh: Mesh, plain: Photo | None) -> list[Cell]:
    """`plain` is the photo before any handwriting, if the data has that."""
    writers = np.full(81, Writer.UNKNOWN)
    if plain:
        writers = np.where(plain.digits == EMPTY, Writer.HAND, Writer.PRINTER)
    grey = cv2.cvtColor(pixels(photo), cv2.COLOR_BGR2GRAY).astype(np.float32)
    cells = zip(crops(grey, mesh), photo.digits, writers)
    return [Cell(crop.round().astype(np.uint8), Content(digit, who)) for crop, digit, who in cells]


def plain_photos(photos: list[Photo]) -> dict[Photo, Photo]:
    """For the photos of `X` and `X-filled`, that of `X`."""
    by_name = {(photo.set_name, photo.path.name): photo for photo in photos}
    pairs = [
        (photo, by_name.get((photo.set_name.removesuffix(FILLED), photo.path.name)))
        for photo in photos
        if photo.set_name.endswith(FILLED)
    ]
    return {either: plain for filled, plain in pairs if plain for either in (filled, plain)}


def pixels(photo: Photo) -> NDArray[np.uint8]:
    picture = cv2.imread(str(photo.path))
    if picture is None:
        raise ValueError(f"{photo.path}: not a picture")
    return np.asarray(picture, np.uint8)


def crops(picture: NDArray[np.float32], mesh: Mesh) -> Iterator[NDArray[np.float32]]:
    fine = 2 * CROP_PIXELS
    steps = ((np.arange(fine, dtype=np.float32) + 0.5) / fine - 0.5) * CROP_CELLS + 0.5
    across, down = steps[None, :, None], steps[:, None, None]
    for row, column in np.ndindex(9, 9):
        upper, lower = (
            line[column] * (1 - across) + line[column + 1] * across for line in mesh[row : row + 2]
        )
        places = (upper * (1 - down) + lower * down - 0.5).astype(np.float32)
        xs, ys = places[..., 0], places[..., 1]
        crop = cv2.remap(picture, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        crop = cv2.resize(crop, (CROP_PIXELS, CROP_PIXELS), interpolation=cv2.INTER_AREA)
        yield np.asarray(crop, np.float32)
