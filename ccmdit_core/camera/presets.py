"""Named moves. Each is a direction in the rig's channels, so moves combine by adding."""

from dataclasses import dataclass

DEGREES, DISTANCES, MAGNIFICATION = "degrees", "subject distances", "magnification"


@dataclass(frozen=True)
class Preset:
    amount: float  # the default
    unit: str
    channels: dict[str, float]  # change of each channel per unit of amount


def _both_ways(negative: str, positive: str, amount: float, unit: str, **channels: float) -> dict[str, Preset]:
    reverse = {name: -rate for name, rate in channels.items()}
    return {negative: Preset(amount, unit, reverse), positive: Preset(amount, unit, channels)}


PRESETS: dict[str, Preset] = {
    "static": Preset(0, DEGREES, {}),
    **_both_ways("pan_left", "pan_right", 15, DEGREES, pan=1),
    **_both_ways("tilt_down", "tilt_up", 10, DEGREES, tilt=1),
    **_both_ways("roll_left", "roll_right", 15, DEGREES, roll=1),
    **_both_ways("truck_left", "truck_right", 0.2, DISTANCES, x=1),
    **_both_ways("pedestal_up", "pedestal_down", 0.15, DISTANCES, y=1),
    **_both_ways("dolly_out", "dolly_in", 0.25, DISTANCES, z=1),
    **_both_ways("zoom_out", "zoom_in", 0.25, MAGNIFICATION, zoom=1),
    **_both_ways("orbit_left", "orbit_right", 20, DEGREES, orbit=1),
    **_both_ways("orbit_down", "orbit_up", 12, DEGREES, elevation=1),
}
