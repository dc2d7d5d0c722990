// The picture as a mesh in space. All editors share one WebGL context, since a page gets only about 16.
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
  SRGBColorSpace,
  type Camera as ThreeCamera,
  WebGLRenderer,
} from "three";
import { type Backdrop, cropOf, nearnessOf, standIn } from "./backdrop";
import type { Surface } from "./dom";
import type { Format } from "./path";
import { type Camera, RADIANS } from "./rig";
import type { Store } from "./store";

const CELLS = 160; // along the long side
const TEAR = 0.09; // a step in nearness across one cell that is an outline, where the mesh is left open
const FARTHEST = 0.005;
const OPENCV_FROM_GL = new Quaternion(1, 0, 0, 0);

let renderer: WebGLRenderer | undefined;

function lensOf({ position, rotation, focal }: Camera, { width, height }: Format): PerspectiveCamera {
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
  private readonly mesh = new Mesh(new BufferGeometry(), new MeshBasicMaterial());
  private built?: { backdrop: Backdrop; recipe: string };

  constructor(private readonly store: Store) {}

  /** Draws into a box of the surface, as a path's camera or any other sees it. */
  paint(surface: Surface, camera: Camera | ThreeCamera, x: number, y: number, width: number, height: number): void {
    const source = this.render(camera, Math.ceil(width * devicePixelRatio), Math.ceil(height * devicePixelRatio));
    surface.context.drawImage(source.domElement, x, y, width, height);
  }

  /** The share of a camera's frame that the picture does not show. */
  newShare(camera: Camera): number {
    const [side, pixels] = [64, new Uint8Array(4 * 64 * 64)];
    const gl = this.render(camera, side, side).getContext();
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.filter((alpha, index) => index % 4 === 3 && alpha < 128).length / side ** 2;
  }

  /** Rebuilds the mesh if anything that shapes it has changed. */
  update(): void {
    const { path, format, cameras } = this.store;
    const first = cameras[0];
    const recipe = JSON.stringify([path.subject, path.depth_amount, format.width, format.height, first]);
    if (this.built?.recipe === recipe && this.built.backdrop === this.backdrop) return;
    if (this.built?.backdrop !== this.backdrop) {
      this.mesh.material.map?.dispose();
      this.mesh.material.map = Object.assign(new CanvasTexture(this.backdrop.picture), {
        colorSpace: SRGBColorSpace,
        flipY: false,
      });
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = this.geometry(first.focal);
    this.mesh.position.copy(first.position);
    this.mesh.quaternion.copy(first.rotation);
    this.built = { backdrop: this.backdrop, recipe };
    this.revision++;
  }

  dispose(): void {
    for (const part of [this.mesh.geometry, this.mesh.material.map, this.mesh.material]) part?.dispose();
  }

  private render(camera: Camera | ThreeCamera, width: number, height: number): WebGLRenderer {
    renderer ??= new WebGLRenderer({ alpha: true, preserveDrawingBuffer: true });
    const { domElement } = renderer;
    if (domElement.width !== width || domElement.height !== height) renderer.setSize(width, height, false);
    // From behind, a shot shows nothing that the picture knows; a view of the set should still show the picture.
    this.mesh.material.side = "focal" in camera ? FrontSide : DoubleSide;
    renderer.render(this.mesh, "focal" in camera ? lensOf(camera, this.store.format) : camera);
    return renderer;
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
