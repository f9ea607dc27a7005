"""A network as bytes, in the form that docs/model.md gives. Each weight takes one."""

from io import BytesIO
from itertools import takewhile

import numpy as np
import torch
from torch import nn


def packed(network: nn.Sequential) -> bytes:
    modules, parts = list(network.eval()), list[bytes]()
    for index, module in enumerate(modules):
        if not isinstance(module, nn.Conv2d):
            continue
        following = list(takewhile(lambda it: not isinstance(it, nn.Conv2d), modules[index + 1 :]))
        if following and isinstance(following[0], nn.BatchNorm2d):
            module = nn.utils.fuse_conv_bn_eval(module, following[0])
        assert module.bias is not None
        shape = [module.in_channels, module.out_channels, module.kernel_size[0], module.stride[0]]
        then = [any(isinstance(it, kind) for it in following) for kind in (nn.ReLU, nn.MaxPool2d)]
        scales = module.weight.abs().amax(dim=(1, 2, 3)) / 127
        steps = (module.weight.permute(2, 3, 1, 0) / scales).round().to(torch.int8)
        floats = torch.cat([scales, module.bias]).detach().numpy().astype("<f4")
        parts += [
            bytes([*shape, int(module.padding[0]), *then]),
            floats.tobytes(),
            steps.numpy().tobytes(),
        ]
    return b"".join(parts)


def unpacked(data: bytes) -> nn.Sequential:
    source, network = BytesIO(data), nn.Sequential()
    while head := source.read(7):
        inputs, outputs, size, stride, padding, rectifies, pools = head
        scales, biases = np.frombuffer(source.read(8 * outputs), "<f4").reshape(2, outputs)
        steps = np.frombuffer(source.read(size * size * inputs * outputs), np.int8)
        weights = torch.tensor(steps.reshape(size, size, inputs, outputs) * scales)
        convolution = nn.Conv2d(inputs, outputs, size, stride, padding)
        convolution.load_state_dict(
            {"weight": weights.permute(3, 2, 0, 1), "bias": torch.tensor(biases)}
        )
        network.extend([convolution, *[nn.ReLU()] * rectifies, *[nn.MaxPool2d(2)] * pools])
    return network
