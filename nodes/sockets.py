"""The pack's own socket types. Everything else travels on ComfyUI's."""

from comfy_api.latest import io

TrajectorySocket = io.Custom("CCMDIT_TRAJECTORY")
FieldSocket = io.Custom("CCMDIT_MOTION_FIELD")
MotionLatentSocket = io.Custom("CCMDIT_MOTION_LATENT")
MotionVaeSocket = io.Custom("CCMDIT_MOTION_VAE")
SceneSocket = io.Custom("CCMDIT_SCENE")


def depth_input() -> io.Input:
    return io.MultiType.Input(
        "depth",
        [io.Image, io.Mask, io.Custom("MOGE_GEOMETRY"), io.Custom("DA3_GEOMETRY")],
        optional=True,
        tooltip="A depth picture, or geometry from MoGe or Depth Anything 3. Turns and zooms need none.",
    )
