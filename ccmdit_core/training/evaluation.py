"""The paper's Table 1: videos made from real clips' first frames, captions and cameras, against those clips."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ..errors import InputError
from ..measure.score import score_video
from ..measure.tracks import track
from ..pictures import to_bytes
from .data.footage import Footage
from .features import Network, TextNetwork, frechet_distance


@dataclass
class Evaluation:
    networks: list[Network]
    text_network: Callable[[], TextNetwork]  # called only for a clip with a caption

    @torch.no_grad()
    def __call__(self, pairs: Iterable[tuple[Footage, Tensor]]) -> dict[str, float]:
        """From each true clip and the frames made for it. Only their features are kept."""
        features, figures, clips = defaultdict(list), defaultdict(list), 0
        for clip, frames in pairs:
            real, made, clips = to_bytes(clip.frames), to_bytes(frames), clips + 1
            for network in self.networks:
                features[network.figure].append((network.features(real), network.features(made)))
            if clip.caption:
                figures[self.text_network().figure].append(self.text_network().similarity(made, clip.caption))
            score = score_video(track(made.numpy()), clip.camera).report
            if score["found"] is not None:
                figures["CamMC"].append(score["cam_mc"])
                figures["Per-frame CamMC"].append(score["per_frame_cam_mc"])
        if clips < 2:
            raise InputError(f"{clips} clips are usable, and a Fréchet distance needs at least 2.")
        result = {name: frechet_distance(*map(torch.cat, zip(*sets, strict=True))) for name, sets in features.items()}
        result |= {name: float(np.mean(values)) for name, values in figures.items()}
        return result | {"Clips": clips, "Clips whose camera was found": len(figures["CamMC"])}
