"""The pack's own socket types. Everything else travels on ComfyUI's."""

from comfy_api.latest import io

TrajectorySocket = io.Custom("CCMDIT_TRAJECTORY")
FieldSocket = io.Custom("CCMDIT_MOTION_FIELD")
MotionLatentSocket = io.Custom("CCMDIT_MOTION_LATENT")
MotionVaeSocket = io.Custom("CCMDIT_MOTION_VAE")
