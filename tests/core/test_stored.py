"""Files that earlier releases wrote still open, and mean the same."""

import shutil

import torch
from numpy.testing import assert_allclose
from safetensors.torch import load_file

from ccmdit_core.camera.path import CameraPath
from ccmdit_core.pipeline import Pipeline
from ccmdit_core.shot import Shot
from ccmdit_core.training.recipe import Recipe
from ccmdit_core.training.run import Run
from support.server import ROOT
from support.training import curve

STORED = ROOT / "tests/stored"


def stored_camera():
    return CameraPath.parse((STORED / "path_1.json").read_text()).trajectory(32, 16, 17)


def test_a_stored_path_gives_its_cameras():
    expected = load_file(STORED / "results_1.safetensors")
    assert_allclose(stored_camera().world_from_camera, expected["poses"], atol=1e-9)
    assert_allclose(stored_camera().lens, expected["lens"], atol=1e-9)


def test_a_stored_lora_gives_its_latent():
    files = [STORED / f"run_1/stored_{part}.safetensors" for part in ("model", "codec", "lora")]
    camera, expected = stored_camera(), load_file(STORED / "results_1.safetensors")["latent"]
    steered, plain = (Pipeline.load(*files).sample(Shot.of(camera), given, steps=3) for given in (camera, None))
    torch.testing.assert_close(steered, expected, atol=1e-4, rtol=1e-4)
    assert not torch.allclose(plain, expected, atol=1e-2)


def test_a_stored_training_run_resumes(tmp_path):
    folder = shutil.copytree(STORED / "run_1", tmp_path / "run")
    before = load_file(folder / "stored_lora.safetensors")
    Run(Recipe.read(folder / "recipe.toml", lora_stage={"steps": 10, "rate": 1e-6}), folder).train()
    assert len(curve(folder, "lora")) == 2
    torch.testing.assert_close(load_file(folder / "stored_lora.safetensors"), before, atol=1e-4, rtol=0)
