"""Limits, failures and strangers' workflows, through the nodes."""

import subprocess
import sys

import pytest
import torch

from support.server import COMFYUI, ROOT

pytestmark = pytest.mark.host
SMALL = {"width": 48, "height": 32, "frames": 17, "steps": 3}

LOAD_WITHOUT = """
import asyncio, sys
sys.modules.update(dict.fromkeys(["cv2", "peft", "accelerate", "tyro", "tensorboard", "ccmdit_core"]))
from comfy.cli_args import args
args.cpu, args.base_directory = True, sys.argv[2]
import utils.install_util, nodes
assert asyncio.run(nodes.load_custom_node(sys.argv[1]))
assert "CCMDiTCameraScore" in nodes.NODE_CLASS_MAPPINGS
"""


def test_the_pack_loads_with_no_opencv_and_no_extras(tmp_path):
    subprocess.run([sys.executable, "-c", LOAD_WITHOUT, ROOT, tmp_path], cwd=COMFYUI, check=True)


@pytest.mark.parametrize(("width", "height"), [(640, 360), (360, 640), (500, 300)])
def test_any_size_works_or_is_refused_by_name(node, open_sora, width, height):
    size = {"width": width, "height": height, "frames": 1, "steps": 1}
    latent = node("CCMDiTSampler", model=open_sora[0], vae=open_sora[1], **size)["samples"]
    assert latent.shape[3:] == (height // 8, width // 8)
    assert ("496x296" in node.notes) == (width == 500)
    with pytest.raises(ValueError, match=f"cannot make {width}x{height}"):
        node("CCMDiTSampler", model=node("CCMDiTLoadModel"), vae=node("CCMDiTLoadVAE"), **size)


def test_the_transformer_and_the_vae_load_apart(node, open_sora, picture, monkeypatch):
    import comfy.model_management

    (model, vae), loads, load = open_sora, [], comfy.model_management.load_models_gpu

    def spy(patchers, *args, **options):
        loads.append({patcher.model for patcher in patchers})
        return load(patchers, *args, **options)

    monkeypatch.setattr(comfy.model_management, "load_models_gpu", spy)
    node("VAEDecode", vae=vae, samples=node("CCMDiTSampler", model=model, vae=vae, picture=picture, **SMALL))
    assert loads[-3:] == [{vae.first_stage_model}, {model.model}, {vae.first_stage_model}]


def test_running_out_of_memory_loses_nothing(node, open_sora):
    import comfy.model_management

    def fail_once(module):
        def fail(*_):
            handle.remove()
            raise comfy.model_management.OOM_EXCEPTION("out of memory")

        handle = module.register_forward_hook(fail)

    model, vae = open_sora
    weights = {key: value.clone() for key, value in model.model.diffusion_model.state_dict().items()}
    patched = node("CCMDiTLoadLoRA", model=model, file="your_ccmdit_lora.safetensors")[0]
    expected = [node("CCMDiTSampler", model=which, vae=vae, fast=True, **SMALL) for which in (patched, model)]
    fail_once(model.model.diffusion_model.temporal_blocks[1])
    with pytest.raises(comfy.model_management.OOM_EXCEPTION):
        node("CCMDiTSampler", model=patched, vae=vae, fast=True, **SMALL)
    torch.testing.assert_close(
        [node("CCMDiTSampler", model=m, vae=vae, fast=True, **SMALL) for m in (patched, model)],
        expected,
        atol=0,
        rtol=0,
    )
    assert all(torch.equal(value, weights[key]) for key, value in model.model.diffusion_model.state_dict().items())

    whole = node("VAEDecode", vae=vae, samples=expected[0])
    fail_once(vae.first_stage_model.temporal_vae.decoder)  # ComfyUI then decodes in tiles
    torch.testing.assert_close(node("VAEDecode", vae=vae, samples=expected[0]), whole, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    ("kind", "side", "inputs", "cause"),
    [
        ("CCMDiTCameraPreview", 16384, {"picture": torch.zeros(1, 8, 8, 3)}, "GB of memory"),
        ("CCMDiTToWanCamera", 16384, {}, "GB of memory"),
        ("CCMDiTMotionField", 640, {"stride": 4}, "larger stride"),
        ("CCMDiTToTracks", 640, {"points": 2000}, "fewer points"),
    ],
)
def test_the_largest_settings_are_refused_before_any_work(node, kind, side, inputs, cause):
    camera = node("CCMDiTTrajectoryBuilder", width=side, height=side, frames=10_000)[0]
    with pytest.raises(ValueError, match=cause):
        node(kind, **inputs, **{"camera" if kind == "CCMDiTToTracks" else "trajectory": camera})


def test_a_workflow_cannot_name_a_file_outside_its_folder_or_a_pickle(node, base):
    (base / "secret.chan").write_text("1 0 0 0 0 0 0 30\n")
    for name in ("../secret.chan", str(base / "secret.chan")):
        with pytest.raises(ValueError, match="outside ComfyUI's input folder"):
            node("CCMDiTImportCamera", file=name)
    with pytest.raises(FileNotFoundError):
        node("CCMDiTLoadModel", file="../loras/your_ccmdit_lora.safetensors")
    torch.save({"weight": torch.zeros(1)}, base / "models/vae/pickle.safetensors")
    with pytest.raises(ValueError, match="not a safetensors file"):
        node("CCMDiTLoadVAE", file="pickle.safetensors")


@pytest.mark.parametrize("channels", [1, 4])
def test_a_grey_picture_or_one_with_alpha_is_its_colours(node, open_sora, picture, channels):
    grey = picture[..., :1].expand(-1, -1, -1, 4)
    camera = node("CCMDiTTrajectoryBuilder", width=48, height=32, frames=2, picture=grey[..., :channels])[0]
    for kind, inputs in (
        ("CCMDiTCameraPreview", {"trajectory": camera}),
        ("CCMDiTSampler", dict(zip(("model", "vae"), open_sora, strict=True)) | SMALL),
    ):
        got, expected = (node(kind, picture=grey[..., :count], **inputs) for count in (channels, 3))
        torch.testing.assert_close(*((r["samples"] if isinstance(r, dict) else r[0]) for r in (got, expected)))
