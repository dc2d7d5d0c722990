"""The demonstration model and a picture to try it on."""

from pathlib import Path

FOLDER = Path(__file__).parent
MODEL = FOLDER / "demo_model.safetensors"
CODEC = FOLDER / "demo_codec.safetensors"
LORA = FOLDER / "demo_lora.safetensors"
PICTURE = FOLDER / "coffee.png"
