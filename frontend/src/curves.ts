// Interpolation, equal to SciPy's PchipInterpolator and NumPy's interp.
import { CHANNELS, type Easing, type Key, REST, type Values } from "./path";

export const smooth = (u: number) => u * u * (3 - 2 * u);

export const EASINGS: Record<Easing, (u: number) => number> = {
  linear: (u) => u,
  smooth,
  ease_in: (u) => u * u,
  ease_out: (u) => u * (2 - u),
  whip: (u) => smooth(smooth(smooth(u))),
};

export const clamp = (value: number, lowest: number, highest: number) => Math.min(Math.max(value, lowest), highest);
export const evenly = (count: number) => Array.from({ length: count }, (_, index) => index / Math.max(1, count - 1));

/** The segment that holds `x`, and how far through it `x` is. */
function locate(x: number, xs: number[]): [number, number] {
  let [low, high] = [0, xs.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (xs[middle] <= x) low = middle;
    else high = middle;
  }
  return [low, clamp((x - xs[low]) / (xs[high] - xs[low]), 0, 1)];
}

export function interpolate(x: number, xs: number[], ys: number[]): number {
  const [index, u] = locate(x, xs);
  return ys[index] + u * (ys[index + 1] - ys[index]);
}

function endSlope(span: number, nextSpan: number, rise: number, nextRise: number): number {
  const slope = ((2 * span + nextSpan) * rise - span * nextRise) / (span + nextSpan);
  if (Math.sign(slope) !== Math.sign(rise)) return 0;
  return Math.sign(rise) !== Math.sign(nextRise) && Math.abs(slope) > 3 * Math.abs(rise) ? 3 * rise : slope;
}

function pchipSlopes(spans: number[], ys: number[]): number[] {
  const rises = spans.map((span, i) => (ys[i + 1] - ys[i]) / span);
  const last = spans.length - 1;
  if (last === 0) return [rises[0], rises[0]];
  return ys.map((_, i) => {
    if (i === 0) return endSlope(spans[0], spans[1], rises[0], rises[1]);
    if (i > last) return endSlope(spans[last], spans[last - 1], rises[last], rises[last - 1]);
    if (rises[i - 1] * rises[i] <= 0) return 0;
    const [before, after] = [2 * spans[i] + spans[i - 1], spans[i] + 2 * spans[i - 1]];
    return (before + after) / (before / rises[i - 1] + after / rises[i]);
  });
}

export function throughKeys(keys: Key[]): (time: number) => Values {
  if (keys.length < 2) return () => ({ ...(keys[0] ?? REST) });
  const times = keys.map((key) => key.time);
  const spans = times.slice(1).map((time, i) => time - times[i]);
  const slopes = CHANNELS.map((name) =>
    pchipSlopes(
      spans,
      keys.map((key) => key[name]),
    ),
  );
  return (time) => {
    const [i, share] = locate(time, times);
    const u = EASINGS[keys[i].easing](share);
    const [blend, leaving, arriving] = [smooth(u), spans[i] * u * (1 - u) ** 2, spans[i] * u * u * (u - 1)];
    const values = { ...REST };
    CHANNELS.forEach((name, c) => {
      const from = keys[i][name];
      values[name] = from + blend * (keys[i + 1][name] - from) + leaving * slopes[c][i] + arriving * slopes[c][i + 1];
    });
    return values;
  };
}
