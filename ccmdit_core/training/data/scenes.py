"""Procedural 3D scenes with exact cameras and depth: cut-out cards and a floor, inside a painted dome."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import torch
from numpy.random import Generator
from scipy.spatial.transform import Rotation
from torch import Tensor
from torch.nn import functional as F

from ...camera.trajectory import Trajectory

TEXELS_PER_UNIT = 56  # for 64-pixel frames: about one texel per pixel at the subject


def paint(rng: Generator, side: int) -> Tensor:
    """(3, side, side): overlapping shapes with power-law sizes, under 1/f shading, as photographs have."""
    fine = 2 * side
    canvas = np.full((fine, fine, 3), 128, np.uint8)
    smallest = rng.uniform(4, 16)
    radii = np.minimum(smallest / np.sqrt(rng.uniform(1e-4, 1, int(0.35 * (fine / smallest) ** 2))), fine / 6)
    for radius in radii:
        colour = rng.integers(0, 256, 3).tolist()
        shape = rng.uniform(0, fine, 2).tolist(), (2 * radius * rng.uniform(0.25, 1.3, 2)).tolist(), rng.uniform(0, 180)
        if rng.random() < 0.5:
            cv2.ellipse(canvas, shape, colour, -1)
        else:
            cv2.fillConvexPoly(canvas, cv2.boxPoints(shape).astype(np.int32), colour)
    shapes = cv2.resize(canvas, (side, side), interpolation=cv2.INTER_AREA).transpose(2, 0, 1) / 74 - 1.73
    frequency = np.hypot(np.fft.fftfreq(side)[:, None], np.fft.rfftfreq(side)) + 4 / side
    shading = np.fft.irfft2(np.fft.rfft2(rng.normal(size=(3, side, side))) / frequency ** rng.uniform(1.3, 2.2))
    mix = rng.uniform(0.1, 1.2)
    return torch.from_numpy(np.cos(mix) * shapes + np.sin(mix) * shading / shading.std()).float()


@dataclass(frozen=True, eq=False)
class Surface:
    texture: Tensor  # (3, side, side)
    texture_from_surface: Tensor  # (2, 3), into the -1..1 of grid_sample
    colours: Tensor  # (3, 4): an affine map from the texture's channels to RGB

    def shade(self, coordinates: Tensor) -> Tensor:
        """(frames, 2, pixels) -> (frames, 3, pixels)."""
        grid = self.texture_from_surface[:, :2] @ coordinates + self.texture_from_surface[:, 2:]
        texture = self.texture.expand(len(grid), -1, -1, -1)
        texels = F.grid_sample(texture, grid.mT[:, None], padding_mode="reflection", align_corners=False)[:, :, 0]
        return self.colours[:, :3] @ texels + self.colours[:, 3:]


@dataclass(frozen=True, eq=False)
class Card:
    surface: Surface
    card_from_world: Tensor  # (3, 4); the card is the plane z = 0
    half_size: Tensor  # (2, 1)
    rounded: bool


@dataclass(frozen=True, eq=False)
class Scene:
    """In the first camera's axes, with the subject at distance 1."""

    dome: Surface
    dome_radius: float
    cards: list[Card]  # far to near

    def render(self, trajectory: Trajectory, first: int = 0) -> tuple[Tensor, Tensor]:
        """From frame `first` on: the video (3, frames, height, width), from -1 to 1, and its z-depth."""
        poses, trajectory = torch.from_numpy(trajectory.relative_poses[first:]).float(), trajectory[first:]
        world_from_pixel = poses[:, :3, :3] @ torch.from_numpy(np.linalg.inv(trajectory.intrinsics)).float()
        y, x = torch.meshgrid(torch.arange(trajectory.height), torch.arange(trajectory.width), indexing="ij")
        rays = world_from_pixel @ torch.stack([x + 0.5, y + 0.5, torch.ones(x.shape)]).flatten(1)
        origins, focal = poses[:, :3, 3:], float(trajectory.intrinsics[0, 0, 0])

        along, length = origins.mT @ rays, rays.square().sum(1, keepdim=True)
        room = self.dome_radius**2 - origins.square().sum(1, keepdim=True)
        depth = ((along.square() + length * room).sqrt() - along) / length
        hits = torch.addcmul(origins, depth, rays) / self.dome_radius
        colour = self.dome.shade(2 * hits[:, :2] / (1 + hits[:, 2:]).clamp_min(1e-3))  # stereographic

        for card in self.cards:
            start = card.card_from_world[:, :3] @ origins + card.card_from_world[:, 3:]
            heading = card.card_from_world[:, :3] @ rays
            distance = (-start[:, 2:] / heading[:, 2:]).nan_to_num(1e3).clamp(1e-3, 1e3)
            coordinates = torch.addcmul(start[:, :2], distance, heading[:, :2])
            u, v = (coordinates / card.half_size).abs().split(1, dim=1)
            reach = (u * u + v * v).sqrt() if card.rounded else torch.maximum(u, v)
            # Both the outline and the line where the card meets another surface fade over about a pixel.
            margin = torch.minimum((1 - reach) * card.half_size.min(), (depth - distance) / 2) * focal / distance
            cover = (margin + 0.5).clamp(0, 1) * (distance > 2e-3)
            colour = torch.lerp(colour, card.surface.shade(coordinates), cover)
            depth = torch.where(cover > 0.5, distance, depth)
        shape = (trajectory.height, trajectory.width)
        return colour.clamp(-1, 1).unflatten(2, shape).transpose(0, 1), depth[:, 0].unflatten(1, shape)


