"""The model, the VAE and the LoRA as ComfyUI's own kinds of object."""

import pytest
import torch
from torch.testing import assert_close

from ccmdit_core.chain import encode_pictures
from ccmdit_core.models.adapter import _INJECTIONS
from ccmdit_core.pipeline import Pipeline
from ccmdit_core.references import Placement
from ccmdit_core.sampler import Prompt
from ccmdit_core.shot import Shot
from support import small_files

pytestmark = pytest.mark.host
LORA = "your_ccmdit_lora.safetensors"


def motion_of(node, motion_vae, path="orbit_left", stride=40, **shot):
    trajectory = node("CCMDiTTrajectoryBuilder", path=path, **{"width": 48, "height": 32, "frames": 17} | shot)[0]
    field = node("CCMDiTMotionField", trajectory=trajectory, stride=stride)[0]
    return node("CCMDiTMotionEncode", field=field, motion_vae=motion_vae)


def sample(node, model, vae, **inputs):
    size = {} if "motion" in inputs else {"width": 48, "height": 32, "frames": 17}
    return node("CCMDiTSampler", model=model, vae=vae, steps=3, **size | inputs)["samples"]


def test_the_base_is_unchanged_after_a_lora(node, open_sora):
    model, vae = open_sora
    before, weights = sample(node, model, vae), {k: v.clone() for k, v in model.model.state_dict().items()}
    patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=LORA)
    assert not torch.allclose(sample(node, patched, vae, motion=motion_of(node, motion_vae)), before, atol=1e-2)
    assert torch.equal(sample(node, model, vae), before)
    assert all(torch.equal(value, weights[key]) for key, value in model.model.state_dict().items())


@pytest.mark.parametrize("injection", _INJECTIONS)
def test_strength_zero_and_an_untrained_lora_are_the_base_and_say_so(node, open_sora, base, injection):
    model, vae = open_sora
    small_files.write_lora(base / f"models/loras/{injection}.safetensors", injection, trained=False)
    plain = sample(node, model, vae)
    for file, strength, note in ((LORA, 0.0, "strength is 0"), (f"{injection}.safetensors", 1.0, "untrained")):
        patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=file, strength=strength)
        assert torch.equal(sample(node, patched, vae, motion=motion_of(node, motion_vae)), plain)
        assert note in node.notes


