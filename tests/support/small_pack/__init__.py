"""A node pack for tests: ComfyUI's own Wan, LTX and T5 classes, at a small size with random weights."""

import json
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import comfy.ldm.lightricks.vae.causal_video_autoencoder as ltx_vae
import comfy.ldm.wan.vae
import comfy.ldm.wan.vae2_2
import comfy.model_patcher
import comfy.ops
import comfy.sd
import comfy.supported_models
import comfy.text_encoders.lt as lt
import comfy.text_encoders.pixart_t5 as pixart
import folder_paths
import numpy as np
import torch
from safetensors.torch import load_file

CPU = torch.device("cpu")
WAN = {"image_model": "wan2.1", "dim": 48, "num_heads": 2, "ffn_dim": 64, "num_layers": 2, "text_dim": 32}
LTX = {"num_layers": 1, "num_attention_heads": 2, "attention_head_dim": 32, "cross_attention_dim": 64}
LTX_AUDIO = {"audio_num_attention_heads": 2, "audio_attention_head_dim": 16, "audio_cross_attention_dim": 32}
FAMILIES = {
    "wan21": ("WAN21_I2V", WAN | {"model_type": "i2v", "in_dim": 36}),
    "wan22": ("WAN21_T2V", WAN | {"model_type": "t2v", "in_dim": 36}),
    "wan22_5b": ("WAN22_T2V", WAN | {"model_type": "t2v", "in_dim": 48, "out_dim": 48}),
    "camera": ("WAN21_Camera", WAN | {"model_type": "camera", "in_dim": 32}),
    "vace": ("WAN21_Vace", WAN | {"model_type": "vace", "in_dim": 16, "vace_layers": 1, "vace_in_dim": 96}),
    "ltxv": ("LTXV", LTX | {"image_model": "ltxv", "caption_channels": 32}),
    "ltx2": ("LTXAV", LTX | LTX_AUDIO | {"image_model": "ltxav", "caption_channels": 16, "connector_num_layers": 0}),
}


def randomised(module):
    generator = torch.Generator().manual_seed(0)
    for name, tensor in module.state_dict().items():
        if tensor.is_floating_point():
            is_gain = "gamma" in name or "std" in name or ("norm" in name and name.endswith("weight"))
            noise = (
                torch.randn(tensor.shape, generator=generator) / (tensor[0].numel() if tensor.ndim > 1 else 100) ** 0.5
            )
            tensor.copy_(is_gain + (0.1 if is_gain else 1) * noise)
    return module


def small_model(family):
    name, sizes = FAMILIES[family]
    config = getattr(comfy.supported_models, name)(sizes)
    config.set_inference_dtype(torch.float32, None)
    model = config.get_model({}, device=CPU)
    randomised(model.diffusion_model)
    return comfy.model_patcher.ModelPatcher(model, CPU, CPU)


def small_vae(family):
    if family.startswith("ltx"):
        blocks = [["compress_all", 1]] * 3 + [["res_x", 1]]
        config = {"dims": 3, "latent_channels": 128, "blocks": blocks, "patch_size": 4, "norm_layer": "pixel_norm"}
        config["latent_log_var"] = "uniform"
        state = randomised(ltx_vae.VideoVAE(config=config)).state_dict()
        return comfy.sd.VAE(state, metadata={"config": json.dumps({"vae": config})})
    is_5b = family == "wan22_5b"
    module, sizes = (comfy.ldm.wan.vae2_2, {"dim": 8, "dec_dim": 8}) if is_5b else (comfy.ldm.wan.vae, {"dim": 8})
    make = partial(module.WanVAE, z_dim=48 if is_5b else 16, temperal_downsample=[False, True, True], **sizes)
    with patch.object(module, "WanVAE", lambda **full_size: make()):
        return comfy.sd.VAE(randomised(make()).state_dict())


def small_t5(family):
    folder = folder_paths.get_folder_paths("text_encoders")[0] + "/small_t5"
    with open(f"{folder}/config.json") as file:
        sizes = {key: value for key, value in json.load(file).items() if key.startswith(("d_", "num_"))}
    target = SimpleNamespace(clip=pixart.pixart_te(), tokenizer=pixart.PixArtTokenizer, params={})
    if family == "ltxv":
        target = SimpleNamespace(clip=lt.ltxv_te(), tokenizer=lt.LTXVT5Tokenizer, params={})
    clip = comfy.sd.CLIP(target, model_options={"t5xxl_model_config": sizes, "dtype": torch.float32})
    clip.load_sd(load_file(f"{folder}/model.safetensors"))
    return clip


def small_uni3c():
    from comfy.ldm.wan.uni3c import WanUni3CControlnet

    sizes = {"conv_out_dim": 48, "dim": 48, "ffn_dim": 48, "num_heads": 2, "num_layers": 1, "mid_channels": 32}
    model = WanUni3CControlnet(**sizes, time_embed_dim=48, out_proj_dim=48, operations=comfy.ops.manual_cast)
    return comfy.model_patcher.ModelPatcher(randomised(model), CPU, CPU)


def sloping_geometry(image):
    depth = torch.linspace(4, 2, image.shape[1])[None, :, None].expand(image.shape[:3])
    return {"image": image, "depth": depth, "mask": depth < 3.9}


def silent_audio():
    return {"samples": torch.zeros(1, 8, 4, 16), "type": "audio"}


def keep(images, name):
    np.save(f"{folder_paths.get_output_directory()}/{name}.npy", images.numpy())
    return ()


def report_cameras(trajectory):
    focals = trajectory.intrinsics[:, 0, 0] / max(trajectory.width, trajectory.height)
    return {"ui": {"poses": trajectory.world_from_camera.tolist(), "focals": focals.tolist()}}


def node(function, returns, **inputs):
    def run(self, **values):
        result = function(**values)
        return result if isinstance(result, tuple) or not returns else (result,)

    types = classmethod(lambda cls: {"required": {name: (kind,) for name, kind in inputs.items()}})
    members = {
        "INPUT_TYPES": types,
        "RETURN_TYPES": returns,
        "FUNCTION": "run",
        "CATEGORY": "tests",
        "OUTPUT_NODE": not returns,
        "run": run,
    }
    return type(function.__name__, (), members)


NODE_CLASS_MAPPINGS = {
    "SmallModel": node(small_model, ("MODEL",), family="STRING"),
    "SmallVae": node(small_vae, ("VAE",), family="STRING"),
    "SmallCheckpoint": node(
        lambda family: (small_model(family), None, small_vae(family)), ("MODEL", "CLIP", "VAE"), family="STRING"
    ),
    "SmallT5": node(small_t5, ("CLIP",), family="STRING"),
    "SmallUni3C": node(small_uni3c, ("MODEL_PATCH",)),
    "SlopingGeometry": node(sloping_geometry, ("MOGE_GEOMETRY",), image="IMAGE"),
    "SilentAudio": node(silent_audio, ("LATENT",)),
    "ReportCameras": node(report_cameras, (), trajectory="CCMDIT_TRAJECTORY"),
    "KeepImages": node(keep, (), images="IMAGE", name="STRING"),
}
