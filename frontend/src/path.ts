// The saved document, as ccmdit_core/camera/path.py defines it.

export const CHANNELS = ["x", "y", "z", "orbit", "elevation", "pan", "tilt", "roll", "zoom"] as const;
export type Channel = (typeof CHANNELS)[number];
export type Values = Record<Channel, number>;
export type Easing = "linear" | "smooth" | "ease_in" | "ease_out" | "whip";
export type Key = Values & { time: number; easing: Easing };

export interface Move {
  preset: string;
  amount: number | null;
  start: number;
  end: number;
  easing: Easing | null;
}

export interface Path {
  version: number;
  fov: number;
  keys: Key[];
  moves: Move[];
  aim: "free" | "subject" | "path";
  subject: [number, number];
  horizon: number;
  depth_amount: number;
  constant_speed: boolean;
  shake: { amount: number; seed: number };
}

export interface Preset {
  amount: number;
  unit: string;
  change: Partial<Values>;
  detour: Partial<Values>;
  easing: Easing;
}

export type Presets = Record<string, Preset>;

export interface Format {
  width: number;
  height: number;
  frames: number;
  fps: number;
}

export const REST: Values = { x: 0, y: 0, z: 0, orbit: 0, elevation: 0, pan: 0, tilt: 0, roll: 0, zoom: 1 };
const GATE_MILLIMETRES = 36;

export const keyAt = (time: number, values: Partial<Values> = {}): Key => ({
  ...REST,
  ...values,
  time,
  easing: "linear",
});
export const focalFromFov = (degrees: number) => 0.5 / Math.tan((degrees * Math.PI) / 360);
export const millimetresFromFov = (degrees: number) => GATE_MILLIMETRES * focalFromFov(degrees);
export const fovFromMillimetres = (millimetres: number) =>
  (Math.atan(GATE_MILLIMETRES / 2 / millimetres) * 360) / Math.PI;

/** Drops the digits that no pointer can mean, so that the saved text stays short. */
export const tidy = (value: number) => Number(value.toFixed(5));

/** Channels at rest are left out. */
export function serialise(path: Path): string {
  const isDefault = (name: string, value: unknown) => value === null || REST[name as Channel] === value;
  return JSON.stringify(path, (name, value) => (isDefault(name, value) ? undefined : value));
}
