"""Shows each crop a little differently every time."""

import torch
from torch import Tensor
from torch.nn import functional

from cells import CROP_CELLS, INPUT_CELLS, INPUT_PIXELS


def varied(crops: Tensor, looseness: Tensor) -> Tensor:
    """Grey levels of the network's size. `looseness` is how much each bends, from 0 to 1."""
    count = len(crops)
    loose = looseness.view(count, 1, 1)
    turn = torch.randn(count, 1, 1) * (0.025 + 0.09 * loose) * torch.tensor([[0, -1], [1, 0]])
    skew = torch.randn(count, 2, 2) * (0.02 + 0.05 * loose)
    zoom = INPUT_CELLS / CROP_CELLS * torch.exp(0.05 * torch.randn(count, 1, 1))
    shift = 0.045 * torch.randn(count, 2, 1)
    mapping = torch.cat([zoom * (torch.eye(2) + turn + skew), shift], dim=2)
    places = functional.affine_grid(mapping, [count, 1, INPUT_PIXELS, INPUT_PIXELS], False)

    bends = torch.randn(count, 2, 7, 7) * (0.003 + 0.04 * loose * torch.rand(count, 1, 1))[:, None]
    places += functional.interpolate(bends, INPUT_PIXELS, mode="bicubic").permute(0, 2, 3, 1)
    cells = functional.grid_sample(crops[:, None] / 255, places, "bilinear", "border", False)

    def each(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1, 1).uniform_(low, high)

    lit = (cells + 0.001) ** each(0.7, 1.4) * each(0.65, 1.2) * 255
    return lit + torch.randn_like(lit) * each(0, 1.5) ** 2


def repenned(crops: Tensor) -> Tensor:
    """As if with a broader or finer pen, which has run a little."""
    cells = crops[:, None].float()
    broad, fine = -functional.max_pool2d(-cells, 3, 1, 1), functional.max_pool2d(cells, 3, 1, 1)
    change, run = torch.randn(2, len(cells), 1, 1, 1) * 0.35
    cells = torch.where(
        change > 0,
        cells.lerp(broad, change.clamp(0, 0.8)),
        cells.lerp(fine, -change.clamp(-0.8, 0) / 2),
    )
    soft = functional.avg_pool2d(cells, 3, 1, 1, count_include_pad=False)
    return cells.lerp(soft, 2 * run.clamp(0, 0.5))[:, 0]
