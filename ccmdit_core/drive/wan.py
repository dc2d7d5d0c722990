"""The camera input of Wan's Fun Camera models: every pixel's Plücker ray."""

import numpy as np
import torch
from torch import Tensor

from ..camera.trajectory import Trajectory
from ..pictures import large_empty

# These models learned from RealEstate10K, whose median clip travels 1.5 units; Wan's own presets do too. We take
# that for a move of 0.3 subject distances.
UNITS_PER_SUBJECT_DISTANCE = 5.0
GROUP = 4


def wan_format(trajectory: Trajectory) -> Trajectory:
    """At the nearest format that Wan takes: sides in multiples of 16, and 4n+1 frames."""
    width, height = (16 * max(1, round(side / 16)) for side in (trajectory.width, trajectory.height))
    return trajectory.trajectory(width, height, GROUP * ((len(trajectory) + 1) // GROUP) + 1, trajectory.fps)


def wan_embedding(trajectory: Trajectory, scale: float = UNITS_PER_SUBJECT_DISTANCE) -> Tensor:
    """(1, 24, (frames + 3) / 4, height, width). Channel 4c + s is component c of the group's frame s."""
    poses, width, height = trajectory.relative_poses, trajectory.width, trajectory.height
    rotations = poses[:, :3, :3]
    # A ray's moment and direction are both linear in its direction in the camera, so a frame is one product.
    maps = torch.tensor(np.hstack([np.cross(scale * poses[:, :3, 3:], rotations, axis=1), rotations])).float()
    frames = [0] * (GROUP - 1) + list(range(len(poses)))
    embedding = large_empty(6, GROUP, len(frames) // GROUP, height * width)
    lens, rays = None, torch.empty(3, height, width)
    for slot, frame in enumerate(frames):
        if lens != (lens := trajectory.lens[frame].tolist()):
            x, y = (
                (((torch.arange(n) + 0.5) / n) - lens[2 + axis]) / lens[axis] for axis, n in enumerate((width, height))
            )
            torch.rsqrt(x.square() + (y.square() + 1)[:, None], out=rays[2])
            torch.mul(rays[2], x, out=rays[0])
            torch.mul(rays[2], y[:, None], out=rays[1])
        torch.mm(maps[frame], rays.flatten(1), out=embedding[:, slot % GROUP, slot // GROUP])
    return embedding.view(1, 6 * GROUP, -1, height, width)
