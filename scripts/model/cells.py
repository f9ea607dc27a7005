"""What the network is shown of a cell, and what it is asked."""

from dataclasses import dataclass, fields
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# The network's input: its side in pixels, and in cells. src/picture/reader/view.rs has the same.
INPUT_PIXELS = 40
INPUT_CELLS = 1.1
# The side of a close-up, in heights of its digit, and its least and greatest side in cells.
CLOSE_UP_HEIGHTS = 1.55
CLOSE_UP_CELLS = (0.25, 1.2)
# A stored crop shows more, which leaves room to shift and turn it.
CROP_PIXELS = 64
CROP_CELLS = 1.4

# The classes are EMPTY, the digits 1 to 9, and OTHER: letters, scribbles, a thumb, parts of two cells.
EMPTY = 0
OTHER = 10
CLASSES = 11

# How much of each pixel some ink covers, from 0 to 1.
Ink = NDArray[np.float32]


class Writer(IntEnum):
    UNKNOWN = -1
    PRINTER = 0
    HAND = 1


class Place(NamedTuple):
    """A digit's middle, from that of its cell, and its height. All are in cells."""

    x: float = np.nan
    y: float = np.nan
    height: float = np.nan


class Content(NamedTuple):
    kind: int
    writer: Writer = Writer.UNKNOWN
    place: Place = Place()


class Signs(NamedTuple):
    """What a cell shows of a variant."""

    cage_outline: bool = False
    cage_sum: bool = False
    falling_diagonal: bool = False
    rising_diagonal: bool = False


class Cell(NamedTuple):
    crop: NDArray[np.uint8]
    content: Content
    signs: Signs = Signs()


@dataclass(frozen=True)
class Cells:
    """Arrays with one item for each cell."""

    crops: NDArray[np.uint8]
    classes: NDArray[np.int64]
    writers: NDArray[np.int64]
    places: NDArray[np.float32]
    signs: NDArray[np.float32]

    @staticmethod
    def of(cells: list[Cell]) -> "Cells":
        crops, contents, signs = zip(*cells)
        classes, writers, places = zip(*contents)
        return Cells(
            np.stack(crops),
            np.array(classes),
            np.array(writers),
            np.array(places, np.float32),
            np.array(signs, np.float32),
        )

    @staticmethod
    def join(parts: list["Cells"]) -> "Cells":
        names = [field.name for field in fields(Cells)]
        return Cells(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))

    def digits(self) -> "Cells":
        chosen = (self.classes != EMPTY) & (self.classes != OTHER)
        return Cells(*(getattr(self, field.name)[chosen] for field in fields(Cells)))


def trimmed(ink: Ink) -> Ink:
    """Without its empty margins."""
    rows, columns = np.nonzero(ink > 0.25)
    top, left = max(rows.min() - 1, 0), max(columns.min() - 1, 0)
    return ink[top : rows.max() + 2, left : columns.max() + 2]
