"""Fits a network to cells."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import close_ups
import network
from cells import CLASSES, EMPTY, OTHER, Cells, Writer
from drawn import Artist
from near_misses import NearMissArtist
from vary import repenned, varied

BATCH = 128
# So many cells of a batch are turned at random, and teach only which way is up.
TURNED = 12


@dataclass(frozen=True)
class Lesson:
    steps: int
    artist: type[Artist]
    drawn_cells: int
    rate: float
    # From crops and their writers, the network's input.
    shown: Callable[[Tensor, Tensor], Tensor]
    # How much more often than other digits of the photos those known to be by hand are shown.
    hand_weight: float
    # From whole cells, those to learn from.
    framed: Callable[[Cells], Cells] = lambda cells: cells

    def scaled(self, effort: float) -> "Lesson":
        steps, drawn_cells = round(self.steps * effort), round(self.drawn_cells * effort)
        return replace(self, steps=steps, drawn_cells=drawn_cells)


def bent_by_writer(crops: Tensor, writers: Tensor) -> Tensor:
    is_hand, is_print = writers == Writer.HAND, writers == Writer.PRINTER
    return varied(crops, torch.where(is_hand, 1, torch.where(is_print, 0, 0.5)))


def repenned_and_bent(crops: Tensor, writers: Tensor) -> Tensor:
    return bent_by_writer(repenned(crops), writers)


def bent_alike(crops: Tensor, writers: Tensor) -> Tensor:
    return varied(repenned(crops), torch.rand(len(writers)))


# Bending handwriting makes many hands of few.
SHAPES = Lesson(26_000, Artist, drawn_cells=240_000, rate=3e-3, shown=bent_by_writer, hand_weight=4)
# That bends the cell's lines too, which gives the writer away. This teaches it without the hint,
# and dwells on the hardest cells.
FINISH = Lesson(
    8_000, NearMissArtist, drawn_cells=100_000, rate=8e-4, shown=bent_alike, hand_weight=5
)
DIGITS = Lesson(
    16_000,
    NearMissArtist,
    drawn_cells=120_000,
    rate=3e-3,
    shown=repenned_and_bent,
    hand_weight=5,
    framed=close_ups.of_digits,
)

# Each network's lessons, by the name of its weights.
COURSES = {"cells": [SHAPES, FINISH], "digits": [DIGITS]}


def shares(real: Cells, drawn: Cells, hand_weight: float) -> Tensor:
    """How often each cell is shown."""
    of_digit = np.select(
        [real.writers == Writer.HAND, real.writers == Writer.PRINTER], [hand_weight, 0.7], 1
    )
    of_real = np.where(real.classes == EMPTY, 0.35, of_digit)
    of_drawn = np.ones(len(drawn.classes))
    return torch.tensor(
        np.concatenate([0.42 * of_real / of_real.sum(), 0.58 * of_drawn / of_drawn.sum()])
    )


def loss_of(model: nn.Module, cells: Tensor, classes: Tensor, writers: Tensor) -> Tensor:
    is_digit = (classes != EMPTY) & (classes != OTHER)
    turns = torch.randint(4, [TURNED])
    for index, turn in enumerate(turns.tolist()):
        cells[index] = cells[index].rot90(-turn, [1, 2])
    scores = model(network.levelled(cells).contiguous(memory_format=torch.channels_last)).flatten(1)

    upright = slice(TURNED, None)
    is_known = (is_digit & (writers != Writer.UNKNOWN))[upright]
    losses = functional.cross_entropy(
        scores[upright, :CLASSES], classes[upright], reduction="none", label_smoothing=0.003
    )
    # A few labels are wrong. Adding to the chance keeps a hopeless cell from pulling hardest.
    what = -torch.log(torch.exp(-losses) + 0.003).mean()
    who = functional.binary_cross_entropy_with_logits(
        scores[upright, network.HANDWRITTEN],
        (writers[upright] == Writer.HAND).float(),
        is_known.float(),
    )
    which_way = functional.cross_entropy(scores[:TURNED, network.TURNS], turns)
    return what + 0.3 * who + 0.1 * which_way


def teach(model: nn.Module, lesson: Lesson, real: Cells, drawn: Cells) -> None:
    real, drawn = lesson.framed(real), lesson.framed(drawn)
    cells, steps = Cells.join([real, drawn]), lesson.steps
    crops, classes, writers = map(torch.from_numpy, (cells.crops, cells.classes, cells.writers))
    batches = torch.multinomial(
        shares(real, drawn, lesson.hand_weight), steps * BATCH, replacement=True
    )
    nn.utils.convert_conv2d_weight_memory_format(model, torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, lesson.rate, steps, pct_start=0.1)
    recent = 0.0
    for step, batch in enumerate(batches.view(steps, BATCH), 1):
        shown = lesson.shown(crops[batch], writers[batch])
        loss = loss_of(model, shown, classes[batch], writers[batch])
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent / 500:.4f}", flush=True)
            recent = 0
