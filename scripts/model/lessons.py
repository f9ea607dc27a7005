"""Fits a network to cells."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import network
import views
from cells import CLASSES, EMPTY, OTHER, Cells, Writer

BATCH = 128
RATE = 3e-3
# So many cells of a batch are turned at random, and teach only which way is up.
TURNED = 10
PHOTO_SHARE = 0.3
# Print that is bent more than this looks handwritten, so such views do not teach the writer.
STIFF = 0.4


def shares(real: Cells, drawn: Cells) -> Tensor:
    """How often each cell is shown."""
    of_digit = np.select(
        [real.writers == Writer.HAND, real.writers == Writer.PRINTER], [3.5, 0.6], 1
    )
    of_real = np.where(real.classes == EMPTY, 0.55, of_digit)
    of_drawn = np.full(len(drawn.classes), (1 - PHOTO_SHARE) / len(drawn.classes))
    return torch.tensor(np.concatenate([PHOTO_SHARE * of_real / of_real.sum(), of_drawn]))


def loss_of(
    model: nn.Module, cells: Cells, batch: Tensor, frame: Callable[[Tensor], Tensor]
) -> Tensor:
    arrays = cells.crops, cells.classes, cells.writers, cells.places, cells.signs
    crops, classes, writers, places, signs = (torch.from_numpy(it)[batch] for it in arrays)
    looseness = torch.rand(BATCH) ** 1.5
    frames = views.shaken(frame(places), looseness)
    shown, places = views.varied(crops, frames, looseness), views.places_in(frames, places)
    turns = torch.randint(4, [TURNED])
    for index, turn in enumerate(turns.tolist()):
        shown[index] = shown[index].rot90(-turn, [1, 2])
    with torch.autocast("cpu", torch.bfloat16):
        scores = network.scores(model, shown)

    def mean_where(is_known: Tensor, losses: Tensor) -> Tensor:
        return (losses * is_known)[TURNED:].mean()

    def of_chances(outputs: Tensor, truths: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(outputs, truths, reduction="none")

    losses = functional.cross_entropy(
        scores[:, :CLASSES], classes, reduction="none", label_smoothing=0.003
    )
    # A few labels are wrong. Adding to the chance keeps a hopeless cell from pulling hardest.
    what = -torch.log(torch.exp(-losses) + 0.003)[TURNED:].mean()
    has_writer = (classes != EMPTY) & (writers != Writer.UNKNOWN) & (looseness < STIFF)
    who = of_chances(scores[:, network.HANDWRITTEN], (writers == Writer.HAND).float())
    wanted = network.as_outputs(places).nan_to_num()
    where = functional.smooth_l1_loss(scores[:, network.PLACE], wanted, reduction="none", beta=0.1)
    variant = of_chances(scores[:, network.SIGNS], signs)
    return (
        what
        + 0.5 * mean_where(has_writer, who)
        + 0.5 * mean_where(places[:, 2].isfinite(), where @ torch.tensor([0.5, 0.5, 1.5]))
        + 0.5 * (frame is views.whole) * mean_where(classes != OTHER, variant.sum(dim=1))
        + 0.1 * functional.cross_entropy(scores[:TURNED, network.TURNS], turns)
    )


def taught(
    real: Cells, drawn: Cells, frame: Callable[[Tensor], Tensor], steps: int
) -> nn.Sequential:
    model, cells = network.untrained(), Cells.join([real, drawn])
    batches = torch.multinomial(shares(real, drawn), steps * BATCH, replacement=True)
    nn.utils.convert_conv2d_weight_memory_format(model, torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, steps, pct_start=0.1)
    recent = 0.0
    for step, batch in enumerate(batches.view(steps, BATCH), 1):
        loss = loss_of(model, cells, batch, frame)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        recent += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {recent / 500:.4f}", flush=True)
            recent = 0
    return model


def with_places(cells: Cells, model: nn.Module) -> Cells:
    """The photos' labels do not say where a digit stands, so the first network finds that."""
    places = []
    for crops in torch.from_numpy(cells.crops).split(BATCH):
        scores = network.scores(model, views.cut(crops, views.whole(crops)))
        places.append(network.as_places(scores[:, network.PLACE].detach()))
    return replace(cells, places=torch.cat(places).numpy())
