"""Cuts the network's input from crops, a little differently every time."""

import torch
from torch import Tensor
from torch.nn import functional

from cells import CLOSE_UP_CELLS, CLOSE_UP_HEIGHTS, CROP_CELLS, INPUT_CELLS, INPUT_PIXELS

# A frame takes a view to its crop, as `affine_grid` does. Both reach from -1 to 1.


def whole(places: Tensor) -> Tensor:
    return framed(torch.zeros(len(places), 2), torch.full([len(places)], INPUT_CELLS))


def close_up(places: Tensor) -> Tensor:
    return framed(places[:, :2], (CLOSE_UP_HEIGHTS * places[:, 2]).clamp(*CLOSE_UP_CELLS))


def framed(middles: Tensor, sides: Tensor) -> Tensor:
    zoom = sides.view(-1, 1, 1) * torch.eye(2)
    return torch.cat([zoom, 2 * middles[..., None]], dim=2) / CROP_CELLS


def shaken(frames: Tensor, looseness: Tensor) -> Tensor:
    """`looseness` is how much each turns and leans, from 0 to 1."""
    count, loose = len(frames), looseness.view(-1, 1, 1)
    turn = torch.randn(count, 1, 1) * (0.025 + 0.09 * loose) * torch.tensor([[0, -1], [1, 0]])
    skew = torch.randn(count, 2, 2) * (0.02 + 0.05 * loose)
    zoom = torch.exp(0.05 * torch.randn(count, 1, 1))
    shift = frames[..., :2] @ (0.055 * torch.randn(count, 2, 1))
    linear = zoom * frames[..., :2] @ (torch.eye(2) + turn + skew)
    return torch.cat([linear, frames[..., 2:] + shift], dim=2)


def places_in(frames: Tensor, places: Tensor) -> Tensor:
    """As they look in views that are taken for whole cells."""
    inverse = frames[..., :2].inverse() * INPUT_CELLS / CROP_CELLS
    middles = inverse @ (places[:, :2, None] - frames[..., 2:] * CROP_CELLS / 2)
    return torch.cat([middles[..., 0], places[:, 2:] * inverse[:, 1, 1:]], dim=1)


def cut(crops: Tensor, frames: Tensor, bends: Tensor | float = 0) -> Tensor:
    grid = functional.affine_grid(frames, [len(crops), 1, INPUT_PIXELS, INPUT_PIXELS], False)
    bent = grid + bends * frames[:, 0, 0].view(-1, 1, 1, 1)
    return functional.grid_sample(crops[:, None].float(), bent, "bilinear", "border", False)


def varied(crops: Tensor, frames: Tensor, looseness: Tensor) -> Tensor:
    """Bent, as if with another pen, and in another light."""
    count = len(crops)
    knots = torch.randn(count, 2, 6, 6) * (0.003 + 0.04 * looseness).view(-1, 1, 1, 1)
    bends = functional.interpolate(knots, INPUT_PIXELS, mode="bilinear").permute(0, 2, 3, 1)
    views = cut(crops, frames, bends)

    def each(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1, 1).uniform_(low, high)

    # Towards its blur, or away from it, which sharpens.
    soft = functional.conv2d(
        functional.pad(views, [1] * 4, "replicate"), torch.ones(1, 1, 3, 3) / 9
    )
    views = views.lerp(soft, each(-0.7, 0.6)).clamp(0, 255)
    lit = (views / 255 + 0.001) ** each(0.65, 1.5) * each(0.6, 1.2) * 255
    return lit + torch.randn_like(lit) * each(0, 1.5) ** 2
