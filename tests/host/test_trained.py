import pytest
import torch
from torch.testing import assert_close

from ccmdit_core.chain import encode_pictures
from ccmdit_core.references import Placement
from ccmdit_core.sampler import Prompt
from ccmdit_core.shot import Shot
from ccmdit_core.training.run import Run
from support.training import tiny

pytestmark = [pytest.mark.host, pytest.mark.training]


def test_the_exported_file_gives_in_comfyui_what_peft_gives_in_the_trainer(node, open_sora, base, picture, tmp_path):
    with torch.inference_mode(False):
        run = Run(tiny(base, tmp_path, name="trained", motion_vae={"widths": [8, 8, 8]}), tmp_path)
        peft = run.train()
    run.lora_file.rename(base / "models/loras" / run.lora_file.name)

    (model, vae), text = open_sora, torch.randn(1, 6, 32)
    camera = node("CCMDiTTrajectoryBuilder", path="orbit_left", width=48, height=32, frames=17)[0]
    field, shot = node("CCMDiTMotionField", trajectory=camera)[0], Shot.of(camera)

    def in_comfyui(strength):
        patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=run.lora_file.name, strength=strength)
        inputs = {"motion": node("CCMDiTMotionEncode", field=field, motion_vae=motion_vae), "prompt": [[text, {}]]}
        return node("CCMDiTSampler", model=patched, vae=vae, picture=picture, steps=3, seed=4, **inputs)["samples"]

    start = [encode_pictures(picture, shot, peft.coder)]
    expected = peft.sample(shot, camera, start, [Placement()], Prompt(text), seed=4, steps=3)
    assert_close(in_comfyui(1.0), expected, atol=1e-3, rtol=1e-3)
    assert not torch.allclose(in_comfyui(0.0), expected, atol=0.1)
