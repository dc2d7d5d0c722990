// The picture as a mesh in space.
import {
  BufferAttribute,
  BufferGeometry,
  CanvasTexture,
  DoubleSide,
  FrontSide,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Quaternion,
  type Camera as ThreeCamera,
  type WebGLRenderer,
} from "three";
import { type Backdrop, cropOf, nearnessOf, standIn } from "./backdrop";
import type { Format } from "./path";
import { type Camera, RADIANS } from "./rig";
import type { Store } from "./store";

const CELLS = 160; // along the long side
const TEAR = 0.09; // a step in nearness across one cell that is an outline, where the mesh is left open
const FARTHEST = 0.005;
const OPENCV_FROM_GL = new Quaternion(1, 0, 0, 0);

export function lensOf({ position, rotation, focal }: Camera, { width, height }: Format): PerspectiveCamera {
  const fov = (2 * Math.atan(height / Math.max(width, height) / 2 / Math.max(focal, 1e-3))) / RADIANS;
  const lens = new PerspectiveCamera(fov, width / height, 0.02, 2 / FARTHEST);
  lens.position.copy(position);
  lens.quaternion.multiplyQuaternions(rotation, OPENCV_FROM_GL);
  return lens;
}

export class Stage {
  backdrop = standIn();
  /** Rises whenever the mesh changes. */
  revision = 0;
  readonly life = new AbortController();
  private readonly mesh = new Mesh(new BufferGeometry(), new MeshBasicMaterial());
  private built?: { backdrop: Backdrop; recipe: string };

  constructor(private readonly store: Store) {}

  /** From behind, a shot shows nothing that the picture knows; a view of the set should still show the picture. */
  render(renderer: WebGLRenderer, camera: ThreeCamera): void {
    this.mesh.material.side = camera instanceof PerspectiveCamera ? FrontSide : DoubleSide;
    renderer.render(this.mesh, camera);
  }

  /** Rebuilds the mesh if anything that shapes it has changed. */
  update(): void {
    const { path, format, cameras } = this.store;
    const first = cameras[0];
    const recipe = JSON.stringify([path.subject, path.depth_amount, format.width, format.height, first]);
    if (this.built?.recipe === recipe && this.built.backdrop === this.backdrop) return;
    if (this.built?.backdrop !== this.backdrop) {
      this.mesh.material.map?.dispose();
      this.mesh.material.map = Object.assign(new CanvasTexture(this.backdrop.picture), { flipY: false });
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.geometry(first.focal);
    this.mesh.position.copy(first.position);
    this.mesh.quaternion.copy(first.rotation);
    this.built = { backdrop: this.backdrop, recipe };
    this.revision++;
  }

  dispose(): void {
    this.life.abort();
    for (const part of [this.mesh.geometry, this.mesh.material.map, this.mesh.material]) part?.dispose();
  }

  private geometry(focal: number): BufferGeometry {
    const { path, format } = this.store;
    const [crop, nearnessAt] = [cropOf(this.backdrop, format), nearnessOf(this.backdrop, path, format)];
    const sides = [format.width, format.height].map((side) => side / Math.max(format.width, format.height));
    const [columns, rows] = sides.map((side) => (this.backdrop.depth ? Math.ceil(CELLS * side) : 1) + 1);
    const [positions, places, nearness, faces]: number[][] = [[], [], [], []];
    for (let i = 0; i < columns * rows; i++) {
      const [x, y] = [(i % columns) / (columns - 1) - 0.5, Math.floor(i / columns) / (rows - 1) - 0.5];
      const [u, v] = [0.5 + x * crop[0], 0.5 + y * crop[1]];
      nearness.push(Math.max(FARTHEST, nearnessAt(u, v)));
      positions.push(...[(x * sides[0]) / focal, (y * sides[1]) / focal, 1].map((value) => value / nearness[i]));
      places.push(u, v);
      if (i % columns === 0 || i < columns) continue;
      for (const face of [
        [i - columns - 1, i - 1, i],
        [i - columns - 1, i, i - columns],
      ]) {
        const corners = face.map((corner) => nearness[corner]);
        if (Math.max(...corners) - Math.min(...corners) < TEAR * Math.max(1, ...corners)) faces.push(...face);
      }
    }
    return new BufferGeometry()
      .setIndex(faces)
      .setAttribute("position", new BufferAttribute(new Float32Array(positions), 3))
      .setAttribute("uv", new BufferAttribute(new Float32Array(places), 2));
  }
}
