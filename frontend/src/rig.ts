// From a path to cameras. This mirrors ccmdit_core/camera/rig.py, which explains the rig.
import { Euler, Quaternion, Vector3 } from "three";
import { clamp, EASINGS, evenly, interpolate, smooth, throughKeys } from "./curves";
import { CHANNELS, type Channel, focalFromFov, type Path, type Presets, REST, type Values } from "./path";

export const RADIANS = Math.PI / 180;
const SAMPLES = evenly(513);
const LOOK_AHEAD = 0.04;
const TURN_IN = 0.2;
const SHAKE_WAVES = [
  [0.37, 1],
  [0.83, 0.6],
  [1.9, 0.3],
  [4.3, 0.12],
];
const SHAKE_REACH: [Channel, number][] = [
  ["x", 0.004],
  ["y", 0.004],
  ["pan", 0.6],
  ["tilt", 0.6],
  ["roll", 0.4],
];
const NOTHING: Values = { ...REST, zoom: 0 };

/** OpenCV axes: x right, y down, z forward. The focal length is a fraction of the long side. */
export interface Camera {
  position: Vector3;
  rotation: Quaternion;
  focal: number;
}

const turn = (pan: number, tilt: number, roll: number) =>
  new Quaternion().setFromEuler(new Euler(tilt * RADIANS, pan * RADIANS, roll * RADIANS, "YXZ"));
export const swing = (values: Values) => turn(-values.orbit, -values.elevation, 0);
export const forward = (rotation: Quaternion) => new Vector3(0, 0, 1).applyQuaternion(rotation);

export function bearing({ x, y, z }: Vector3): [number, number] {
  return [Math.atan2(x, z) / RADIANS, Math.atan2(-y, Math.hypot(x, z)) / RADIANS];
}

export function progress(states: number[][]): number[] {
  const lengths = [0];
  for (let i = 1; i < states.length; i++) {
    lengths.push(lengths[i - 1] + Math.hypot(...states[i].map((value, axis) => value - states[i - 1][axis])) + 1e-7);
  }
  return lengths.map((length) => length / lengths[lengths.length - 1]);
}

export class Rig {
  readonly subject: Vector3;
  readonly keyed: (time: number) => Values;
  private readonly additions: ((time: number, values: Values) => void)[] = [];
  private readonly pace?: number[];
  private readonly track?: { progress: number[]; axes: number[][] };

  constructor(
    private readonly path: Path,
    presets: Presets,
  ) {
    const focal = focalFromFov(path.fov);
    this.subject = new Vector3(path.subject[0] / focal, path.subject[1] / focal, 1).applyQuaternion(this.head(REST));
    this.keyed = throughKeys(path.keys);
    for (const move of path.moves.toSorted((a, b) => a.start - b.start)) {
      const [preset, atStart] = [presets[move.preset], this.channels(move.start)];
      const amount = move.amount ?? preset.amount;
      const [change, detour] = [preset.change, preset.detour].map((rates) => this.facing(atStart, rates));
      this.additions.push((time, values) => {
        const done = EASINGS[move.easing ?? preset.easing](clamp((time - move.start) / (move.end - move.start), 0, 1));
        const away = Math.sin(Math.PI * done);
        for (const name of CHANNELS) values[name] += amount * (done * change[name] + away * detour[name]);
      });
    }
    if (!path.constant_speed && path.aim !== "path") return;
    const samples = SAMPLES.map((time) => this.channels(time));
    const places = samples.map((values) => this.position(values).toArray());
    this.track = { progress: progress(places), axes: [0, 1, 2].map((axis) => places.map((place) => place[axis])) };
    if (path.constant_speed) {
      this.pace = progress(
        samples.map((v, i) => [...places[i], v.pan * RADIANS, v.tilt * RADIANS, v.roll * RADIANS, v.zoom]),
      );
    }
  }

  /** The keys' time at a share of the video. The two differ only at constant speed. */
  pathTime(share: number): number {
    return this.pace ? interpolate(share, this.pace, SAMPLES) : share;
  }

  videoTime(time: number): number {
    return this.pace ? interpolate(time, SAMPLES, this.pace) : time;
  }

  channels(time: number): Values {
    const values = this.keyed(time);
    for (const add of this.additions) add(time, values);
    return values;
  }

  /** With `seconds`, the shake is included. */
  camera(time: number, seconds?: number): Camera {
    const values = this.channels(time);
    this.aim(time, values);
    if (seconds !== undefined && this.path.shake.amount) this.shake(seconds, values);
    const focal = focalFromFov(this.path.fov) * values.zoom;
    return { position: this.position(values), rotation: swing(values).multiply(this.head(values)), focal };
  }

  cameras(frames: number, fps: number): Camera[] {
    return evenly(frames).map((share, frame) => this.camera(this.pathTime(share), frame / fps));
  }

  private head(values: Values): Quaternion {
    return turn(values.pan, values.tilt - this.path.horizon, values.roll);
  }

  private position(values: Values): Vector3 {
    return new Vector3(values.x, values.y, values.z).sub(this.subject).applyQuaternion(swing(values)).add(this.subject);
  }

  private facing(atStart: Values, rates: Partial<Values>): Values {
    const change = { ...NOTHING, ...rates };
    const sideways = new Vector3(change.x, change.y, 0).applyQuaternion(turn(atStart.pan, 0, 0));
    const { x, y, z } = sideways.addScaledVector(forward(this.head(atStart)), change.z);
    return { ...change, x, y, z };
  }

  private aim(time: number, values: Values): void {
    if (this.path.aim === "free") return;
    let [rest, wanted] = [this.subject, this.subject.clone().sub(values)];
    if (this.path.aim === "path" && this.track) {
      const { progress, axes } = this.track;
      const along = interpolate(time, SAMPLES, progress);
      const step = axes.map(
        (axis) => interpolate(along + LOOK_AHEAD, progress, axis) - interpolate(along - LOOK_AHEAD, progress, axis),
      );
      const heading = new Vector3(...step).applyQuaternion(swing(values).invert());
      const turned = smooth(Math.min(time / TURN_IN, 1));
      rest = forward(this.head(REST));
      wanted = heading.multiplyScalar(turned / (heading.length() + 1e-6)).addScaledVector(rest, 1 - turned + 1e-6);
    }
    const [to, from] = [bearing(wanted), bearing(rest)];
    values.pan += to[0] - from[0];
    values.tilt += to[1] - from[1];
  }

  private shake(seconds: number, values: Values): void {
    let state = this.path.shake.seed + 12_345;
    for (const [name, reach] of SHAKE_REACH) {
      for (const [hertz, height] of SHAKE_WAVES) {
        state = (state * 48_271) % 2_147_483_647;
        const phase = (2 * Math.PI * (state % 1009)) / 1009;
        const rate = 2 * Math.PI * hertz * (0.75 + (state % 997) / 1994);
        values[name] += this.path.shake.amount * reach * height * (Math.sin(rate * seconds + phase) - Math.sin(phase));
      }
    }
  }
}
