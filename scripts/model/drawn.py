"""Draws labelled cells, on paper and on screens."""

from numpy.random import Generator

import mnist
import paper
import screen
from artist import Artist
from cells import Cells

SCREEN_SHARE = 0.32


def cells(count: int, rng: Generator) -> Cells:
    artist = Artist(rng)
    kinds = (screen if artist.chance(SCREEN_SHARE) else paper for _ in range(count))
    return Cells.of([kind.cell(artist) for kind in kinds])


def felt_tip_cells(rounds: int, rng: Generator) -> Cells:
    """Each round has all of MNIST. Drawing from it at random would miss many of its rare forms."""
    artist = Artist(rng)
    digits = (digit for _ in range(rounds) for digit in mnist.every_digit_in_felt_tip(rng))
    return Cells.of([paper.cell_with_small_digit(artist, *digit) for digit in digits])
