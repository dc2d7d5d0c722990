"""A real ComfyUI server on loopback, with the pack installed as a user would install it."""

import json
import os
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import numpy as np

ROOT = Path(__file__).parents[2]
COMFYUI = Path(os.environ.get("COMFYUI_DIR", ROOT / ".host/comfyui"))
PACK_NAME = "ComfyUI-CCM-DiT"


class Server:
    def __init__(self, base, port):
        self.base, self.url = base, f"http://127.0.0.1:{port}"

    def request(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, {"Content-Type": "application/json"})
        try:
            with urllib.request.urlopen(request, timeout=120) as response:
                return json.loads(response.read() or "null")
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def queue(self, graph):
        answer = self.request("/prompt", {"prompt": graph})
        assert not answer["node_errors"], answer
        return answer["prompt_id"]

    def wait(self, job):
        for _ in range(6000):
            if history := self.request(f"/history/{job}"):
                return history[job]
            time.sleep(0.05)
        raise TimeoutError(job)

    def run(self, graph):
        """Each node's output for the interface."""
        history = self.wait(self.queue(graph))
        assert history["status"]["status_str"] == "success", _error(history)
        return history["outputs"]

    def refusal(self, graph):
        history = self.wait(self.queue(graph))
        assert history["status"]["status_str"] == "error"
        return _error(history)["exception_message"]

    def images(self, graph, link):
        name = f"kept{time.monotonic_ns()}"
        self.run(graph | {"keep": {"class_type": "KeepImages", "inputs": {"images": link, "name": name}}})
        return np.load(self.base / f"output/{name}.npy")


def _error(history):
    details = history["status"]["messages"][-1][1]
    return {key: details.get(key) for key in ("node_type", "exception_message", "traceback")}


@contextmanager
def serving(base, *more, name=PACK_NAME):
    for folder in ("custom_nodes", "user", "input", "output"):
        (base / folder).mkdir(exist_ok=True)
    (base / "custom_nodes" / name).symlink_to(ROOT)
    (base / "custom_nodes/small_pack").symlink_to(ROOT / "tests/support/small_pack")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        server = Server(base, port := probe.getsockname()[1])
    options = f"--cpu --listen 127.0.0.1 --port {port} --disable-api-nodes --preview-method latent2rgb".split()
    folders = ["--base-directory", base, "--database-url", f"sqlite:///{base}/user/comfyui.db"]
    with open(base / "server.log", "w") as log:
        process = subprocess.Popen(
            [sys.executable, COMFYUI / "main.py", *options, *folders, *more], stdout=log, stderr=log
        )
    try:
        for _ in range(900):
            assert process.poll() is None, (base / "server.log").read_text()
            try:
                server.request("/system_stats")
                break
            except urllib.error.URLError:
                time.sleep(0.2)
        yield server
    finally:
        process.kill()
        process.wait()
