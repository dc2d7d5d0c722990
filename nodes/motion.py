"""Nodes for Sparse Motion Encoding."""

import torch
from comfy_api.latest import io

from ..ccmdit_core.arrows import arrow_pictures
from ..ccmdit_core.camera.trajectory import Trajectory
from ..ccmdit_core.models.motion_vae import MotionVae
from ..ccmdit_core.motion import FieldRecipe, MotionField, motion_field
from .sockets import FieldSocket, MotionLatentSocket, MotionVaeSocket, TrajectorySocket

CATEGORY = "CCM-DiT/motion"


class MotionFieldNode(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTMotionField",
            display_name="Sparse Plücker Motion Field",
            category=CATEGORY,
            description="Describes the camera's move by how a grid of rays changes from each frame to the next.",
            inputs=[
                TrajectorySocket.Input("trajectory", tooltip="The camera move."),
                io.Int.Input(
                    "stride",
                    default=FieldRecipe().stride,
                    min=4,
                    max=320,
                    tooltip="The grid's spacing, in pixels of a picture 640 wide. Use the LoRA's: 40 as a rule.",
                ),
            ],
            outputs=[
                FieldSocket.Output(display_name="field"),
                io.Image.Output(display_name="rgb", tooltip="Travel on the left, turn and zoom on the right."),
                io.Image.Output(display_name="arrows", tooltip="How the picture moves in each frame."),
            ],
        )

    @classmethod
    def execute(cls, trajectory: Trajectory, stride: int) -> io.NodeOutput:
        field = motion_field(trajectory, FieldRecipe(stride=stride))
        return io.NodeOutput(field, field.rgb_frames().clamp(0, 1), torch.from_numpy(arrow_pictures(field)) / 255)


class MotionVaeEncode(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTMotionEncode",
            display_name="Motion VAE Encode",
            category=CATEGORY,
            description="Compresses a motion field to line up with the video's latent: 17 frames to 5.",
            inputs=[
                FieldSocket.Input("field", tooltip="From Sparse Plücker Motion Field."),
                MotionVaeSocket.Input("motion_vae", tooltip="From Load CCM-DiT LoRA."),
            ],
            outputs=[MotionLatentSocket.Output(display_name="motion")],
        )

    @classmethod
    def execute(cls, field: MotionField, motion_vae: MotionVae) -> io.NodeOutput:
        return io.NodeOutput(motion_vae.encode_field(field))