class SceneMaker:
    """Makes scenes for frames whose long side is about `long_side`. Another seed shares no texture."""

    def __init__(self, seed: int, long_side: int = 64, textures: int = 96) -> None:
        rng = np.random.default_rng([seed, long_side])
        self.texels_per_unit = TEXELS_PER_UNIT * long_side / 64
        self.textures = [paint(rng, min(1024, 4 * long_side)) for _ in range(textures)]

    def scene(self, rng: Generator) -> Scene:
        tint = rng.normal(-0.1, 0.2) + rng.normal(0, 0.1, 3)
        radius = rng.uniform(1.3, 2.2)
        cards = []
        if rng.random() < 0.5:
            floor = Rotation.from_euler("x", rng.uniform(-80, -55), degrees=True)
            cards.append(self._card(rng, tint, np.array([0, rng.uniform(0.25, 0.4), 1]), floor, np.full(2, 9.0), 1.5))
        centres = [np.array([*rng.normal(0, 0.06, 2), 1.0])] if rng.random() < 0.8 else []
        centres += [rng.uniform(0.8, 1.3) * np.array([*rng.uniform(-0.6, 0.6, 2), 1]) for _ in range(rng.integers(3))]
        for centre in sorted(centres, key=lambda point: -point[2]):
            facing = Rotation.from_rotvec(rng.normal(0, [0.2, 0.3, 0.5]))
            cards.append(self._card(rng, tint, centre, facing, rng.uniform(0.08, 0.3, 2), centre[2]))
        return Scene(self._surface(rng, tint, 1.0), radius, cards)

    def _card(
        self, rng: Generator, tint: np.ndarray, centre: np.ndarray, facing: Rotation, half: np.ndarray, distance: float
    ) -> Card:
        rotation = facing.inv().as_matrix()
        pose = np.column_stack([rotation, -rotation @ centre])
        return Card(self._surface(rng, tint, distance), _tensor(pose), _tensor(half[:, None]), rng.random() < 0.5)

    def _surface(self, rng: Generator, tint: np.ndarray, distance: float) -> Surface:
        texture = self.textures[rng.integers(len(self.textures))]
        scale = 2 * self.texels_per_unit * rng.uniform(0.5, 1.1) / (distance * texture.shape[-1])
        angle = rng.uniform(0, 2 * np.pi)
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        placement = np.column_stack([scale * turn, rng.uniform(-1, 1, 2)])
        # Brightness varies more than hue.
        brightness = rng.normal(size=3)
        mixing = rng.uniform(0.15, 0.5) * brightness / np.linalg.norm(brightness) + rng.normal(
            0, rng.uniform(0.01, 0.1), (3, 3)
        )
        offset = tint + rng.normal(0, 0.25) + rng.normal(0, 0.12, 3)
        return Surface(texture, _tensor(placement), _tensor(np.column_stack([mixing, offset])))


def with_passer_by(pictures: Iterator[np.ndarray], frames: int, rng: Generator) -> Iterator[np.ndarray]:
    """A textured block, an eighth of the picture, that walks and bobs across it."""
    coat, start, end = rng.integers(0, 256, (24, 12, 3), np.uint8), *rng.permutation([0.03, 0.5])
    for frame, picture in enumerate(pictures):
        height, width = picture.shape[:2]
        left = int(width * np.interp(frame, [0, frames], [start, end]))
        top = int(height * (0.3 + 0.03 * np.sin(12 * frame / frames)))
        picture = picture.copy()
        picture[top : top + height * 5 // 8, left : left + width // 5] = cv2.resize(coat, (width // 5, height * 5 // 8))
        yield picture


def _tensor(values: np.ndarray) -> Tensor:
    return torch.from_numpy(values).float()
