"""`ccmdit train`."""

from dataclasses import dataclass
from pathlib import Path

import tyro

from . import options
from .clips import ClipOptions


@dataclass(kw_only=True)
class Train(ClipOptions):
    """Train a CCM-DiT LoRA. Run it again to resume. Options that name files or clips replace the recipe's."""

    recipe: tyro.conf.Positional[Path]
    """A TOML file, such as configs/paper.toml."""
    output: Path
    """The folder for checkpoints, curves, validation videos and the finished files."""
    model: Path | None = None
    """OpenSora-STDiT-v3's model.safetensors."""
    vae: Path | None = None
    """OpenSora-VAE-v1.2's model.safetensors."""
    text_encoder: str | None = None
    """T5, as a folder or a name on Hugging Face. It is loaded only if there are captions."""
    cache: Path | None = None
    """The folder for encoded clips, which runs can share. The default is inside the output."""
    workers: int = 0
    """More processes, to read clips while the model works."""
    compile: bool = False
    """Use torch.compile, which needs a C++ compiler."""

    def run(self) -> None:
        options.check_range("workers", self.workers, 0, 256)
        from ..training.recipe import Recipe
        from ..training.run import Run

        changes = {"model": self.model, "vae": self.vae, "text_encoder": self.text_encoder, "data": self.sources()}
        recipe = Recipe.read(self.recipe, **{name: value for name, value in changes.items() if value})
        run = Run(recipe, self.output, self.cache, self.workers, self.compile)
        run.train()
        run.accelerator.print(f"Wrote {run.lora_file}")
        run.accelerator.end_training()