def test_partly_offloaded_equals_fully_loaded(node, open_sora, picture, monkeypatch):
    import comfy.model_management

    model, vae = open_sora
    patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=LORA)
    inputs = {"motion": motion_of(node, motion_vae), "picture": picture}
    whole = sample(node, patched, vae, **inputs)
    comfy.model_management.unload_all_models()
    vae.stills.clear()
    loaded = []

    def load_a_third(patchers, *args, **kwargs):  # on a CPU, ComfyUI never does this by itself
        for patcher in [*patchers, *patchers[0].model_patches_models()]:
            if patcher.model not in loaded:
                patcher.partially_load(patcher.load_device, patcher.model_size() // 3)
                loaded.append(patcher.model)
            patcher.patch_model(load_weights=False)

    monkeypatch.setattr(comfy.model_management, "load_models_gpu", load_a_third)
    assert_close(sample(node, patched, vae, **inputs), whole, atol=1e-5, rtol=1e-5)
    assert [module.model_lowvram for module in loaded] == [True] * 3  # the VAE, the transformer and the adapter


@pytest.mark.parametrize(("precision", "tolerance"), [("bf16", 0.05), ("fp16", 0.01), ("fp8", 0.3)])
def test_lower_precisions_stay_close(node, open_sora, precision, tolerance):
    model, vae = open_sora
    results = []
    for loaded in (model, node("CCMDiTLoadModel", file="OpenSora-STDiT-v3.safetensors", precision=precision)):
        patched, motion_vae = node("CCMDiTLoadLoRA", model=loaded, file=LORA, strength=0.3)
        results.append(sample(node, patched, vae, motion=motion_of(node, motion_vae)))
    assert 0 < (results[1] - results[0]).norm() / results[0].norm() < tolerance


def test_both_guidance_branches_share_a_batch_and_text_is_projected_once(node, open_sora):
    model, vae = open_sora
    block, batches, projections = model.model.diffusion_model.spatial_blocks[0], [], []
    block.register_forward_hook(lambda module, inputs, output: batches.append(len(output)))
    block.cross_attn.kv_linear.register_forward_hook(lambda *_: projections.append(1))
    sample(node, model, vae, prompt=[[torch.randn(1, 9, 32), {}]])
    assert (batches, len(projections)) == ([2, 2, 2], 2)


def test_a_padded_prompt_equals_the_bare_one(node, open_sora):
    text = torch.randn(1, 20, 32)
    padded = [[text, {"attention_mask": (torch.arange(20) < 7)[None].long()}]]
    assert_close(sample(node, *open_sora, prompt=padded), sample(node, *open_sora, prompt=[[text[:, :7], {}]]))


@pytest.mark.parametrize("frames", [1, 2, 3, 16, 18, 21, 72, 76])
def test_stock_decode_gives_exactly_the_frames_asked(node, open_sora, frames):
    model, vae = open_sora
    latent = {"samples": sample(node, model, vae, frames=frames, width=32, height=16)}
    assert node("VAEDecode", vae=vae, samples=latent).shape == (frames, 16, 32, 3)


def test_a_batch_of_pictures_makes_a_video_each(node, open_sora, picture):
    both = sample(node, *open_sora, picture=torch.cat([picture, picture.flip(2)]))
    assert_close(both[1, :, 0], sample(node, *open_sora, picture=picture.flip(2))[0, :, 0], atol=1e-4, rtol=0)


def test_tiled_coding_splits_only_in_space(node):
    vae, video = node("CCMDiTLoadVAE"), torch.rand(40, 96, 128, 3)
    latent = node("VAEEncode", vae=vae, pixels=video)
    tiles = {"tile_size": 64, "overlap": 16, "temporal_size": 8, "temporal_overlap": 4}
    assert_close(
        node("VAEEncodeTiled", vae=vae, pixels=video, **tiles)["samples"], latent["samples"], atol=1e-4, rtol=0
    )
    decoded = node("VAEDecode", vae=vae, samples=latent)
    assert decoded.shape == video.shape
    assert_close(node("VAEDecodeTiled", vae=vae, samples=latent, **tiles), decoded, atol=1e-4, rtol=0)


@pytest.mark.parametrize("sampler_name", ["euler", "dpmpp_2m", "uni_pc"])
def test_chained_stock_samplers_hold_the_picture(node, open_sora, picture, sampler_name):
    model, vae = open_sora
    shot = {"width": 48, "height": 32, "frames": 17}
    model, positive, negative, latent = node("CCMDiTConditioning", model=model, vae=vae, picture=picture, **shot)
    common = {"model": model, "positive": positive, "negative": negative, "steps": 4, "cfg": 1.0}
    common |= {"sampler_name": sampler_name, "scheduler": "simple"}
    half = node("KSamplerAdvanced", latent_image=latent, end_at_step=2, return_with_leftover_noise="enable", **common)
    whole = node("KSamplerAdvanced", latent_image=half, start_at_step=2, add_noise="disable", **common)["samples"]
    assert_close(whole[:, :, 0], sample(node, *open_sora, picture=picture)[:, :, 0], atol=0.02, rtol=0)


def test_progress_previews_and_interrupt(node, open_sora, monkeypatch):
    import comfy.model_management
    import comfy.utils
    import latent_preview

    model, vae = open_sora
    expected, updates = sample(node, model, vae), []

    def on_progress(value, total, preview, **_):
        updates.append((value, total, preview is not None))
        comfy.model_management.throw_exception_if_processing_interrupted()
        comfy.model_management.interrupt_current_processing()

    with monkeypatch.context() as patch:
        patch.setattr(latent_preview.args, "preview_method", latent_preview.LatentPreviewMethod.Latent2RGB)
        patch.setattr(comfy.utils, "PROGRESS_BAR_HOOK", on_progress)
        with pytest.raises(comfy.model_management.InterruptProcessingException):
            sample(node, node("CCMDiTLoadLoRA", model=model, file=LORA)[0], vae)
    assert updates[0] == (1, 3, True)
    assert len(updates) < 3
    assert torch.equal(sample(node, model, vae), expected)


def test_what_would_be_ignored_is_refused(node, open_sora):
    model, vae = open_sora
    patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=LORA)
    demo, demo_motion_vae = node("CCMDiTLoadLoRA", model=node("CCMDiTLoadModel"))
    motion, codec = motion_of(node, motion_vae), node("CCMDiTLoadVAE")
    small = {"width": 128, "height": 72}
    refusals = {
        "camera would be ignored": lambda: sample(node, model, vae, motion=motion),
        "another LoRA's motion VAE": lambda: sample(node, patched, vae, motion=motion_of(node, demo_motion_vae)),
        "stride 40, but the field has stride 20": lambda: motion_of(node, motion_vae, stride=20),
        "another base model": lambda: node("CCMDiTLoadLoRA", model=model),
        "already has a CCM-DiT LoRA": lambda: node("CCMDiTLoadLoRA", model=patched, file=LORA),
        "reads no text": lambda: sample(node, demo, codec, prompt=[[torch.randn(1, 4, 32), {}]], **small),
        "768 features": lambda: sample(node, model, vae, prompt=[[torch.randn(1, 77, 768), {}]]),
        "301 tokens": lambda: sample(node, model, vae, prompt=[[torch.randn(1, 301, 32), {}]]),
        "cannot make 48x32": lambda: sample(node, demo, codec),
        "do not belong together": lambda: sample(node, model, codec),
        "camera has frames 17": lambda: sample(node, patched, vae, motion=motion, frames=51),
        "needs Open-Sora": lambda: sample(node, node("SmallModel", family="wan22"), vae),
        "outside ComfyUI's input folder": lambda: node("CCMDiTImportCamera", file="../models/camera.txt"),
    }
    for message, action in refusals.items():
        with pytest.raises(ValueError, match=message):
            action()


