import os
import re
import socket
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file
from torch.testing import assert_close

from ccmdit_core import bundled, cli
from ccmdit_core.errors import InputError
from ccmdit_core.models.stdit import STDiT
from ccmdit_core.pipeline import Pipeline
from ccmdit_core.training.recipe import Recipe
from ccmdit_core.training.run import Run
from support import small_files
from support.footage import read_frames
from support.server import ROOT
from support.training import TINY, curve, tiny, train_apart

pytestmark = pytest.mark.training
LORA = "ccmdit_lora.safetensors"


def trained(recipe, folder, cache=None):
    Run(recipe, folder, cache).train()
    return load_file(folder / LORA)


def test_a_model_from_nothing_learns_validates_and_loads(base, tmp_path):
    dit = {"width": 32, "heads": 2, "depth": 1, "mlp_width": 32, "channels": 8, "out_channels": 10, "text_width": 0}
    dit |= {"predicts": "clean", "schedule_shift": 5}
    stage = {"steps": 60, "batch": 4, "optimiser": "muon"}
    recipe = tiny(
        base,
        tmp_path,
        model=None,
        vae=None,
        scratch={"dit": dit, "codec_clips": 8, "stage": stage | {"rate": 1e-2}},
        motion_stage=stage | {"rate": 2e-3},
        clips={"count": 4, "held_out": 1, "sizes": [[64, 32]]},
        dropout={"picture": 0, "camera": 0},
        validation={"every": 30, "steps": 2},
    )
    Run(recipe, tmp_path).train()
    for name in ("motion", "base"):
        losses = curve(tmp_path, name)
        assert len(losses) == 60
        assert sum(losses[-15:]) < 0.8 * sum(losses[:15])
    assert len(curve(tmp_path, "base", "validation/followed")) == 2
    assert read_frames(tmp_path / "validation/lora/step_0000006_clip_0.mp4").shape == (17, 32, 64, 3)
    pipeline = Pipeline.load(*(tmp_path / f"ccmdit_{part}.safetensors" for part in ("model", "codec", "lora")))
    assert all(update.any() for update in pipeline.lora.updates.values())


@pytest.mark.parametrize("precision", ["fp32", "bf16", "fp16"])
def test_on_a_frozen_open_sora_the_loss_falls_and_the_base_keeps_its_bits(base, tmp_path, precision):
    stage, clips = {"steps": 40, "batch": 4, "rate": 1e-2}, {"count": 2, "held_out": 0, "sizes": [[32, 16]]}
    recipe = tiny(base, tmp_path, precision=precision, lora_stage=stage, clips=clips)
    after = {k.replace(".base_layer", ""): v for k, v in Run(recipe, tmp_path).train().dit.state_dict().items()}
    assert all(torch.equal(value, after[key]) for key, value in load_file(recipe.model).items())
    losses = curve(tmp_path, "lora")
    assert sum(losses[-10:]) < 0.8 * sum(losses[:10])


def test_a_run_killed_at_any_moment_resumes_to_the_same_weights(base, tmp_path):
    recipe = tiny(base, tmp_path, precision="fp16", clips={"count": 3, "held_out": 0, "sizes": [[32, 16]]})
    assert train_apart(recipe, tmp_path / "whole", killed=False) == 0
    assert train_apart(recipe, tmp_path / "broken", killed=True) > 5
    assert re.search(r"motion\..*checkpoint(.|\n)*lora\..*checkpoint", (tmp_path / "broken/torn").read_text())
    assert_close(*(load_file(tmp_path / run / LORA) for run in ("whole", "broken")), atol=0, rtol=0)
    assert not list((tmp_path / "broken").glob(".*"))


