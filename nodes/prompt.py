"""The prompt node."""

from typing import Any

from comfy_api.latest import io

from ..ccmdit_core.prompt import CAMERA_PHRASES, DEFAULT_AESTHETIC, clean, with_scores


class OpenSoraPrompt(io.ComfyNode):
    @classmethod
    def define_schema(cls) -> io.Schema:
        return io.Schema(
            node_id="CCMDiTPrompt",
            display_name="Open-Sora Prompt",
            category="CCM-DiT",
            description="Encodes a prompt in the form that Open-Sora was trained on. It needs no negative prompt.",
            inputs=[
                io.Clip.Input("clip", tooltip="t5xxl from Load CLIP, with type pixart."),
                io.String.Input("text", multiline=True, tooltip="What the video shows. Brackets do not weight words."),
                io.Float.Input(
                    "aesthetic_score",
                    default=DEFAULT_AESTHETIC,
                    min=0.0,
                    max=10.0,
                    step=0.1,
                    tooltip="How polished a look to ask for. 0 leaves it unsaid.",
                ),
                io.Float.Input(
                    "motion_score",
                    default=0.0,
                    min=0.0,
                    max=100.0,
                    step=0.1,
                    tooltip="How much should move; 5 is moderate. 0 leaves it unsaid.",
                ),
                io.Combo.Input(
                    "camera_phrase",
                    ["none", *CAMERA_PHRASES],
                    tooltip="Open-Sora's own hint for the camera. It gives a direction at best, never a path.",
                ),
            ],
            outputs=[io.Conditioning.Output()],
        )

    @classmethod
    def execute(
        cls, clip: Any, text: str, aesthetic_score: float, motion_score: float, camera_phrase: str
    ) -> io.NodeOutput:
        camera = None if camera_phrase == "none" else camera_phrase
        text = clean(with_scores(text, aesthetic_score or None, motion_score or None, camera))
        return io.NodeOutput(clip.encode_from_tokens_scheduled(clip.tokenize(text)))