def test_a_move_beyond_the_trained_range_is_reported(node, open_sora):
    patched, motion_vae = node("CCMDiTLoadLoRA", model=open_sora[0], file=LORA)
    sample(node, patched, open_sora[1], motion=motion_of(node, motion_vae, "pan_left:45"))
    assert "turns by 45° (trained up to 30)" in node.notes


def test_every_node_has_tooltips_and_a_help_page(host_nodes):
    from support.server import ROOT

    ours = {name: kind for name, kind in host_nodes.items() if name.startswith("CCMDiT")}
    assert {path.parent.name for path in (ROOT / "web/docs").glob("*/en.md")} == set(ours)
    for name, kind in ours.items():
        assert all(entry.tooltip for entry in kind.define_schema().inputs), name


def test_a_new_path_patches_no_weight_and_encodes_no_picture_again(node, open_sora, picture, monkeypatch):
    from comfy.model_patcher import ModelPatcher

    model, vae = open_sora
    patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=LORA)
    work, patch = [], ModelPatcher.patch_weight_to_device
    monkeypatch.setattr(ModelPatcher, "patch_weight_to_device", lambda *a, **k: work.append("patch") or patch(*a, **k))
    vae.first_stage_model.temporal_vae.encoder.register_forward_hook(lambda *_: work.append("encode"))

    def work_for(path, picture):
        work.clear()
        sample(node, patched, vae, motion=motion_of(node, motion_vae, path), picture=picture)
        return set(work)

    assert work_for("pan_left", picture) == {"patch", "encode"}
    assert work_for("dolly_in", picture.clone()) == set()
    assert work_for("dolly_in", picture.flip(2)) == {"encode"}


@pytest.mark.parametrize("backend", ["attention_basic", "attention_split", "attention_sub_quad"])
def test_comfyuis_other_attention_back_ends_agree(node, open_sora, monkeypatch, backend):
    from comfy.ldm.modules import attention

    texts = torch.randn(2, 40, 32)  # too long to fold, and of two lengths, so that the back end gets a mask
    inputs = {"prompt": [[texts, {"attention_mask": torch.arange(40) < torch.tensor([[40], [35]])}]]}
    inputs["picture"] = torch.rand(2, 32, 48, 3)
    expected = sample(node, *open_sora, **inputs)
    monkeypatch.setattr(attention, "attention_pytorch", getattr(attention, backend))
    assert 0 < (sample(node, *open_sora, **inputs) - expected).abs().max() < 1e-3


def test_fast_mode_is_the_command_lines(node, open_sora, base, picture):
    model, vae = open_sora
    patched, motion_vae = node("CCMDiTLoadLoRA", model=model, file=LORA)
    motion, text, runs = motion_of(node, motion_vae), torch.randn(1, 6, 32), []
    model.model.diffusion_model.final_layer.register_forward_hook(lambda *_: runs.append(1))
    inputs = {"motion": motion, "picture": picture, "prompt": [[text, {}]], "camera_guidance": 1.5}
    got = node("CCMDiTSampler", model=patched, vae=vae, steps=12, fast=True, **inputs)["samples"]
    assert len(runs) == 2 * 5

    files = "diffusion_models/OpenSora-STDiT-v3.safetensors", "vae/OpenSora-VAE-v1.2.safetensors", f"loras/{LORA}"
    pipeline, shot = Pipeline.load(*(base / "models" / file for file in files)), Shot.of(motion.trajectory)
    sources = shot, motion.trajectory, [encode_pictures(picture, shot, pipeline.coder)], [Placement()], Prompt(text)
    assert_close(got, pipeline.sample(*sources, steps=12, camera_guidance=1.5, fast=True), atol=2e-3, rtol=1e-3)
