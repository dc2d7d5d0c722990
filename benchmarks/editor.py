"""Script time for each pointer move of a drag, with 50 keys and 240 frames: python -m benchmarks.editor"""

import json
import tempfile
from pathlib import Path

import numpy as np

from tests.support.browser import Page, chromium
from tests.support.server import serving

# Times all that the editor runs: the pointer handler, each animation frame, and each redraw when a rendering arrives.
PROBE = """() => {
    window.spent = [];
    let depth = 0;
    const timed = (work) => (...inputs) => {
        const start = performance.now();
        depth++;
        work(...inputs);
        if (!--depth && spent.length) spent[spent.length - 1] += performance.now() - start;
    };
    const { panel } = document.querySelector(".ccmdit").editor;
    const move = timed(panel.set.canvas.onpointermove);
    panel.set.canvas.onpointermove = (event) => (spent.push(0), move(event));
    for (const part of [panel, ...panel.parts]) part.draw = timed(part.draw.bind(part));
    panel.drawStatus = timed(panel.drawStatus.bind(panel));
}"""


def main() -> None:
    keys = [{"time": t, "x": 0.7 * t, "y": 0.05 * np.sin(20 * t), "z": 0.3 * t * t} for t in np.linspace(0, 1, 50)]
    with tempfile.TemporaryDirectory() as base, serving(Path(base)) as server, chromium() as browser:
        ui = Page(browser, server)
        for picture, constant_speed in ((True, False), (False, False), (False, True)):
            path = {"version": 1, "keys": keys, "constant_speed": constant_speed}
            ui.editor(json.dumps(path), picture=picture, frames=240)
            ui.press("Top")
            ui.page.mouse.move(*(start := ui.in_set(0.7, keys[-1]["y"], 0.3)))
            ui.page.mouse.down()
            ui.page.evaluate(PROBE)
            for step in range(150):
                ui.page.mouse.move(start[0] - step / 2, start[1] + 20 * np.sin(step / 10))
                ui.settle()
            spent = ui.page.evaluate("spent")
            ui.page.mouse.up()
            scene = ("flat picture" if picture else "mesh with depth") + ", constant speed" * constant_speed
            print(f"{scene}: median {np.median(spent):.1f} ms, 90% within {np.quantile(spent, 0.9):.1f} ms")


if __name__ == "__main__":
    main()
