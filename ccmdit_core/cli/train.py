"""`ccmdit train`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

import tyro
from pydantic import ValidationError

from ..errors import InputError, explain


@dataclass
class Train:
    """Train a demonstration model from nothing, on procedural scenes. Run it again to resume."""

    recipe: tyro.conf.Positional[Path]
    """A TOML file, such as configs/demo.toml."""
    output: Path
    """The folder for checkpoints and the finished files."""
    workers: int = 1
    """Processes that render scenes."""
    compile: bool = False
    """Use torch.compile, which needs a C++ compiler."""

    def run(self) -> None:
        try:
            from ..training.demo import DemoRecipe, train_demo
        except ModuleNotFoundError as error:
            raise InputError(f"Training needs {error.name}: pip install '.[train]' in the pack's folder.") from None
        try:
            recipe = DemoRecipe.model_validate(tomllib.loads(self.recipe.read_text("utf-8-sig", errors="replace")))
        except ValidationError as error:
            raise InputError(f"{self.recipe}: {explain(error)}.") from None
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{self.recipe} is not TOML: {error}.") from None
        train_demo(recipe, self.output, self.workers, self.compile)
        print(f"Wrote the model, its codec and its LoRA to {self.output}")
