// The view through the camera. What the model must invent is hatched; a click chooses the subject.
import { Vector2, Vector3 } from "three";
import { clamp } from "./curves";
import { COLOURS, Surface } from "./dom";
import { tidy } from "./path";
import type { Camera } from "./rig";
import { Snapshot } from "./snapshot";
import { lensOf, type Stage } from "./stage";
import type { Store } from "./store";

const ARROWS_ACROSS = 16;

export class ShotView extends Surface {
  private readonly snapshot: Snapshot;
  private box = { corner: new Vector2(), size: new Vector2(), centre: new Vector2(), long: 1 };

  constructor(
    private readonly store: Store,
    private readonly stage: Stage,
  ) {
    super("shot");
    this.snapshot = new Snapshot(stage, () => this.draw());
    this.canvas.title = "Click the picture to choose the subject. Double-click for the middle.";
    this.onDrag((at, event) => {
      if (event.button) return undefined;
      // The subject is a place in the picture, so a click on any other frame first goes back to it.
      if (store.frame > 0) return { move() {}, end: () => store.show({ playhead: 0, playing: false }) };
      this.chooseSubject(at);
      return { move: (to) => this.chooseSubject(to), end: () => store.edit() };
    });
    this.canvas.ondblclick = () => store.edit((path) => Object.assign(path, { subject: [0, 0] }));
  }

  draw(): void {
    if (!this.begin()) return;
    const { format, cameras, frame, rig, view } = this.store;
    const size = new Vector2(format.width, format.height);
    size.multiplyScalar(Math.min(this.width / size.x, (this.height - 36) / size.y));
    const centre = new Vector2(this.width / 2, this.height / 2);
    const corner = centre.clone().addScaledVector(size, -0.5);
    this.box = { corner, size, centre, long: Math.max(size.x, size.y) };

    const standIn = this.stage.backdrop.standIn ? " · stand-in scene" : "";
    this.write(`Frame ${frame + 1} of ${cameras.length}${standIn}`, 6, 10);
    this.write(
      frame ? "Hatched: the model invents it" : "Click to choose the subject",
      6,
      this.height - 9,
      frame ? COLOURS.fresh : COLOURS.subject,
    );
    this.context.beginPath();
    this.context.rect(corner.x, corner.y, size.x, size.y);
    this.context.clip();
    const hatch = Array.from({ length: (size.x + size.y) / 7 }, (_, i) => [
      { x: corner.x + 7 * i, y: corner.y },
      { x: corner.x + 7 * i - size.y, y: corner.y + size.y },
    ]);
    this.stroke(hatch, COLOURS.fresh, 1.5, 0.7);
    const lens = () => lensOf(cameras[frame], format);
    this.snapshot.paint(this.context, `${this.store.revision} ${frame}`, lens, [...corner, ...size]);
    if (view.arrows && cameras.length > 1) this.drawArrows(Math.max(1, frame));
    const subject = this.project(cameras[frame], rig.subject);
    if (subject) this.dots([subject], COLOURS.subject, 4);
  }

  private project({ position, rotation, focal }: Camera, point: Vector3): Vector2 | undefined {
    const { x, y, z } = point.clone().sub(position).applyQuaternion(rotation.clone().invert());
    return z > 1e-3 ? new Vector2(x, y).multiplyScalar((focal * this.box.long) / z).add(this.box.centre) : undefined;
  }

  /** As the Motion Field node draws them, but scaled for this frame alone. */
  private drawArrows(frame: number): void {
    const [before, now] = this.store.cameras.slice(frame - 1, frame + 1);
    const { corner, size, centre, long } = this.box;
    const [cell, arrows] = [long / ARROWS_ACROSS, [] as [Vector2, Vector2][]];
    for (let y = cell / 2; y < size.y; y += cell) {
      for (let x = cell / 2; x < size.x; x += cell) {
        const tail = new Vector2(x, y).add(corner);
        const ray = tail
          .clone()
          .sub(centre)
          .divideScalar(before.focal * long);
        const tip = this.project(
          now,
          new Vector3(ray.x, ray.y, 1).applyQuaternion(before.rotation).add(before.position),
        );
        if (tip) arrows.push([tail, tip.sub(tail)]);
      }
    }
    const gain = (0.8 * cell) / Math.max(1e-3, ...arrows.map(([, motion]) => motion.length()));
    const lines = arrows.map(([tail, motion]) => {
      const along = (share: number, aside: number) =>
        new Vector2(-motion.y, motion.x)
          .multiplyScalar(aside * gain)
          .addScaledVector(motion, share * gain)
          .add(tail);
      return [tail, along(1, 0), along(0.65, 0.18), along(1, 0), along(0.65, -0.18)];
    });
    this.stroke(lines, "#000", 3, 0.5);
    this.stroke(lines, "#fff", 1.2);
  }

  private chooseSubject(at: Vector2): void {
    const { centre, size, long } = this.box;
    const offset = (axis: "x" | "y") => tidy(clamp(at[axis] - centre[axis], -size[axis] / 2, size[axis] / 2) / long);
    this.store.preview((path) => Object.assign(path, { subject: [offset("x"), offset("y")] }));
  }
}
