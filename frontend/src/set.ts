// The set from outside: the picture, the path, its keys and their gizmos. Paths are sketched here too.
import { type Vector2, Vector3 } from "three";
import { insertKey } from "./commands";
import { clamp } from "./curves";
import { COLOURS, type Drag, Surface } from "./dom";
import { aimKey, drawPath, placeKey } from "./edits";
import { type Camera, forward } from "./rig";
import { Snapshot } from "./snapshot";
import type { Stage } from "./stage";
import type { Store, ViewName } from "./store";
import { Viewpoint } from "./viewpoint";

const REACH = 9; // pixels within which a handle is hit
const [AXIS_PIXELS, AIM_PIXELS, FRUSTUM_PIXELS] = [34, 62, 30];
const AXES = [
  { direction: new Vector3(1, 0, 0), colour: "#f2564d" },
  { direction: new Vector3(0, -1, 0), colour: "#6cc644" },
  { direction: new Vector3(0, 0, 1), colour: "#9a7bff" },
];

interface Handle {
  tip: Vector3;
  colour: string;
  /** Applies a step of the tip across the view. */
  pull(step: Vector3): void;
}

export class SetView extends Surface {
  readonly viewpoint = new Viewpoint();
  private facing?: ViewName;
  private sketch: Vector3[] = [];
  private readonly snapshot: Snapshot;

