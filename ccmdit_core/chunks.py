"""How video frames line up with latent frames: independent chunks of 17 frames, 5 latents each.

Latent 0 of a chunk stands for its frame 0, and latent i for frames 4i-3 to 4i.
"""

import math
from collections.abc import Iterator

CHUNK_FRAMES = 17
CHUNK_LATENTS = 5
FRAMES_PER_LATENT = 4
PIXELS_PER_LATENT = 8


def latent_count(frames: int) -> int:
    whole, rest = divmod(frames, CHUNK_FRAMES)
    return CHUNK_LATENTS * whole + math.ceil(rest / FRAMES_PER_LATENT)


def frame_count(latents: int) -> int:
    """The length that a bare latent decodes to: a last, partial chunk has 1, 5, 9 or 13 frames."""
    whole, rest = divmod(latents, CHUNK_LATENTS)
    return CHUNK_FRAMES * whole + max(0, FRAMES_PER_LATENT * rest - 3)


def decodable_length(frames: int) -> int:
    """The shortest length, from `frames` up, that `frame_count` recovers from its latents."""
    latents = latent_count(frames)
    return frame_count(latents if frame_count(latents) >= frames else latents + 1)


def sampled_length(frames: int) -> int:
    """What is sampled to deliver `frames`. Open-Sora has no schedule between a still and a whole chunk."""
    return 1 if frames == 1 else decodable_length(max(frames, CHUNK_FRAMES))


def clip_spans(frames: int, clip_frames: int) -> Iterator[tuple[int, int]]:
    """The start and length of each clip in a chain, in which neighbours share a chunk."""
    total = sampled_length(frames)
    if frames <= clip_frames:
        yield 0, total
        return
    for start in range(0, total - CHUNK_FRAMES, clip_frames - CHUNK_FRAMES):
        yield start, min(clip_frames, total - start)