def test_two_processes_match_one_with_the_doubled_batch(base, tmp_path):
    recipe = tiny(base, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = f"-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}".split()
    train = ["-m", "ccmdit_core.cli", "train", tmp_path / "recipe.toml", "--model", recipe.model, "--vae", recipe.vae]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    subprocess.run([sys.executable, *launch, *train, "--output", tmp_path / "two"], env=environment, check=True)
    two = load_file(tmp_path / "two" / LORA)

    def with_stages(**changes):
        stages = {name: getattr(recipe, name).model_copy(update=changes) for name in ("motion_stage", "lora_stage")}
        return trained(recipe.model_copy(update=stages), tmp_path / str(len(list(tmp_path.iterdir()))))

    def distance(other):
        return sum((two[key] - other[key]).square().sum() for key in two) ** 0.5

    doubled, accumulated, single = map(distance, (with_stages(batch=4), with_stages(accumulate=2), with_stages()))
    assert max(doubled, accumulated) < 2e-3 * single


def test_recomputing_activations_and_using_workers_change_nothing(base, tmp_path):
    plain = trained(tiny(base, tmp_path, gradient_checkpointing=False), tmp_path / "plain", tmp_path / "cache")
    Run(tiny(base, tmp_path), tmp_path / "lean", tmp_path / "cache", workers=1).train()
    assert_close(load_file(tmp_path / "lean" / LORA), plain, atol=1e-4, rtol=0)
    assert len(list((tmp_path / "cache").iterdir())) == 1


def test_clips_are_encoded_again_when_a_file_changes_and_only_then(base, tmp_path):
    photos, encoder = tmp_path / "photos", str(base / "models/text_encoders/small_t5")
    (photos / ".thumbnails").mkdir(parents=True)

    def captions_after_writing(name, content):
        (photos / name).write_bytes(content)
        data = [{"kind": "photographs", "folder": photos}]
        run = Run(tiny(base, tmp_path, data=data, text_encoder=encoder), tmp_path / "run")
        run.train()
        return {entry.caption and entry.caption[:9] for entry in run.cache.entries}

    picture = bundled.PICTURE.read_bytes()
    assert captions_after_writing("a.png", picture) == {None}
    assert captions_after_writing("a.txt", b"a red cup") == {"a red cup"}
    assert captions_after_writing("a.txt", b"a big cup") == {"a big cup"}
    assert captions_after_writing(".thumbnails/a.png", picture) == {"a big cup"}
    assert captions_after_writing("b.png", picture) == {"a big cup", None}
    assert len(list(tmp_path.glob("run/cache/*"))) == 4


def test_prompts_reach_the_loss_through_a_real_t5(base, tmp_path):
    torch.manual_seed(0)
    dit = small_files.shaken(STDiT(small_files.SMALL_DIT.model_copy(update={"text_width": 512})))
    save_file(dit.state_dict(), tmp_path / "dit.safetensors")

    def losses(caption, dropout):
        folder = tmp_path / f"{caption[:9]}{dropout}"
        folder.mkdir()
        for name, text in (("a", caption), ("b", "A table")):  # two lengths, so that one is padded
            (folder / f"{name}.png").write_bytes(bundled.PICTURE.read_bytes())
            (folder / f"{name}.txt").write_text(text)
        settings = {"model": tmp_path / "dit.safetensors", "text_encoder": "google-t5/t5-small"}
        data = [{"kind": "photographs", "folder": folder}]
        Run(tiny(base, tmp_path, data=data, dropout={"text": dropout}, **settings), folder).train()
        return curve(folder, "lora")

    cup, dog = "A red cup on a table", "A black dog on a beach"
    assert losses(cup, 0) != pytest.approx(losses(dog, 0), rel=1e-5)
    assert losses(cup, 1) == losses(cup.replace("red", "big"), 1)


def test_a_checkpoint_refuses_other_settings_and_goes_on_to_more_steps(base, tmp_path):
    first = trained(tiny(base, tmp_path), tmp_path)
    with pytest.raises(InputError, match="another lora"):
        trained(tiny(base, tmp_path, lora={"rank": 3}), tmp_path)
    with pytest.raises(InputError, match="no longer finite"):
        trained(tiny(base, tmp_path, lora_stage={"steps": 20, "rate": 1e30}), tmp_path)
    assert_close(trained(tiny(base, tmp_path), tmp_path), first, atol=0, rtol=0)
    trained(tiny(base, tmp_path, lora_stage={"steps": 9, "rate": 1e-2}), tmp_path)
    assert len(curve(tmp_path, "lora")) == 9


@pytest.mark.parametrize("name", ["paper", "16gb"])
def test_the_shipped_recipes_are_valid(name):
    recipe = Recipe.read(ROOT / f"configs/{name}.toml", model="m", vae="v", data=[{"kind": "procedural"}])
    assert (640, 360) in recipe.clips.sizes


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (TINY, "", "give --model and --vae"),
        (TINY.replace("rank", "rnak"), "{files}", "lora.rnak"),
        (TINY.replace("32, 16", "33, 16"), "{files}", "multiple of 8"),
        (TINY + "]", "{files}", "not TOML"),
        (TINY, "{files} --videos nowhere", "nowhere is missing"),
        (TINY, "{files} --captions a.json", "--captions belongs"),
        (TINY, "{files} --videos clips", "nothing to train on.*broken.mp4"),
        (TINY, "{files} --videos .", "its own validation videos"),
    ],
)
def test_the_command_names_what_is_wrong(base, tmp_path, monkeypatch, capsys, text, options, cause):
    monkeypatch.chdir(tmp_path)
    recipe = tiny(base, tmp_path)
    (tmp_path / "recipe.toml").write_text(text)
    (tmp_path / "clips").mkdir()
    (tmp_path / "clips/broken.mp4").write_text("not a video")
    options = options.format(files=f"--model {recipe.model} --vae {recipe.vae}")
    assert cli.main(f"train recipe.toml --output run {options}".split()) == 1
    assert re.search(cause, capsys.readouterr().err)