  constructor(
    private readonly store: Store,
    private readonly stage: Stage,
  ) {
    super("set");
    this.snapshot = new Snapshot(stage, () => this.draw());
    this.fit();
    this.onDrag((at, event) => {
      if (event.button || event.shiftKey) return this.navigate(at, true);
      return store.view.drawing ? this.startSketch(at) : (this.grab(at) ?? this.navigate(at, store.view.name !== "3D"));
    });
    this.canvas.ondblclick = (event) => {
      const frame = this.nearest(
        store.cameras.map((camera) => camera.position),
        this.at(event),
      );
      if (frame > 0) insertKey(store, frame / (store.cameras.length - 1));
    };
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      event.stopPropagation();
      this.viewpoint.span = clamp(this.viewpoint.span * 1.15 ** Math.sign(event.deltaY), 0.1, 200);
      store.show({});
    };
  }

  fit(): void {
    this.viewpoint.frame([this.store.rig.subject, ...this.store.cameras.map((camera) => camera.position)]);
  }

  draw(): void {
    if (!this.begin()) return;
    const { view, cameras, frame, rig, path, selectedKey } = this.store;
    if (this.facing !== view.name) this.viewpoint.face(view.name);
    this.facing = view.name;
    this.viewpoint.resize(this.width, this.height);
    this.canvas.style.cursor = view.drawing ? "crosshair" : "";
    this.drawGrid();
    this.drawBackdrop();

    const trail = cameras.map((camera) => this.viewpoint.project(camera.position));
    const subject = this.viewpoint.project(rig.subject);
    this.dots([subject], COLOURS.subject, 4);
    this.write("subject", subject.x + 8, subject.y - 8, COLOURS.subject);
    this.drawFrustum(cameras[0], this.ink, 0.45);
    this.stroke([trail], COLOURS.path, 2);
    this.drawTicks(trail);
    this.drawFrustum(cameras[frame], COLOURS.path, 1);
    const keys = path.keys.map((key) => this.viewpoint.project(rig.camera(key.time).position));
    this.dots(keys, COLOURS.key, 5, "diamond");
    for (const { tip, colour } of this.handles()) {
      this.stroke([[keys[view.selected], this.viewpoint.project(tip)]], colour, 1.5);
      this.dots([this.viewpoint.project(tip)], colour, 4);
    }
    if (selectedKey) this.dots([keys[view.selected]], "#fff", 7, "diamond");
    this.stroke([this.sketch.map((point) => this.viewpoint.project(point))], COLOURS.key, 2);
    const hint = view.drawing
      ? "Draw the path, starting at the camera"
      : "Drag a key · double-click the path to add one";
    this.write(hint, 6, this.height - 9);
  }

  private drawGrid(): void {
    const { right, down, centre, span } = this.viewpoint;
    const [across, along] = this.store.view.name === "3D" ? [AXES[0].direction, AXES[2].direction] : [right, down];
    const cell = 0.25 * 2 ** Math.max(0, Math.ceil(Math.log2(span / 5)));
    const [i0, j0] = [across, along].map((axis) => Math.round(centre.dot(axis) / cell));
    const at = (i: number, j: number) =>
      this.viewpoint.project(
        across
          .clone()
          .multiplyScalar((i0 + i) * cell)
          .addScaledVector(along, (j0 + j) * cell),
      );
    const steps = Array.from({ length: 49 }, (_, index) => index - 24);
    this.stroke(
      steps.flatMap((i) => [
        [at(i, -24), at(i, 24)],
        [at(-24, i), at(24, i)],
      ]),
      this.ink,
      1,
      0.1,
    );
  }

  private drawBackdrop(): void {
    const { viewpoint, context } = this;
    context.globalAlpha = 0.85;
    this.snapshot.paint(context, viewpoint.signature, () => viewpoint.camera(), [0, 0, this.width, this.height]);
    // From above or beside, a flat picture is edge on, so its outline is drawn too.
    if (!this.stage.backdrop.depth) this.stroke([this.corners(this.store.cameras[0], 1)], this.ink, 2, 0.6);
    this.context.globalAlpha = 1;
  }

  private corners({ position, rotation, focal }: Camera, distance: number): Vector2[] {
    const { width, height } = this.store.format;
    const [x, y] = [width, height].map((side) => side / Math.max(width, height) / 2 / focal);
    return [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
      [-x, -y],
    ].map(([u, v]) =>
      this.viewpoint.project(new Vector3(u, v, 1).multiplyScalar(distance).applyQuaternion(rotation).add(position)),
    );
  }

  private drawFrustum(camera: Camera, colour: string, opacity: number): void {
    const [apex, corners] = [
      this.viewpoint.project(camera.position),
      this.corners(camera, FRUSTUM_PIXELS / this.viewpoint.scale),
    ];
    this.stroke([corners, ...corners.map((corner) => [apex, corner])], colour, 1.2, opacity);
  }

  /** A dot for each frame where they do not crowd, so that their spacing shows the speed. */
  private drawTicks(trail: Vector2[]): void {
    const ticks = [trail[0]];
    let labelled = trail[0];
    for (const [frame, point] of trail.entries()) {
      if (point.distanceTo(ticks[ticks.length - 1]) > 5) ticks.push(point);
      if ((frame + 1) % 10 || point.distanceTo(labelled) < 30) continue;
      labelled = point;
      const aside = point
        .clone()
        .sub(trail[frame - 1])
        .setLength(14);
      this.write(`${frame + 1}`, point.x + aside.y, point.y - aside.x, this.ink, "center");
    }
    this.dots(ticks, COLOURS.path, 2.2);
  }

  /** The first key is the picture's camera, and stays put. */
  private handles(): Handle[] {
    const { selectedKey: key, view, rig } = this.store;
    if (!key || view.selected === 0 || view.drawing) return [];
    const [{ position, rotation }, { scale }] = [rig.camera(key.time), this.viewpoint];
    const aim = position.clone().addScaledVector(forward(rotation), AIM_PIXELS / scale);
    const handles = AXES.map(({ direction, colour }) => {
      const [x, y] = [this.viewpoint.right, this.viewpoint.down].map((axis) => direction.dot(axis));
      const pull = (step: Vector3) =>
        placeKey(
          key,
          this.store.rig,
          position.clone().addScaledVector(direction, step.dot(direction) / (x * x + y * y)),
        );
      return { tip: position.clone().addScaledVector(direction, AXIS_PIXELS / scale), colour, pull };
    });
    const pull = (step: Vector3) => aimKey(key, this.store.rig, aim.clone().add(step));
    const base = this.viewpoint.project(position);
    return [...handles, { tip: aim, colour: COLOURS.key, pull }].filter(
      ({ tip }) => this.viewpoint.project(tip).distanceTo(base) > REACH,
    );
  }

  /** The index of the point under the pointer, or -1. Of points that coincide, the last. */
  private nearest(points: Vector3[], at: Vector2): number {
    const distances = points.map((point) => Math.round(this.viewpoint.project(point).distanceTo(at)));
    return distances.lastIndexOf(Math.min(REACH, ...distances));
  }

  private grab(from: Vector2): Drag | undefined {
    const { store } = this;
    const handles = this.handles();
    let pull =
      handles[
        this.nearest(
          handles.map(({ tip }) => tip),
          from,
        )
      ]?.pull;
    if (!pull) {
      const positions = store.path.keys.map((key) => store.rig.camera(key.time).position);
      const index = this.nearest(positions, from);
      if (index < 0) return undefined;
      store.select(index);
      if (index === 0) return { move() {} };
      pull = (step) => placeKey(store.path.keys[index], store.rig, positions[index].clone().add(step));
    }
    const drag: Drag = {
      move: (to) => {
        store.preview(() => pull(this.viewpoint.step(to.sub(from))));
        drag.end = () => store.edit();
      },
    };
    return drag;
  }

  private navigate(from: Vector2, slide: boolean): Drag {
    return {
      move: (to) => {
        const pixels = to.clone().sub(from);
        if (slide) this.viewpoint.centre.sub(this.viewpoint.step(pixels));
        else this.viewpoint.turn(pixels.setX(-pixels.x));
        from.copy(to);
        this.store.show({});
      },
    };
  }

  private startSketch(from: Vector2): Drag {
    const origin = this.viewpoint.project(new Vector3());
    const move = (to: Vector2) => {
      this.sketch.push(this.viewpoint.step(to.sub(origin)));
      this.store.show({});
    };
    move(from);
    const end = () => {
      const sketch = this.sketch.splice(0);
      if (sketch.length > 2) this.store.edit((path) => drawPath(path, sketch, REACH / this.viewpoint.scale));
      this.store.show({ drawing: sketch.length <= 2, selected: -1, playhead: 1 });
    };
    return { move, end };
  }
}
