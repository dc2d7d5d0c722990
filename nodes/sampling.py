"""The sampler, and its counterpart for ComfyUI's own samplers."""

from typing import Any

from comfy_api.latest import io
from torch import Tensor

from ..ccmdit_core.camera.trajectory import MAX_SIDE
from ..ccmdit_core.motion import MotionLatent
from ..ccmdit_core.sampler import DEFAULT_CAMERA_GUIDANCE, DEFAULT_STEPS, DEFAULT_TEXT_GUIDANCE
from ..ccmdit_core.shot import Shot, choose_shot
from .bridge.guide import guide_of
from .bridge.model import dit_config
from .bridge.notes import tell
from .bridge.sampling import Conditioning, Job
from .camera import MAX_LENGTH
from .sockets import MotionLatentSocket

CATEGORY = "CCM-DiT"
_FROM_CAMERA = "0 takes it from the camera, or with no camera from the model."


def _sources() -> list[io.Input]:
    return [
        io.Model.Input("model", tooltip="Open-Sora or the demonstration model; through the LoRA if there is a motion."),
        io.Vae.Input("vae", tooltip="From Load Open-Sora VAE."),
        MotionLatentSocket.Input("motion", optional=True, tooltip="The camera to follow, from Motion VAE Encode."),
        io.Conditioning.Input("prompt", optional=True, tooltip="From Open-Sora Prompt. The demonstration reads none."),
        io.Image.Input(
            "picture", optional=True, tooltip="The first frame, cropped to fit. A batch makes a video each."
        ),
    ]


def _settings() -> list[io.Input]:
    return [
        io.Float.Input(
            "camera_guidance",
            default=DEFAULT_CAMERA_GUIDANCE,
            min=0.0,
            max=10.0,
            step=0.1,
            tooltip="Above 1 presses the camera move harder, for one more model pass a step.",
        ),
        io.Int.Input("width", default=0, min=0, max=MAX_SIDE, step=8, tooltip=f"In pixels. {_FROM_CAMERA}"),
        io.Int.Input("height", default=0, min=0, max=MAX_SIDE, step=8, tooltip=f"In pixels. {_FROM_CAMERA}"),
        io.Int.Input("frames", default=0, min=0, max=MAX_LENGTH, tooltip=f"The video's length. {_FROM_CAMERA}"),
        io.Float.Input("fps", default=0.0, min=0.0, max=240.0, step=0.001, tooltip=f"The rate. {_FROM_CAMERA}"),
    ]


def _job(
    model: Any,
    vae: Any,
    camera_guidance: float,
    clip_frames: int,
    motion: MotionLatent | None = None,
    prompt: Conditioning | None = None,
    picture: Tensor | None = None,
    **asked: Any,
) -> Job:
    config = dit_config(model)
    if motion is None and (guide := guide_of(model)):  # a guide fits itself to any size, so it only gives defaults
        asked = {name: value or getattr(Shot.of(guide.scene.trajectory), name) for name, value in asked.items()}
    shot = choose_shot(config, motion and motion.trajectory, picture, **asked)
    return Job(model, vae, shot, clip_frames or config.clip_frames, motion, prompt, picture, camera_guidance)


class CcmDitSampler(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTSampler",
            display_name="CCM-DiT Sampler",
            category=CATEGORY,
            description="Samples a video of any length, with or without a camera, a prompt and a start picture.",
            inputs=[
                *_sources(),
                io.Int.Input(
                    "seed", default=0, min=0, max=2**64 - 1, control_after_generate=True, tooltip="Picks the noise."
                ),
                io.Int.Input("steps", default=DEFAULT_STEPS, min=1, max=1000, tooltip="Denoising steps for each clip."),
                io.Float.Input(
                    "text_guidance",
                    default=DEFAULT_TEXT_GUIDANCE,
                    min=0.0,
                    max=30.0,
                    step=0.1,
                    tooltip="How hard to press the prompt, if there is one.",
                ),
                *_settings(),
                io.Int.Input(
                    "clip_frames",
                    default=0,
                    min=0,
                    max=408,
                    step=17,
                    tooltip="A longer video is chained from clips of this length. 0 is the model's: 102 for Open-Sora.",
                ),
                io.Boolean.Input(
                    "fast",
                    default=False,
                    tooltip="Runs the model on under half of the steps, for nearly the same video.",
                ),
            ],
            outputs=[io.Latent.Output()],
        )

    @classmethod
    def execute(cls, seed: int, steps: int, text_guidance: float, fast: bool, **inputs: Any) -> io.NodeOutput:
        job = _job(**inputs)
        notes = tell(job.check())
        return io.NodeOutput({"samples": job.sample(seed, steps, text_guidance, fast)}, ui=notes)


class CcmDitConditioning(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTConditioning",
            display_name="CCM-DiT Conditioning",
            category=CATEGORY,
            description="Prepares one clip for KSampler or any other sampler. Use the 'simple' scheduler.",
            inputs=[*_sources(), *_settings()],
            outputs=[
                io.Model.Output(),
                io.Conditioning.Output(display_name="positive"),
                io.Conditioning.Output(display_name="negative"),
                io.Latent.Output(),
            ],
        )

    @classmethod
    def execute(cls, **inputs: Any) -> io.NodeOutput:
        job = _job(clip_frames=MAX_LENGTH, **inputs)
        notes = tell(job.check())
        return io.NodeOutput(*job.single_clip(), ui=notes)
