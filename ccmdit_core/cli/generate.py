"""`ccmdit generate`."""

from dataclasses import dataclass, replace
from pathlib import Path

from torch import Tensor
from tqdm import tqdm

from .. import bundled
from ..camera.trajectory import MAX_FRAMES, Trajectory
from ..chain import encode_pictures
from ..chunks import clip_spans
from ..errors import InputError
from ..media import read_picture
from ..models.checkpoints import read_dit
from ..models.stdit import DitConfig, STDiT
from ..pictures import to_bytes
from ..pipeline import Pipeline
from ..precision import DTYPES
from ..prompt import DEFAULT_AESTHETIC, check_text, clean, refuse_unless_read, with_scores
from ..references import Placement, parse_strategy
from ..sampler import DEFAULT_CAMERA_GUIDANCE, DEFAULT_STEPS, DEFAULT_TEXT_GUIDANCE, Prompt
from ..shot import Shot, choose_shot
from ..t5 import DEFAULT_ENCODER, TextEncoder
from ..video import write_video
from ..warp.guide import Guide
from . import options
from .camera import ShotOptions


@dataclass(kw_only=True)
class Generate(ShotOptions):
    """Make a video that follows a camera. The defaults are the demonstration model and its picture."""

    output: Path
    """The MP4 to write."""
    camera: str | None = None
    """Presets (orbit_left, or 'pan_right:20+dolly_in') or a camera file. Without it, the model chooses."""
    image: Path | None = None
    """The first frame, centre-cropped to the video's shape."""
    no_image: bool = False
    """Let the demonstration model start from nothing."""
    prompt: str | None = None
    """What the video shows. The demonstration model reads no text."""
    size: str | None = None
    """WIDTHxHEIGHT. The default is the model's size nearest to the picture's shape."""
    seed: int = 0
    """Picks the noise."""
    steps: int = DEFAULT_STEPS
    """Denoising steps for each clip."""
    fast: bool = False
    """Run the model on under half of the steps and forecast the rest, for nearly the same video."""
    model: Path | None = None
    """OpenSora-STDiT-v3's model.safetensors."""
    vae: Path | None = None
    """OpenSora-VAE-v1.2's model.safetensors."""
    lora: Path | None = None
    """A CCM-DiT LoRA for that model."""
    lora_strength: float = 1.0
    """1 is as trained; 0 is the base model."""
    no_guide: bool = False
    """Leave the LoRA alone in control, with no warp of the picture."""
    guide_start: float | None = None
    """The noise level, up to 1, at which sampling starts from the warped picture."""
    guide_release: float | None = None
    """The noise level at which the guide lets go."""
    text_guidance: float = DEFAULT_TEXT_GUIDANCE
    """How hard to press the prompt."""
    camera_guidance: float = DEFAULT_CAMERA_GUIDANCE
    """Above 1 presses the camera move harder, for one more model pass a step."""
    text_encoder: str = DEFAULT_ENCODER
    """T5, as a folder or a name on Hugging Face."""
    aesthetic_score: float = DEFAULT_AESTHETIC
    """Appended to the prompt. 0 leaves it unsaid."""
    motion_score: float = 0.0
    """Appended to the prompt. 0 leaves it unsaid."""
    clip_frames: int | None = None
    """A longer video is chained from clips of this length. The default is the model's: 102 for Open-Sora."""
    references: tuple[Path, ...] = ()
    """More pictures for --mask-strategy, numbered after --image."""
    mask_strategy: str | None = None
    """Where reference pictures go, in Open-Sora's notation. The default holds --image as the first frame."""
    device: str = "auto"
    """auto, cpu, cuda or cuda:N."""
    dtype: options.DtypeName = "auto"
    """auto is the fastest that the device has."""

    def run(self) -> None:
        self._check_options()
        model, device = self.model or bundled.MODEL, options.choose_device(self.device)
        lora = self.lora or (None if self.model else bundled.LORA)
        config, picture = read_dit(model)[0], self._picture()
        shot, trajectory = self._shot(config, picture)
        clip_frames = self.clip_frames or config.clip_frames
        options.tell(shot.check(config, clip_frames))
        pictures = [*([] if picture is None else [picture]), *map(read_picture, self.references)]
        placements, guide = self._placements(len(pictures)), self._guide(picture, trajectory)
        if trajectory is not None and lora is None and self.no_guide:
            raise InputError("The camera would be ignored: give a CCM-DiT LoRA with --lora, or drop --no-guide.")
        if self.depth is not None and picture is None:
            raise InputError("--depth belongs to a picture; give that with --image.")
        if self.prompt is not None:
            refuse_unless_read(config)

        vae, dtype = self.vae or bundled.CODEC, DTYPES.get(self.dtype)
        pipeline = Pipeline.load(model, vae, lora, self.lora_strength, device, dtype)
        prompt = self._prompt(pipeline.dit)
        if trajectory is not None and pipeline.lora is not None:
            options.tell(pipeline.lora.notes(trajectory, self.lora_strength, clip_frames))
        if trajectory is not None and lora is None and picture is None:  # the guide needs a picture, so make one
            still = pipeline.sample(replace(shot, frames=1), prompt=prompt, seed=self.seed, steps=self.steps)
            picture = next(pipeline.frames(still, 1))[:, 0]
            pictures, placements = [*pictures, picture], [*placements, Placement(reference=len(pictures))]
            guide = self._guide(picture, trajectory)
        with tqdm(total=self.steps * len(list(clip_spans(shot.frames, clip_frames))), leave=False, disable=None) as bar:
            latent = pipeline.sample(
                shot,
                trajectory,
                [encode_pictures(reference, shot, pipeline.coder) for reference in pictures],
                placements,
                prompt,
                guide,
                seed=self.seed,
                steps=self.steps,
                camera_guidance=self.camera_guidance,
                clip_frames=clip_frames,
                fast=self.fast,
                on_step=bar.update,
            )
        chunks = (to_bytes(chunk[0]).numpy() for chunk in pipeline.frames(latent, shot.frames))
        write_video(self.output, (frame for chunk in chunks for frame in chunk), shot.fps)
        print(f"Wrote {self.output}" + ("" if self.model else " with the demonstration model"))

    def _check_options(self) -> None:
        options.check_video_output(self.output)
        options.check_range("clip-frames", self.clip_frames, 1, MAX_FRAMES)
        options.check_range("steps", self.steps, 1, 1000)
        options.check_range("guide-start", self.guide_start, 0, 1)
        options.check_range("guide-release", self.guide_release, 0, self.guide_start or 1)
        options.check_range("seed", self.seed, 0, 2**64 - 1)
        options.check_range("lora-strength", self.lora_strength, 0, 2)
        options.check_range("text-guidance", self.text_guidance, 0, 30)
        options.check_range("camera-guidance", self.camera_guidance, 0, 10)

    def _picture(self) -> Tensor | None:
        path = self.image or (None if self.model or self.no_image else bundled.PICTURE)
        return None if path is None else read_picture(path)

    def _shot(self, config: DitConfig, picture: Tensor | None) -> tuple[Shot, Trajectory | None]:
        camera = None if self.camera is None else self.read_camera(self.camera)
        shot = choose_shot(config, None, picture, 0, 0, *self.length_and_rate(camera))
        if self.size is not None:
            width, height = options.parse_size(self.size)
            shot = replace(shot, width=width, height=height)
        if camera is None:
            return shot, None
        if picture is not None and isinstance(camera, Trajectory):  # the file's lens is the picture's
            camera = camera.cropped_to(picture.shape[2], picture.shape[1])
        return shot, camera.trajectory(shot.width, shot.height, shot.frames, shot.fps)

    def _guide(self, picture: Tensor | None, trajectory: Trajectory | None) -> Guide | None:
        if self.no_guide or picture is None or trajectory is None:
            return None
        scene = self.scene(picture[0], trajectory)
        options.tell(scene.notes())
        return Guide(scene, start=self.guide_start, release=self.guide_release)

    def _placements(self, pictures: int) -> list[Placement]:
        if self.mask_strategy is not None:
            return parse_strategy(self.mask_strategy)
        if self.references:
            raise InputError("--references needs --mask-strategy to say where the pictures go.")
        return [Placement()] * pictures

    def _prompt(self, dit: STDiT) -> Prompt | None:
        if self.prompt is None:
            return None
        text = clean(with_scores(self.prompt, self.aesthetic_score or None, self.motion_score or None))
        embeddings = TextEncoder(self.text_encoder, dit.like.device, dit.like.dtype)(text)
        check_text(embeddings, None, dit.config)
        return Prompt(embeddings, guidance=self.text_guidance)
