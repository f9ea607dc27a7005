"""The layers of the network, and what its outputs mean."""

import torch
from torch import Tensor, nn

from cells import CLASSES

# A cell's scores: one for each class, one for being handwritten, one for each quarter turn.
HANDWRITTEN = CLASSES
TURNS = slice(CLASSES + 1, CLASSES + 5)


def layer(
    inputs: int, outputs: int, size: int = 3, stride: int = 1, padding: int = 1
) -> list[nn.Module]:
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, bias=False)
    return [convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def untrained() -> nn.Sequential:
    return nn.Sequential(
        *layer(1, 16, size=5, stride=2, padding=2),
        *layer(16, 32),
        nn.MaxPool2d(2),
        *layer(32, 64),
        *layer(64, 64),
        nn.MaxPool2d(2),
        *layer(64, 96),
        *layer(96, 96, padding=0),
        *layer(96, 128, padding=0),
        nn.Dropout(0.1),
        nn.Conv2d(128, TURNS.stop, 1),
    )


def levelled(cells: Tensor) -> Tensor:
    """Grey levels as the network takes them. src/picture/reader/view.rs does the same."""
    spread, mean = torch.std_mean(cells, dim=(2, 3), correction=0, keepdim=True)
    return (cells - mean) / (spread + 4)
