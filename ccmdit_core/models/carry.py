"""The demonstration model's output head, which carries the last known picture along a motion that it is told.

A transformer small enough to train on a CPU cannot copy detail from frame to frame. So it predicts, for each
latent cell, where that part of the picture has gone, and what to paint over it. There is no geometry here and
no camera: all that the model knows of the move comes through the adapter.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ..chunks import CHUNK_LATENTS, FRAMES_PER_LATENT
from .layers import Layers
from .patch_codec import BLOCK_VALUES, from_blocks, to_blocks

EXTRA_CHANNELS = 2  # the displacement
NOISE_MARGIN = 1.8  # a cell of plain noise all but never has this many times the expected energy
REACH = 8.0  # pixels of displacement for a unit of output
MIRRORED = 0.4  # how strongly the picture's mirror image shows beyond its edge, so that what comes into view moves too
INVERSION_STEPS = 4


class CarryHead(nn.Module):
    def __init__(self, channels: int, layers: Layers) -> None:
        super().__init__()
        self.analysis = layers.table(channels, BLOCK_VALUES, learned=False)  # copies of the patch codec's
        self.synthesis = layers.table(BLOCK_VALUES, channels, learned=False)

    def forward(self, output: Tensor, noisy: Tensor, sigma: Tensor, active: Tensor | None) -> Tensor:
        """The clean latent, from the transformer's output for the noisy one. All are in fp32."""
        paint, moves = output.split([noisy.shape[1], EXTRA_CHANNELS], dim=1)
        sigma, energies = sigma.view(-1, 1, 1, 1, 1), self.synthesis.to(noisy).square().sum(0).view(-1, 1, 1, 1)
        variances = energies / energies.mean()  # of the latent's channels, as the codec is half whitened

        def gain(variance: Tensor) -> Tensor:
            """Wiener's: how far to trust the noisy latent over a guess whose error has that variance."""
            return (1 - sigma) * variance / ((1 - sigma).square() * variance + sigma.square())

        index = torch.arange(noisy.shape[2], device=noisy.device).view(1, 1, -1, 1, 1)
        held = torch.zeros_like(index, dtype=torch.bool) if active is None else ~active[:, None, :, None, None]
        source = (held.cumprod(2).sum(2, keepdim=True) - 1).clamp_min(0)  # the last held frame, or else the first
        # With no picture to start from, the first frame is what a Gaussian of the codec's variances gives: a cloud.
        cloud = _blurred(self._picture(gain(variances) * noisy[:, :, :1]))
        given = self._picture(noisy.take_along_dim(source, dim=2))
        guess = paint + self._carried(torch.where(held[:, :, 0], given, cloud), moves * (index > source))
        # The noisy latent overrules the guess only where the two differ by more than the noise, as under a guide.
        surprise = noisy - (1 - sigma) * guess
        excess = (surprise.square().mean(1, keepdim=True) - NOISE_MARGIN * sigma.square()).clamp_min(0)
        doubt = excess / (1 - sigma).clamp_min(0.25).square()
        return torch.where(held, noisy, guess + gain(doubt * variances) * surprise)

    def _picture(self, latent: Tensor) -> Tensor:
        return from_blocks(latent.movedim(1, -1) @ self.synthesis.to(latent).T)[:, :, -1]

    def _carried(self, picture: Tensor, moves: Tensor) -> Tensor:
        (height, width), latents = picture.shape[2:], moves.shape[2]
        steps = torch.stack([moves[:, 0] / width, moves[:, 1] / height], dim=2).flatten(0, 1) * 2 * REACH
        origins = F.interpolate(_origins(steps), (height, width), mode="bilinear") + _centres(height, width, moves)
        origins = (origins / 2).movedim(1, -1).unflatten(0, (-1, latents))
        # A latent's frames lead up to its own position from the one before. A chunk's first latent is one frame.
        shares = torch.arange(1, FRAMES_PER_LATENT + 1, device=moves.device) / FRAMES_PER_LATENT
        shares = torch.where(torch.arange(latents, device=moves.device)[:, None] % CHUNK_LATENTS == 0, 1, shares)
        grid = torch.lerp(origins.roll(1, 1)[:, :, None], origins[:, :, None], shares[..., None, None, None])
        frames = _sample(_canvas(picture), grid.flatten(1, 3)).unflatten(2, (-1, height))
        return (to_blocks(frames) @ self.analysis.to(frames).T).movedim(-1, 1)


def _origins(moves: Tensor) -> Tensor:
    """From where each cell goes to where each place comes from, on a grid twice as fine."""
    centres = _centres(2 * moves.shape[2], 2 * moves.shape[3], moves)
    back = torch.zeros_like(centres).expand(len(moves), -1, -1, -1)
    for _ in range(INVERSION_STEPS):
        back = -_sample(moves, (centres + back.detach()).movedim(1, -1))
    return back


def _canvas(picture: Tensor) -> Tensor:
    """Twice as wide and as high: the picture, and around it a blur of its edges with a faint mirror image."""
    height, width = picture.shape[2:]
    cells = F.avg_pool2d(picture, 4)
    cells = F.pad(cells, [cells.shape[3] // 2 + 2] * 2 + [cells.shape[2] // 2 + 2] * 2, mode="replicate")
    blur = F.interpolate(F.avg_pool2d(cells, 5, 1), (2 * height, 2 * width), mode="bilinear")
    x, y = (_centres(2 * height, 2 * width, picture).abs() - 0.5).clamp_min(0)
    weight = MIRRORED + (1 - MIRRORED) * torch.exp(-(x * width + y * height) / 3)
    return torch.lerp(blur, F.pad(picture, [width // 2] * 2 + [height // 2] * 2, mode="reflect"), weight)


def _blurred(picture: Tensor) -> Tensor:
    """Enough to hide the codec's cells."""
    small = F.avg_pool2d(F.avg_pool2d(picture, 2), 3, 1, 1, count_include_pad=False)
    return F.interpolate(small, picture.shape[2:], mode="bilinear")


def _centres(rows: int, columns: int, like: Tensor) -> Tensor:
    """(2, rows, columns), from -1 to 1."""
    y, x = ((2 * torch.arange(count, device=like.device) + 1) / count - 1 for count in (rows, columns))
    return torch.stack(torch.meshgrid(x, y, indexing="xy"))


def _sample(pictures: Tensor, grid: Tensor) -> Tensor:
    return F.grid_sample(pictures, grid, padding_mode="border", align_corners=False)
