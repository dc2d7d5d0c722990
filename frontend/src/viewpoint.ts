// Where the artist looks at the set from. It is orthographic, so a drag moves a key by just what the pointer moved.
import { Box3, OrthographicCamera, Vector2, Vector3 } from "three";
import { clamp } from "./curves";
import type { ViewName } from "./store";

/** Radians round the vertical, and above the horizontal. */
const ANGLES: Record<ViewName, [number, number]> = {
  "3D": [0.65, 0.5],
  Top: [0, Math.PI / 2],
  Side: [Math.PI / 2, 0],
  Front: [0, 0],
};

export class Viewpoint {
  readonly centre = new Vector3();
  readonly right = new Vector3();
  readonly down = new Vector3();
  /** Subject distances across the shorter side of the view. */
  span = 2;
  private angles: [number, number] = [0, 0];
  private readonly size = new Vector2(1, 1);

  get scale(): number {
    return Math.min(this.size.x, this.size.y) / this.span;
  }

  /** Equal for equal views, so that a drawing can be reused. */
  get signature(): string {
    return JSON.stringify([this.centre, this.span, this.angles, this.size]);
  }

  resize(width: number, height: number): void {
    this.size.set(width, height);
  }

  face(name: ViewName): void {
    this.angles = [...ANGLES[name]];
    this.turn(new Vector2());
  }

  turn(pixels: Vector2): void {
    const [round, above] = [
      this.angles[0] + pixels.x / 120,
      clamp(this.angles[1] + pixels.y / 120, -Math.PI / 2, Math.PI / 2),
    ];
    this.angles = [round, above];
    this.right.set(Math.cos(round), 0, Math.sin(round));
    this.down.set(Math.sin(round) * Math.sin(above), Math.cos(above), -Math.cos(round) * Math.sin(above));
  }

  frame(points: Vector3[]): void {
    new Box3().setFromPoints(points).getCenter(this.centre);
    this.span = Math.max(1.7, ...points.map((point) => 2.7 * point.distanceTo(this.centre)));
  }

  project(point: Vector3): Vector2 {
    const { centre, right, down, scale, size } = this;
    return new Vector2(
      (point.dot(right) - centre.dot(right)) * scale + size.x / 2,
      (point.dot(down) - centre.dot(down)) * scale + size.y / 2,
    );
  }

  /** The step in the world, across the view, that a step in pixels stands for. */
  step(pixels: Vector2): Vector3 {
    return this.right.clone().multiplyScalar(pixels.x).addScaledVector(this.down, pixels.y).divideScalar(this.scale);
  }

  camera(): OrthographicCamera {
    const [x, y] = this.size.clone().divideScalar(2 * this.scale);
    const camera = new OrthographicCamera(-x, x, y, -y, -50, 50);
    camera.position.copy(this.centre);
    camera.up.copy(this.down).negate();
    camera.lookAt(this.right.clone().cross(this.down).add(this.centre));
    return camera;
  }
}
