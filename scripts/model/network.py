"""The layers of the network, and what its outputs mean."""

import torch
from torch import Tensor, nn

from cells import CLASSES

# A cell's scores, as src/picture/reader/guess.rs takes them: one for each class, one for being
# handwritten, one for each quarter turn, the digit's place, and one for each of a variant's signs.
HANDWRITTEN = CLASSES
TURNS = slice(HANDWRITTEN + 1, HANDWRITTEN + 5)
PLACE = slice(TURNS.stop, TURNS.stop + 3)
SIGNS = slice(PLACE.stop, PLACE.stop + 4)
# The outputs of a place are its x and y in these units, and the logarithm of its height in these.
OFFSET_UNIT = 0.2
HEIGHT_UNIT = 0.5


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
        *layer(96, 112, padding=0),
        *layer(112, 192, padding=0),
        nn.Conv2d(192, SIGNS.stop, 1),
    )


def scores(model: nn.Module, views: Tensor) -> Tensor:
    """`views` are grey levels. src/picture/reader/view.rs levels them in the same way."""
    spread, mean = torch.std_mean(views, dim=(2, 3), correction=0, keepdim=True)
    levelled = ((views - mean) / (spread + 4)).contiguous(memory_format=torch.channels_last)
    outputs: Tensor = model(levelled)
    return outputs.flatten(1).float()


def as_outputs(places: Tensor) -> Tensor:
    return torch.cat([places[:, :2] / OFFSET_UNIT, (places[:, 2:] / HEIGHT_UNIT).log()], dim=1)


def as_places(outputs: Tensor) -> Tensor:
    return torch.cat([outputs[:, :2] * OFFSET_UNIT, outputs[:, 2:].exp() * HEIGHT_UNIT], dim=1)
