"""Every shipped workflow, on a real server. Only the sizes and the downloaded weights are replaced."""

import numpy as np
import pytest
import torch

from ccmdit_core import cli
from ccmdit_core.cli import generate
from support.footage import read_frames
from support.server import PACK_NAME, ROOT
from support.workflows import NAMES, document, inputs_of, only, to_graph, without

pytestmark = pytest.mark.host

FAMILIES = {"wan21_vace": "vace", "wan21_fun_camera": "camera"}
NEWER_HOST = {
    "wan21_uni3c": "WanUni3CControlnetApply",
    "ltx2_guide": "LTXVConcatAVLatent",
    "wan21_wanmove": "WanMoveTrackToVideo",
}


def small_graph(name, frames=17):
    graph, family = to_graph(name), {"family": FAMILIES.get(name, name.split("_")[0])}
    for node in graph.values():
        kind, inputs = node["class_type"], node["inputs"]
        stand_ins = {
            "UNETLoader": ("SmallModel", family),
            "VAELoader": ("SmallVae", family),
            "CheckpointLoaderSimple": ("SmallCheckpoint", family),
            "CLIPLoader": ("SmallT5", family),
            "LTXAVTextEncoderLoader": ("SmallT5", family),
            "LTXVEmptyLatentAudio": ("SilentAudio", {}),
            "ModelPatchLoader": ("SmallUni3C", {}),
            "MoGeInference": ("SlopingGeometry", {"image": inputs.get("image")}),
            "LoraLoaderModelOnly": ("ModelSamplingSD3", {"model": inputs.get("model"), "shift": 5}),
        }
        node["class_type"], node["inputs"] = stand_ins.get(kind, (kind, inputs))
        if name.startswith(("opensora", "wan", "ltx")) and kind in ("CCMDiTTrajectoryBuilder", "CCMDiTSampler"):
            is_source = kind == "CCMDiTTrajectoryBuilder" or inputs["frames"]
            inputs |= {"width": 96, "height": 64, "frames": min(inputs["frames"], frames)} if is_source else {}
        if inputs.get("steps", 0) > 4 and not name.startswith("demo"):
            inputs["steps"] = 4
    downloads = "LoadMoGeModel", "CLIPVisionLoader", "CLIPVisionEncode", "LTXVAudioVAELoader", "LTXVAudioVAEDecode"
    return without(graph, *downloads)


@pytest.mark.parametrize("name", NAMES)
def test_workflow_saves_a_video(server, name):
    if name in NEWER_HOST and not server.request(f"/object_info/{NEWER_HOST[name]}"):
        pytest.skip("needs a newer ComfyUI; set COMFYUI_DIR")
    graph = small_graph(name)
    (saved,) = server.run(graph)[only(graph, "SaveVideo")]["images"]
    frames = read_frames(server.base / "output" / saved["subfolder"] / saved["filename"])
    assert len(frames) == {
        "camera_preview": 49,
        "import_and_export_camera": 49,
        "other_packs_cameras": 49,
        "copy_camera_from_video": 9,
        "demonstration_model": 34,
        "demonstration_model_guided": 34,
    }.get(name, 17)
    assert frames.std() > 1


@pytest.mark.parametrize("name", NAMES)
def test_workflow_fits_our_nodes_and_is_listed(server, name):
    assert name in server.request("/workflow_templates")[PACK_NAME]
    assert (ROOT / "workflows" / f"{name}.jpg").exists()
    for node in to_graph(name).values():
        if (kind := node["class_type"]).startswith("CCMDiT"):
            declared = server.request(f"/object_info/{kind}")[kind]["input"]
            assert (
                set(declared["required"])
                <= set(node["inputs"])
                <= {*declared["required"], *declared.get("optional", {})}
            )


@pytest.mark.parametrize("name", NAMES)
def test_workflow_says_what_it_needs(name):
    nodes = {node["type"]: node for node in document(name)["nodes"]}
    note = nodes["MarkdownNote"]["widgets_values"][0]
    assert ("newer ComfyUI" in note) == ("MoGeInference" in nodes)
    for node in document(name)["nodes"]:
        for value in node["widgets_values"]:
            if str(value).endswith(".safetensors"):
                linked = value in [model["name"] for model in node["properties"].get("models", [])]
                assert linked or "that you train" in note


@pytest.fixture
def command_line(monkeypatch):
    """The frames that `ccmdit generate` hands to the video encoder."""

    def run(*arguments):
        frames = []
        monkeypatch.setattr(generate, "write_video", lambda path, made, fps: frames.extend(made))
        assert cli.main(["generate", "--output", "unused.mp4", *map(str, arguments)]) == 0
        return np.stack(frames)

    return run


def assert_same(host, command_line):
    """Rounding to bytes accounts for half a level."""
    torch.testing.assert_close(255 * host, command_line.astype(np.float32), atol=0.8, rtol=0)


@pytest.mark.parametrize(("frames", "camera_guidance"), [(17, 1.0), (20, 1.5), (2, 1.0), (90, 1.0)])
def test_demonstration_equals_the_command_line(server, command_line, frames, camera_guidance):
    graph = to_graph("demonstration_model")
    inputs_of(graph, "CCMDiTTrajectoryBuilder").update(path="truck_left", frames=frames, fps=24)
    inputs_of(graph, "CCMDiTSampler").update(seed=7, steps=6, camera_guidance=camera_guidance)
    options = f"--camera truck_left --no-guide --seed 7 --steps 6 --frames {frames} --camera-guidance {camera_guidance}"
    assert_same(server.images(graph, [only(graph, "VAEDecode"), 0]), command_line(*options.split()))


def test_stock_sampler_with_guide_equals_the_command_line(server, command_line):
    graph = to_graph("demonstration_model_guided")
    inputs_of(graph, "CCMDiTTrajectoryBuilder").update(path="pan_left", frames=20, fps=24)
    inputs_of(graph, "KSampler").update(seed=3, steps=10)
    made = command_line("--camera", "pan_left", "--seed", 3, "--steps", 10, "--frames", 20)
    assert_same(server.images(graph, [only(graph, "VAEDecode"), 0]), made)


@pytest.mark.parametrize(
    ("name", "frames", "options"),
    [
        ("opensora_text_to_video", 17, ""),
        ("opensora_image_to_video", 40, "--camera pan_right:12+zoom_in:0.2 --image {picture} --clip-frames 34"),
        ("opensora_with_your_own_lora", 17, "--camera orbit_left --image {picture} --no-guide --lora {lora}"),
        ("opensora_guide_from_text", 17, "--camera dolly_in"),
    ],
)
def test_open_sora_equals_the_command_line(server, command_line, name, frames, options):
    graph, models = without(small_graph(name, frames), "SlopingGeometry"), server.base / "models"
    for node in graph.values():
        node["inputs"] |= {"clip_frames": 34} if node["class_type"] == "CCMDiTSampler" else {}
    files = {"picture": server.base / "input/ccmdit_coffee.png", "lora": models / "loras/your_ccmdit_lora.safetensors"}
    made = command_line(
        *(word.format(**files) for word in f"{options} --size 96x64 --steps 4 --frames {frames}".split()),
        *("--prompt", inputs_of(graph, "CCMDiTPrompt")["text"], "--text-encoder", models / "text_encoders/small_t5"),
        *("--model", models / "diffusion_models/OpenSora-STDiT-v3.safetensors"),
        *("--vae", models / "vae/OpenSora-VAE-v1.2.safetensors"),
    )
    assert_same(server.images(graph, inputs_of(graph, "CreateVideo")["images"]), made)
