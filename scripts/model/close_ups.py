"""Cuts out a cell's digit, centred and at one size. src/picture/reader/view.rs does the same."""

import cv2
import numpy as np
from numpy.typing import NDArray

from cells import CROP_CELLS, CROP_PIXELS, EMPTY, INPUT_CELLS, OTHER, Cells

# In cells: the part that is clear of the lines, and the side of the closest view.
INSIDE = 0.8
CLOSEST = 0.5
# The side of the view, in standard deviations of the ink's height.
SPREADS = 5.5
# The paper's shade is the median of a square this wide, so that a shadow is not taken for ink.
PAPER_PIXELS = 21

CELL_PIXELS = CROP_PIXELS / CROP_CELLS


def of_digits(cells: Cells) -> Cells:
    chosen = (cells.classes != EMPTY) & (cells.classes != OTHER)
    crops = np.stack([close_up(crop) for crop in cells.crops[chosen]])
    return Cells(crops, cells.classes[chosen], cells.writers[chosen])


def close_up(crop: NDArray[np.uint8]) -> NDArray[np.uint8]:
    margin = round((CROP_PIXELS - INSIDE * CELL_PIXELS) / 2)
    inside = crop[margin:-margin, margin:-margin]
    contrast = cv2.absdiff(inside, cv2.medianBlur(inside, PAPER_PIXELS))
    rows, columns = np.nonzero(contrast >= contrast.max() / 2)
    scale = np.clip(SPREADS * rows.std() / CELL_PIXELS, CLOSEST, INPUT_CELLS) / INPUT_CELLS
    left, top = (margin + it.mean() - scale * (CROP_PIXELS - 1) / 2 for it in (columns, rows))
    closer = cv2.warpAffine(
        crop,
        np.array([[scale, 0, left], [0, scale, top]]),
        crop.shape[::-1],
        flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return np.asarray(closer, np.uint8)
