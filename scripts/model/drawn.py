"""Draws labelled cells, on paper and on screens."""

from numpy.random import Generator

import paper
import screen
from artist import Artist
from cells import Cells

SCREEN_SHARE = 0.32


def cells(count: int, rng: Generator) -> Cells:
    artist = Artist(rng)
    kinds = (screen if artist.chance(SCREEN_SHARE) else paper for _ in range(count))
    return Cells.of([kind.cell(artist) for kind in kinds])
