"""The bundled model follows its camera. `benchmarks/demonstration.py` runs the same trials on more scenes."""

import numpy as np
import pytest
import skimage.data
import torch

from ccmdit_core.pipeline import Pipeline
from ccmdit_core.training.trials import MOVES, TURNS, Trials, unseen_samples
from ccmdit_core.warp.guide import Guide


@pytest.fixture(scope="module")
def trials():
    return Trials(Pipeline.load())


@pytest.fixture(scope="module")
def photographs():
    return [torch.from_numpy(load()) / 255 for load in (skimage.data.astronaut, skimage.data.chelsea)]


def test_the_adapter_beats_a_still_and_the_wrong_camera(trials):
    samples, figures = list(unseen_samples(16)), []
    for sample, other in zip(samples, [*samples[1:], samples[0]], strict=True):
        picture = sample.frames[0]
        videos = trials.video(picture, sample.camera), picture, trials.video(picture, other.camera)
        figures.append([sample.psnr(video) for video in videos])
    adapter, still, wrong = np.mean(figures, axis=0)
    assert adapter >= still + 5
    assert adapter >= wrong + 6


@pytest.mark.parametrize("path", MOVES)
def test_photographs_move_as_the_camera_implies(trials, photographs, path):
    assert trials.flow_cosine(photographs, path) >= 0.8


@pytest.mark.parametrize("path", TURNS)
def test_turns_come_within_half_of_the_angle_asked(trials, photographs, path):
    assert max(trials.turn_errors(photographs, path)) <= 0.5


def test_adapter_and_guide_together_follow_closely(trials):
    errors = [s.cam_mc(trials.video(s.frames[0], s.camera, Guide(s.scene()))) for s in unseen_samples(8)]
    assert np.mean(errors) <= 0.03
