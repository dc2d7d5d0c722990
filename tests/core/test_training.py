import pytest
import torch
from safetensors.torch import load_file

from ccmdit_core.pipeline import Pipeline
from ccmdit_core.training import loop
from ccmdit_core.training.demo import DemoRecipe, train_demo

pytestmark = pytest.mark.training

DIT = {"width": 32, "heads": 2, "depth": 1, "mlp_width": 32, "channels": 8, "out_channels": 8, "patch": 1}
DIT |= {"text_width": 0, "predicts": "clean", "schedule_shift": 3, "clip_frames": 17, "sizes": [(32, 16)]}
RECIPE = DemoRecipe(
    seed=0,
    dit=DIT,
    motion_vae={"field": {"stride": 160}, "widths": (8, 8, 8)},
    lora_rank=2,
    textures=1,
    codec_clips=20,
    motion_stage={"steps": 40, "batch": 4, "rate": 2e-3},
    base_stage={"steps": 40, "batch": 4, "rate": 1e-2, "save_every": 10},
    lora_stage={"steps": 4, "batch": 2, "rate": 1e-2},
)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    return folder, train_demo(RECIPE, folder, workers=0)


@pytest.mark.parametrize("stage", ["motion", "base"])
def test_the_loss_falls(run, stage):
    losses = run[1][stage]
    assert sum(losses[-12:]) < 0.8 * sum(losses[:12])


def test_the_base_is_frozen_while_the_lora_trains_and_the_files_load(run):
    folder = run[0]
    base, later = load_file(folder / "demo_model.safetensors"), load_file(folder / "lora.checkpoint")
    later = {key.replace(".base_layer", ""): value for key, value in later.items()}
    assert all(torch.equal(value.float(), later[f"model/dit.{key}"]) for key, value in base.items())
    pipeline = Pipeline.load(*(folder / f"demo_{part}.safetensors" for part in ("model", "codec", "lora")))
    assert all(update.any() for update in pipeline.lora.updates.values())


def test_an_interrupted_run_resumes_to_the_same_weights(run, tmp_path, monkeypatch):
    save = loop._save

    def save_then_stop(path, *state):
        save(path, *state)
        if path.stem == "base":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "_save", save_then_stop)
        with pytest.raises(KeyboardInterrupt):
            train_demo(RECIPE, tmp_path, workers=0)
    assert len(train_demo(RECIPE, tmp_path, workers=0)["base"]) == 30
    for name in ("demo_model.safetensors", "demo_lora.safetensors"):
        torch.testing.assert_close(load_file(tmp_path / name), load_file(run[0] / name), atol=0, rtol=0)
