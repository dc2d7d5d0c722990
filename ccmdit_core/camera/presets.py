"""Named moves. Each is a direction in the rig's channels, so moves combine by adding."""

from dataclasses import dataclass, field, replace
from typing import Literal

Easing = Literal["linear", "smooth", "ease_in", "ease_out", "whip"]
DEGREES, DISTANCES, MAGNIFICATION = "degrees", "subject distances", "magnification"


@dataclass(frozen=True)
class Preset:
    amount: float  # the default
    unit: str
    change: dict[str, float]  # of each channel by the end, per unit of amount
    detour: dict[str, float] = field(default_factory=dict)  # greatest half way, and gone by the end
    easing: Easing = "smooth"


def _both_ways(negative: str, positive: str, preset: Preset, *kept: str) -> dict[str, Preset]:
    """The negative move reverses every channel but those `kept`."""
    reverse = {name: rate if name in kept else -rate for name, rate in preset.change.items()}
    return {negative: replace(preset, change=reverse), positive: preset}


PRESETS: dict[str, Preset] = {
    "static": Preset(0, DEGREES, {}),
    **_both_ways("pan_left", "pan_right", Preset(15, DEGREES, {"pan": 1})),
    **_both_ways("tilt_down", "tilt_up", Preset(10, DEGREES, {"tilt": 1})),
    **_both_ways("roll_left", "roll_right", Preset(15, DEGREES, {"roll": 1})),
    **_both_ways("truck_left", "truck_right", Preset(0.2, DISTANCES, {"x": 1})),
    **_both_ways("pedestal_up", "pedestal_down", Preset(0.15, DISTANCES, {"y": 1})),
    **_both_ways("dolly_out", "dolly_in", Preset(0.25, DISTANCES, {"z": 1})),
    **_both_ways("zoom_out", "zoom_in", Preset(0.25, MAGNIFICATION, {"zoom": 1})),
    **_both_ways("orbit_left", "orbit_right", Preset(20, DEGREES, {"orbit": 1})),
    **_both_ways("orbit_down", "orbit_up", Preset(12, DEGREES, {"elevation": 1})),
    **_both_ways("arc_left", "arc_right", Preset(0.3, DISTANCES, {"orbit": 70, "z": 0.6}), "z"),
    **_both_ways("crane_down", "crane_up", Preset(0.25, DISTANCES, {"y": -1, "tilt": -45})),
    **_both_ways("spiral_down", "spiral_up", Preset(45, DEGREES, {"orbit": 1, "y": -0.004, "tilt": -0.2}), "orbit"),
    **_both_ways("corkscrew_out", "corkscrew_in", Preset(0.3, DISTANCES, {"z": 1, "roll": 75})),
    **_both_ways("dolly_zoom_out", "dolly_zoom_in", Preset(0.25, DISTANCES, {"z": 1, "zoom": -1})),
    **_both_ways("whip_pan_left", "whip_pan_right", Preset(45, DEGREES, {"pan": 1}, easing="whip")),
    "fly_through": Preset(0.8, DISTANCES, {"z": 1}, {"x": 0.15, "y": -0.05, "roll": -8}, "linear"),
    "reveal": Preset(0.4, DISTANCES, {"z": -1, "elevation": 30}),
    "glance": Preset(12, DEGREES, {}, {"pan": 1}),
}
