"""Nodes that load a model, a VAE or a LoRA."""

from typing import Any

from comfy_api.latest import io

from ..ccmdit_core import bundled
from .bridge.folders import model_choices, model_path
from .bridge.lora import apply_lora
from .bridge.model import PRECISIONS, load_model
from .bridge.vae import HostVae
from .sockets import MotionVaeSocket

CATEGORY = "CCM-DiT/loaders"


class LoadModel(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTLoadModel",
            display_name="Load Open-Sora Model",
            category=CATEGORY,
            description="Loads Open-Sora 1.2, or the small demonstration model that comes with the pack.",
            inputs=[
                io.Combo.Input(
                    "file", model_choices("diffusion_models"), tooltip="OpenSora-STDiT-v3, in models/diffusion_models."
                ),
                io.Combo.Input(
                    "precision",
                    ["auto", *PRECISIONS],
                    tooltip="auto is the fastest that your hardware has. fp8 halves the memory for weights.",
                ),
            ],
            outputs=[io.Model.Output()],
        )

    @classmethod
    def execute(cls, file: str, precision: str) -> io.NodeOutput:
        return io.NodeOutput(load_model(model_path("diffusion_models", file, bundled.MODEL), precision))


class LoadVae(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTLoadVAE",
            display_name="Load Open-Sora VAE",
            category=CATEGORY,
            description="Loads Open-Sora 1.2's video VAE, or the demonstration model's codec.",
            inputs=[io.Combo.Input("file", model_choices("vae"), tooltip="OpenSora-VAE-v1.2, in models/vae.")],
            outputs=[io.Vae.Output()],
        )

    @classmethod
    def execute(cls, file: str) -> io.NodeOutput:
        return io.NodeOutput(HostVae(model_path("vae", file, bundled.CODEC)))


class LoadLora(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTLoadLoRA",
            display_name="Load CCM-DiT LoRA",
            category=CATEGORY,
            description="Lets a model follow a motion latent. Only the demonstration model's LoRA has been trained.",
            inputs=[
                io.Model.Input("model", tooltip="The model that the LoRA was trained on."),
                io.Combo.Input("file", model_choices("loras"), tooltip="A CCM-DiT LoRA, in models/loras."),
                io.Float.Input(
                    "strength",
                    default=1.0,
                    min=0.0,
                    max=2.0,
                    step=0.05,
                    tooltip="1 is as trained; 0 is the base model.",
                ),
            ],
            outputs=[io.Model.Output(), MotionVaeSocket.Output(display_name="motion_vae")],
        )

    @classmethod
    def execute(cls, model: Any, file: str, strength: float) -> io.NodeOutput:
        model, lora = apply_lora(model, model_path("loras", file, bundled.LORA), strength)
        return io.NodeOutput(model, lora.motion_vae)
