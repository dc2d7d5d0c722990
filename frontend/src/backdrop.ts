// The artist's picture with its depth, or a stand-in. Nearness follows ccmdit_core/warp/depth.py.
import { clamp } from "./curves";
import { h } from "./dom";
import type { Format, Path } from "./path";

export interface Depth {
  /** Inverse depth from 0 to 1, row by row. */
  values: Float32Array;
  width: number;
  height: number;
  metric: boolean;
}

export interface Backdrop {
  picture: HTMLCanvasElement;
  depth?: Depth;
  standIn?: boolean;
}

const LONG_SIDE = 1024;

export async function loadPicture(url: string): Promise<HTMLCanvasElement> {
  const image = h("img", { src: url });
  await image.decode();
  const scale = Math.min(1, LONG_SIDE / Math.max(image.width, image.height));
  const canvas = h("canvas", { width: Math.ceil(image.width * scale), height: Math.ceil(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Red is the high byte and green the low, which also reads a plain grey picture. */
export async function loadDepth(url: string, metric: boolean): Promise<Depth> {
  const canvas = await loadPicture(url);
  const { data, width, height } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  const levels = Float32Array.from({ length: width * height }, (_, i) => data[4 * i] * 256 + data[4 * i + 1]);
  const lowest = metric ? 0 : levels.reduce((a, b) => Math.min(a, b));
  const range = Math.max(1, levels.reduce((a, b) => Math.max(a, b)) - lowest);
  return { values: levels.map((level) => (level - lowest) / range), width, height, metric };
}

/** The share of the picture's width and height that the video keeps. */
export function cropOf({ picture }: Backdrop, { width, height }: Format): [number, number] {
  const cover = Math.max(width / picture.width, height / picture.height);
  return [width / (cover * picture.width), height / (cover * picture.height)];
}

/** Nearness at a place in the picture, given as fractions. The subject's is 1. */
export function nearnessOf(backdrop: Backdrop, path: Path, format: Format): (u: number, v: number) => number {
  const { depth } = backdrop;
  if (!depth) return () => 1;
  const amount = depth.metric ? 1 : path.depth_amount;
  const cell = (share: number, count: number) => clamp(Math.floor(share * count), 0, count - 1);
  const raw = (u: number, v: number) =>
    Math.max(1e-3, 1 - amount + amount * depth.values[cell(v, depth.height) * depth.width + cell(u, depth.width)]);
  const [crop, long] = [cropOf(backdrop, format), Math.max(format.width, format.height)];
  const [u, v] = [format.width, format.height].map(
    (side, axis) => 0.5 + (path.subject[axis] * long * crop[axis]) / side,
  );
  const window = path.subject.some(Boolean) ? 0.05 : 0.2;
  const around = Array.from({ length: 441 }, (_, i) =>
    raw(u + window * ((i % 21) / 20 - 0.5), v + window * (Math.floor(i / 21) / 20 - 0.5)),
  );
  const subject = around.sort((a, b) => a - b)[220];
  return (u, v) => raw(u, v) / subject;
}

/** A ball on a chequered floor before a wall. */
function traceStandIn(): Backdrop {
  const [side, focal, radius] = [384, 0.87, 0.17];
  const [pixels, values] = [new ImageData(side, side), new Float32Array(side * side)];
  for (let i = 0; i < values.length; i++) {
    const [x, y] = [i % side, Math.floor(i / side)].map((index) => ((index + 0.5) / side - 0.5) / focal);
    const length = x * x + y * y + 1;
    const ball = (1 + radius - Math.sqrt((1 + radius) ** 2 - length * (1 + 2 * radius))) / length;
    const z = Number.isNaN(ball) ? (y > 0 ? Math.min(radius / y, 2.2) : 2.2) : ball;
    const chequer = (Math.floor(x * z * 5) + Math.floor((z < 2.2 ? z : y * z) * 5)) & 1;
    const light = Number.isNaN(ball) ? 0.8 + 0.2 * chequer : 0.65 + (1 + radius - z - x * z - y * z) * 1.3;
    const colour = Number.isNaN(ball) ? (z < 2.2 ? [170, 170, 165] : [120, 150, 185]) : [235, 130, 60];
    pixels.data.set([...colour.map((value) => value * light), 255], 4 * i);
    values[i] = 0.25 / z;
  }
  const picture = h("canvas", { width: side, height: side });
  picture.getContext("2d")?.putImageData(pixels, 0, 0);
  return { picture, depth: { values, width: side, height: side, metric: true }, standIn: true };
}

let traced: Backdrop | undefined;
export const standIn = () => (traced ??= traceStandIn());
