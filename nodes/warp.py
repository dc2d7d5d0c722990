"""Nodes that control the camera with no trained adapter."""

from dataclasses import replace
from typing import Any, get_args

import comfy.model_management
import comfy.utils
from comfy_api.latest import io
from torch import Tensor

from ..ccmdit_core.camera.trajectory import Trajectory
from ..ccmdit_core.errors import InputError
from ..ccmdit_core.warp.guide import Guide
from ..ccmdit_core.warp.scene import Fill, WarpScene
from .bridge.depth import METRIC, RELATIVE, lens_note, to_nearness
from .bridge.guide import apply_guide
from .bridge.notes import tell
from .sockets import SceneSocket, TrajectorySocket, depth_input

CATEGORY = "CCM-DiT/guide"
WHITE_IS_NEW, WHITE_IS_SEEN = "white is new", "white is seen"


class CameraPreview(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTCameraPreview",
            display_name="Camera Preview",
            category=CATEGORY,
            description="Renders a picture along a camera move, with no model. It feeds the guide, VACE and Uni3C.",
            inputs=[
                io.Image.Input("picture", tooltip="What the first camera sees. It is centre-cropped to fit."),
                TrajectorySocket.Input("trajectory", tooltip="The move, with the size and length to render."),
                depth_input(),
                io.Combo.Input(
                    "hole_fill",
                    list(get_args(Fill)),
                    tooltip="What covers the parts that the picture does not show. VACE and Uni3C want grey.",
                ),
                io.Combo.Input(
                    "mask", [WHITE_IS_NEW, WHITE_IS_SEEN], tooltip="VACE wants white where it is to generate."
                ),
                io.Combo.Input(
                    "depth_kind", [RELATIVE, METRIC], tooltip="What a depth picture holds. Geometry is always metric."
                ),
                io.Float.Input(
                    "depth_amount",
                    default=0.0,
                    min=0.0,
                    max=1.0,
                    step=0.05,
                    tooltip="How deep relative depth is; 1 puts black at infinity. 0 uses the editor's setting.",
                ),
                io.Float.Input(
                    "subject_distance",
                    default=0.0,
                    min=0.0,
                    max=1e6,
                    step=0.01,
                    tooltip="In the units of metric depth. 0 reads it from the depth at the subject.",
                ),
            ],
            outputs=[
                io.Image.Output(display_name="frames"),
                io.Mask.Output(display_name="mask"),
                SceneSocket.Output(display_name="scene", tooltip="For the Camera Guide."),
            ],
        )

    @classmethod
    def execute(
        cls,
        picture: Tensor,
        trajectory: Trajectory,
        hole_fill: Fill,
        mask: str,
        depth_kind: str,
        depth_amount: float,
        subject_distance: float,
        depth: Any = None,
    ) -> io.NodeOutput:
        amount, subject = depth_amount or trajectory.depth_amount, trajectory.subject_offset(*picture.shape[2:0:-1])
        nearness = None if depth is None else to_nearness(depth, depth_kind, amount, subject_distance, subject)
        scene, progress = WarpScene(picture[0], nearness, trajectory), comfy.utils.ProgressBar(len(trajectory))
        frames, visible = scene.render(hole_fill, comfy.model_management.get_torch_device(), progress.update)
        batch = f"Only the first of the {len(picture)} pictures is used." if len(picture) > 1 else None
        notes = tell([*scene.notes(), lens_note(depth, picture[0], trajectory), batch])
        return io.NodeOutput(frames, visible if mask == WHITE_IS_SEEN else visible.neg_().add_(1), scene, ui=notes)


class CameraGuide(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        def level(name: str, tooltip: str) -> io.Input:
            tooltip += " It snaps to the sampler's steps. 0 is the model's default."
            return io.Float.Input(name, default=0.0, min=0.0, max=1.0, step=0.005, tooltip=tooltip)

        return io.Schema(
            node_id="CCMDiTCameraGuide",
            display_name="Camera Guide",
            category=CATEGORY,
            description="Makes Open-Sora, Wan or LTX follow the preview's move, with no training and no extra passes.",
            inputs=[
                io.Model.Input("model", tooltip="An image-to-video model."),
                io.Vae.Input("vae", tooltip="That model's VAE."),
                SceneSocket.Input("scene", tooltip="From Camera Preview. It is rendered again at the latent's size."),
                io.Mask.Input(
                    "free", optional=True, tooltip="White on the picture where things may move as they like."
                ),
                io.Float.Input(
                    "strength",
                    default=1.0,
                    min=0.0,
                    max=1.0,
                    step=0.05,
                    tooltip="How firmly to hold. 0 changes nothing.",
                ),
                level("start", "The noise level at which sampling starts from the preview. Lower keeps more of it."),
                level("release", "The noise level at which the model is let go. Lower follows closer, and moves less."),
            ],
            outputs=[io.Model.Output()],
        )

    @classmethod
    def execute(
        cls,
        model: Any,
        vae: Any,
        scene: WarpScene,
        strength: float,
        start: float,
        release: float,
        free: Tensor | None = None,
    ) -> io.NodeOutput:
        if 0 < start < release:
            raise InputError(f"The guide would be released ({release}) before it starts ({start}). Noise levels fall.")
        if free is not None:  # of several masks, whatever any of them frees is free
            scene = replace(scene, free=free.reshape(-1, *free.shape[-2:]).amax(0))
        return io.NodeOutput(apply_guide(model, vae, Guide(scene, strength, start or None, release or None)))
