"""Fixed views with PyTorch's scores for them, which a test in network.rs compares with its own."""

import numpy as np
import torch
from torch import nn

import network
import strokes
import views
from canvas import Canvas


def as_text(model: nn.Module) -> str:
    """A line for each view: its grey levels in hexadecimal, and then its scores."""
    rng, lines = np.random.default_rng(0), []
    for digit, paper, pen in [(2, 240, 30), (6, 40, 220), (7, 180, 130)]:
        canvas = Canvas(paper)
        canvas.line(-0.5, True, 0.06, pen)
        canvas.write(strokes.digit(digit, rng), 0.05, -0.03, 0.6, pen)
        crop = torch.from_numpy(canvas.crop(50, 2, rng))[None]
        view = views.cut(crop, views.whole(crop)).round()
        scores = [f"{score:.4f}" for score in network.scores(model, view)[0].tolist()]
        lines.append(" ".join([view.byte().numpy().tobytes().hex(), *scores]))
    return "\n".join(lines) + "\n"
