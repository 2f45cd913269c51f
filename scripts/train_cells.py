"""Trains the small model that reads a cell of a score grid, on cells that it draws itself.

Run it in an environment of its own, `pip install torch onnx pillow numpy`, with a folder of fonts:
`PYTHONPATH=src python scripts/train_cells.py FONTS`. It takes about 40 minutes on one core, and
rewrites src/bowlingqt/assets/cells.onnx. No photo is used.
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from bowlingqt.formats.read.photo.symbols import CROP_HEIGHT, CROP_WIDTH, SYMBOLS
from cell_model.cell_samples import sample
from cell_model.glyphs import Face, families

MODEL = Path(__file__).parent.parent / "src" / "bowlingqt" / "assets" / "cells.onnx"
BATCH = 64
FRESH = 24
"""The new cells of each batch. The rest are drawn from those kept, since drawing is slow."""
KEPT = 150_000
STEPS_ACROSS = CROP_WIDTH // 4
WIDE = 112


def _layer(inputs: int, outputs: int, size: int = 3, stride: int | tuple = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


def _along(size: tuple[int, int], inputs: int = WIDE, apart: int = 1) -> nn.Module:
    padding = (0, apart * (size[1] // 2))
    convolution = nn.Conv2d(inputs, WIDE, size, 1, padding, (1, apart), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(WIDE), nn.ReLU())


class CellModel(nn.Module):
    """From crops to the symbols at each step across, and to where the text's top and bottom are."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Sequential(
            _layer(3, 16, 4, 2),
            _layer(16, 32),
            nn.MaxPool2d(2),
            _layer(32, 48),
            _layer(48, 64, stride=(2, 1)),
            _along((CROP_HEIGHT // 8, 1), 64),
        )
        self.place = nn.Parameter(torch.zeros(1, WIDE, 1, STEPS_ACROSS))
        self.context = nn.ModuleList(_along((1, 3), apart=apart) for apart in (1, 2, 4))
        self.symbols = nn.Linear(WIDE, len(SYMBOLS))
        self.band = nn.Linear(WIDE, 2)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        x = crops.float().permute(0, 3, 1, 2)
        x = x - x.mean((2, 3), keepdim=True)
        # Ink is the rarer shade, and is made the lighter one.
        grey = x[:, :, 7:25, 10:70].mean(1, keepdim=True)
        grey = grey - grey.mean((2, 3), keepdim=True)
        sign = ((grey * grey * grey).mean((2, 3), keepdim=True) > 0).float() * 2 - 1
        x = x * sign / ((x * x).mean((1, 2, 3), keepdim=True).sqrt() + 8)
        x = self.shapes(x) + self.place
        for layer in self.context:
            x = x + layer(x)
        steps = x[:, :, 0].transpose(1, 2)
        band = self.band(steps.mean(1)) * 4 + torch.tensor([7.0, 25.0])
        return self.symbols(steps).log_softmax(2), band


def batches(faces: list[list[Face]], rng: random.Random):
    kept = []
    while True:
        fresh = [sample(rng, rng.choice(rng.choice(faces))) for _ in range(FRESH)]
        for one in fresh:
            if len(kept) < KEPT:
                kept.append(one)
            else:
                kept[rng.randrange(KEPT)] = one
        yield zip(*fresh, *rng.choices(kept, k=BATCH - FRESH), strict=True)


def loss_of(model: CellModel, crops, labels, bands) -> tuple[Tensor, Tensor]:
    symbols, band = model(torch.from_numpy(np.stack(crops)))
    wanted = torch.tensor([SYMBOLS.index(symbol) for label in labels for symbol in label])
    lengths = [len(label) for label in labels]
    reading = nn.functional.ctc_loss(
        symbols.transpose(0, 1), wanted, [STEPS_ACROSS] * BATCH, lengths, reduction="sum"
    )
    tall = torch.tensor([bool(label.strip("-?")) for label in labels])
    return reading / BATCH, nn.functional.smooth_l1_loss(band[tall], torch.tensor(bands)[tall])


def save(model: CellModel, path: Path) -> None:
    crops = torch.zeros(2, CROP_HEIGHT, CROP_WIDTH, 3, dtype=torch.uint8)
    names = {"input_names": ["crops"], "output_names": ["symbols", "band"]}
    axes = {name: {0: "cells"} for name in ("crops", "symbols", "band")}
    torch.onnx.export(model.eval(), (crops,), path, **names, dynamic_axes=axes, dynamo=False)
    model.train()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path)
    parser.add_argument("--steps", type=int, default=9000)
    parser.add_argument("--rate", type=float, default=3e-3, help="the highest rate of learning")
    parser.add_argument("--to", type=Path, default=MODEL)
    parser.add_argument("--weights", type=Path, help="go on from these, and keep them here")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    model = CellModel().to(memory_format=torch.channels_last)
    if options.weights and options.weights.exists():
        model.load_state_dict(torch.load(options.weights))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, options.rate, options.steps, pct_start=0.1
    )
    drawn = batches(families(options.fonts), random.Random(options.steps))
    losses = []
    for step in range(1, options.steps + 1):
        reading, band = loss_of(model, *next(drawn))
        optimiser.zero_grad()
        (reading + 0.2 * band).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimiser.step()
        schedule.step()
        losses.append((reading.item(), band.item()))
        if step % 500 == 0 or step == options.steps:
            print(step, np.mean(losses[-500:], 0).round(3), flush=True)
            save(model, options.to)
            if options.weights:
                torch.save(model.state_dict(), options.weights)


if __name__ == "__main__":
    main()
