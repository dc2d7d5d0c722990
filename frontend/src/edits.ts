// What an artist can do to a path. Each function changes the path in place.
import { Vector3 } from "three";
import { clamp, EASINGS, evenly, interpolate, throughKeys } from "./curves";
import { CHANNELS, type Channel, type Easing, type Key, keyAt, type Path, tidy, type Values } from "./path";
import { bearing, forward, progress, RADIANS, type Rig, swing } from "./rig";

const MOST_KEYS = 40;
export const KEY_GAP = 0.002;
export const MOST_MOVES = 100;
const isAngle = (name: Channel) => !["x", "y", "z", "zoom"].includes(name);

function tidyKey(time: number, values: Values): Key {
  return keyAt(tidy(time), Object.fromEntries(CHANNELS.map((name) => [name, tidy(values[name])])));
}

/** The fewest keys, added worst first, whose curve stays within `tolerance` subject distances or radians. */
function fitKeys(curve: (time: number) => Values, tolerance: number): Key[] {
  const samples = evenly(101).map((time) => tidyKey(time, curve(time)));
  const errorsOf = (keys: Key[]) => {
    const fitted = throughKeys(keys);
    return samples.map((sample) => {
      const values = fitted(sample.time);
      return Math.hypot(...CHANNELS.map((name) => (values[name] - sample[name]) * (isAngle(name) ? RADIANS : 1)));
    });
  };
  const ends = (Object.keys(EASINGS) as Easing[]).map((easing) => [
    { ...samples[0], easing },
    samples[samples.length - 1],
  ]);
  const keys = ends.find((pair) => Math.max(...errorsOf(pair)) <= tolerance) ?? ends[0];
  while (keys.length < MOST_KEYS) {
    const errors = errorsOf(keys);
    const worst = Math.max(...errors);
    if (worst <= tolerance) break;
    keys.push(samples[errors.indexOf(worst)]);
    keys.sort((a, b) => a.time - b.time);
  }
  return keys;
}

/** Replaces the move with a sketched one. It starts at the picture's camera, wherever the pen went down. */
export function drawPath(path: Path, stroke: Vector3[], snap: number): void {
  const away = stroke.findIndex((point) => point.length() > snap);
  if (away < 0) return;
  const points = [[0, 0, 0], ...stroke.slice(away).map((point) => point.toArray())];
  const along = progress(points);
  const axes = [0, 1, 2].map((axis) => points.map((point) => point[axis]));
  const steadied = (time: number) => {
    const reach = Math.min(0.04, time, 1 - time); // averages out the hand's tremor, but keeps both ends
    const nearby = evenly(9).map((u) => time + reach * (2 * u - 1));
    const [x, y, z] = axes.map(
      (axis) => nearby.reduce((sum, t) => sum + interpolate(t, along, axis), 0) / nearby.length,
    );
    return keyAt(time, { x, y, z });
  };
  path.keys = fitKeys(steadied, 0.025 * Math.max(...points.map((point) => Math.hypot(...point))));
  path.moves = [];
  if (path.aim === "free") path.aim = "subject";
}

export function movesToKeys(path: Path, rig: Rig): void {
  path.keys = fitKeys((time) => rig.channels(time), 0.003);
  path.moves = [];
}

/** Either over the whole shot, or after the moves so far, which are squeezed to make room. */
export function addMove(path: Path, preset: string, after: boolean): void {
  if (path.moves.length >= MOST_MOVES) return;
  const spans = new Set(path.moves.map((move) => move.start)).size;
  const start = after ? tidy(spans / (spans + 1)) : 0;
  for (const move of after ? path.moves : []) Object.assign(move, { start: move.start * start, end: move.end * start });
  path.moves.push({ preset, amount: null, start, end: 1, easing: null });
}

/** Returns the key's index. A key that is already there is kept. */
export function addKey(path: Path, rig: Rig, time: number): number {
  const near = path.keys.findIndex((key) => Math.abs(key.time - time) < KEY_GAP);
  if (near >= 0) return near;
  const index = path.keys.filter((key) => key.time < time).length;
  path.keys.splice(index, 0, tidyKey(time, rig.keyed(time)));
  return index;
}

/** Repeats a key, so that the camera waits there. */
export function holdKey(path: Path, index: number): void {
  const [key, next] = [path.keys[index], path.keys[index + 1]];
  const time = tidy(key.time + ((next ?? path.keys[index - 1]).time - key.time) / 3);
  if (Math.abs(time - key.time) >= KEY_GAP) path.keys.splice(next ? index + 1 : index, 0, { ...key, time });
}

export function retimeKey(path: Path, index: number, time: number): void {
  const [before, after] = [path.keys[index - 1]?.time ?? -KEY_GAP, path.keys[index + 1]?.time ?? 1 + KEY_GAP];
  if (after - before > 2 * KEY_GAP) path.keys[index].time = tidy(clamp(time, before + KEY_GAP, after - KEY_GAP));
}

export function placeKey(key: Key, rig: Rig, position: Vector3): void {
  const step = position.clone().sub(rig.camera(key.time).position);
  step.applyQuaternion(swing(rig.channels(key.time)).invert());
  for (const axis of ["x", "y", "z"] as const) key[axis] = tidy(key[axis] + step[axis]);
}

export function aimKey(key: Key, rig: Rig, target: Vector3): void {
  const [camera, unswing] = [rig.camera(key.time), swing(rig.channels(key.time)).invert()];
  const to = bearing(new Vector3().subVectors(target, camera.position).applyQuaternion(unswing));
  const from = bearing(forward(camera.rotation).applyQuaternion(unswing));
  key.pan = tidy(key.pan + ((to[0] - from[0] + 540) % 360) - 180);
  key.tilt = tidy(key.tilt + to[1] - from[1]);
}
