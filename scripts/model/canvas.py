"""One cell and the edges of its neighbours, to draw on. Lengths are in cells, from its middle."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from cells import CROP_CELLS, CROP_PIXELS, Ink, Place

PIXELS = 2 * CROP_PIXELS
CELL = PIXELS / CROP_CELLS
# The place of each pixel's middle.
STEPS = (np.arange(PIXELS, dtype=np.float32) + 0.5 - PIXELS / 2) / CELL

Point = tuple[float, float]


class Canvas:
    def __init__(self, shade: float) -> None:
        self.pixels = np.full((PIXELS, PIXELS), shade, np.float32)

    def box(self, left: float, top: float, right: float, bottom: float, shade: float) -> None:
        rows, columns = (
            slice(max(pixel(start), 0), max(pixel(end), pixel(start) + 1, 0))
            for start, end in ((top, bottom), (left, right))
        )
        self.pixels[rows, columns] = shade

    def line(self, place: float, is_upright: bool, width: float, shade: float) -> None:
        start, end = place - width / 2, place + width / 2
        if is_upright:
            self.box(start, -1, end, 1, shade)
        else:
            self.box(-1, start, 1, end, shade)

    def tile(self, x: float, y: float, side: float, radius: float, shade: float) -> None:
        """A square with round corners."""
        across, down = (np.maximum(abs(STEPS - at) - side / 2 + radius, 0) for at in (x, y))
        self.pixels[across[None] ** 2 + down[:, None] ** 2 <= radius**2] = shade

    def stroke(self, start: Point, end: Point, width: float, shade: float, dash: float = 0) -> None:
        """A straight line, which is broken if `dash` gives the length of a dash and its gap."""
        first, last = np.array(start), np.array(end)
        count = max(round(float(np.linalg.norm(last - first)) / dash), 1) if dash else 1
        shares = (np.arange(count)[:, None] + [0, 0.55 if dash else 1]) / count
        dashes = (first + shares[..., None] * (last - first)) * CELL + PIXELS / 2
        pen = max(round(width * CELL), 1)
        cv2.polylines(self.pixels, list(dashes.astype(np.int32)), False, [float(shade)], pen)

    def cover(self, share: NDArray[np.floating | np.bool], shade: float) -> None:
        self.pixels += (shade - self.pixels) * share.astype(np.float32)

    def write(
        self, ink: Ink, x: float, y: float, height: float, shade: float, stretch: float = 1
    ) -> Place:
        scale = min(height / ink.shape[0], 0.95 / ink.shape[1] / stretch) * CELL
        size = max(round(ink.shape[1] * scale * stretch), 1), max(round(ink.shape[0] * scale), 1)
        cover = cv2.resize(
            ink, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
        )
        left, top = pixel(x) - size[0] // 2, pixel(y) - size[1] // 2
        under = self.pixels[
            max(top, 0) : max(top + size[1], 0), max(left, 0) : max(left + size[0], 0)
        ]
        cover = cover[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        under += (shade - under) * cover
        return Place(x, y, size[1] / CELL)

    def blur(self, radius: float) -> None:
        cv2.GaussianBlur(self.pixels, (0, 0), radius * CELL, dst=self.pixels)

    def change_from(self, earlier: NDArray[np.float32], blur: float) -> float:
        """The greatest, as it would show through such a blur."""
        return float(cv2.GaussianBlur(abs(self.pixels - earlier), (0, 0), blur * CELL).max())

    def crop(self, cell_pixels: float, noise: float, rng: Generator) -> NDArray[np.uint8]:
        """As it shows in a picture where a cell is so many pixels wide."""
        side = round(cell_pixels * CROP_CELLS)
        small = cv2.resize(self.pixels, (side, side), interpolation=cv2.INTER_AREA)
        picture = np.clip(small + noise * rng.standard_normal(small.shape), 0, 255).astype(np.uint8)
        if rng.random() < 0.5:
            _, jpeg = cv2.imencode(
                ".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))]
            )
            picture = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.uint8)
        method = cv2.INTER_AREA if side > CROP_PIXELS else cv2.INTER_LINEAR
        return np.asarray(cv2.resize(picture, (CROP_PIXELS,) * 2, interpolation=method), np.uint8)


def pixel(place: float) -> int:
    return round(place * CELL + PIXELS / 2)
