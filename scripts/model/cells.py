"""What the network is shown of a cell, and what it is asked."""

from dataclasses import dataclass, fields
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

# The network's input: its side in pixels, and in cells. src/picture/reader/view.rs has the same.
INPUT_PIXELS = 40
INPUT_CELLS = 1.1
# A stored crop shows more, which leaves room to shift and turn it.
CROP_PIXELS = 56
CROP_CELLS = 1.4

# The classes are EMPTY, the digits 1 to 9, and OTHER: letters, scribbles, parts of two cells.
EMPTY = 0
OTHER = 10
CLASSES = 11

# How much of each pixel some ink covers, from 0 to 1.
Ink = NDArray[np.float32]


class Writer(IntEnum):
    UNKNOWN = -1
    PRINTER = 0
    HAND = 1


@dataclass(frozen=True)
class Cells:
    """Arrays with one item for each cell."""

    crops: NDArray[np.uint8]
    classes: NDArray[np.int64]
    writers: NDArray[np.int64]

    @staticmethod
    def join(parts: list["Cells"]) -> "Cells":
        names = [field.name for field in fields(Cells)]
        return Cells(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))


def trimmed(ink: Ink) -> Ink:
    """Without its empty margins."""
    rows, columns = np.nonzero(ink > 0.25)
    top, left = max(rows.min() - 1, 0), max(columns.min() - 1, 0)
    return ink[top : rows.max() + 2, left : columns.max() + 2]
