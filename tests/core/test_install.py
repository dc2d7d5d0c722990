import os
import re
import shutil
import subprocess
import sys
import tomllib

from support.footage import read_frames
from support.server import COMFYUI, ROOT


def test_a_built_wheel_makes_a_video_outside_the_checkout(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT / "ccmdit_core", source / "ccmdit_core", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "requirements.txt", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", source], cwd=tmp_path, check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", site, *tmp_path.glob("*.whl")], check=True)
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONVERBOSE": "1"}
    command = site / "bin/ccmdit", "generate", "--camera", "pan_left", "--frames", "5", "--output", "a.mp4"
    imports = subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True).stderr
    assert str(site / "ccmdit_core/bundled") in imports
    assert read_frames(tmp_path / "a.mp4").shape == (5, 72, 128, 3)


def test_comfyui_already_has_every_requirement_but_opencv_and_none_is_pinned():
    ours, hosts = ((folder / "requirements.txt").read_text().lower() for folder in (ROOT, COMFYUI))
    assert set(ours.split()) - set(re.findall(r"^[\w-]+", hosts, re.MULTILINE)) == {"opencv-python-headless"}


def test_the_registry_is_told_the_same_requirements():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["dependencies"] == (ROOT / "requirements.txt").read_text().split()


def test_each_users_report_names_tests_that_exist():
    reports = tomllib.loads((ROOT / "tests/user_reports.toml").read_text("utf-8"))["reports"]
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "tests").glob("*/test_*.py"))
    assert len(reports) == 28
    assert [name for report in reports for name in report["tests"] if f"def test_{name}(" not in sources] == []
