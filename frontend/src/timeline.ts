// Frames, keys and moves over time. Drag to scrub, or drag a key to retime it.
import { insertKey } from "./commands";
import { clamp } from "./curves";
import { COLOURS, Surface } from "./dom";
import { retimeKey } from "./edits";
import type { Store } from "./store";

const MARGIN = 12;
const [RULER_Y, MOVES_Y, KEYS_Y] = [7, 18, 31];

export class Timeline extends Surface {
  constructor(private readonly store: Store) {
    super("timeline");
    this.canvas.title = "Drag to scrub. Drag a key to retime it. Double-click to add a key.";
    const scrub = ({ x }: { x: number }) => store.show({ playhead: this.share(x), playing: false });
    this.onDrag((at) => {
      const gaps = store.path.keys.map((key) =>
        Math.hypot(this.x(store.rig.videoTime(key.time)) - at.x, KEYS_Y - at.y),
      );
      const index = gaps.indexOf(Math.min(9, ...gaps));
      if (index < 0) {
        scrub(at);
        return { move: scrub };
      }
      store.select(index);
      if (index === 0 || store.path.constant_speed) return undefined;
      const before = store.revision;
      const move = ({ x }: { x: number }) => {
        store.preview((path) => retimeKey(path, index, this.onFrame(x)));
        store.select(index);
      };
      return { move, end: () => store.revision !== before && store.edit() };
    });
    this.canvas.ondblclick = (event) => insertKey(store, this.onFrame(this.at(event).x));
  }

  draw(): void {
    if (!this.begin()) return;
    const { cameras, path, rig, view, frame, selectedKey } = this.store;
    const last = Math.max(1, cameras.length - 1);
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => (step * this.width) / last > 34) ?? 1000;
    const upright = (x: number, top: number, bottom: number) => [
      { x, y: top },
      { x, y: bottom },
    ];
    const numbered = [...cameras.keys()].filter((index) => index === 0 || (index + 1) % every === 0);
    for (const index of numbered) this.write(`${index + 1}`, this.x(index / last), RULER_Y, this.ink, "center");
    this.stroke(
      numbered.map((index) => upright(this.x(index / last), 14, this.height)),
      this.ink,
      1,
      0.2,
    );
    const span = (from: number, to: number, y: number) =>
      [from, to].map((time) => ({ x: this.x(rig.videoTime(time)), y }));
    this.stroke([span(0, 1, KEYS_Y)], this.ink, 1, 0.4);
    for (const [index, { start, end }] of path.moves.entries()) {
      this.stroke([span(start, end, MOVES_Y + 3.5 * (index % 2))], COLOURS.path, 2.5, 0.6);
    }
    this.stroke([upright(this.x(frame / last), 14, this.height)], COLOURS.path, 2);
    const keys = path.keys.map((key) => ({ x: this.x(rig.videoTime(key.time)), y: KEYS_Y }));
    this.dots(keys, COLOURS.key, 5, "diamond");
    if (selectedKey) this.dots([keys[view.selected]], "#fff", 7, "diamond");
  }

  private x(share: number): number {
    return MARGIN + share * (this.width - 2 * MARGIN);
  }

  private share(x: number): number {
    return clamp((x - MARGIN) / (this.width - 2 * MARGIN), 0, 1);
  }

  private onFrame(x: number): number {
    const last = Math.max(1, this.store.cameras.length - 1);
    return Math.round(this.share(x) * last) / last;
  }
}
