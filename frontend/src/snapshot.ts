// A rendering of the stage that arrives when it is ready, so that a drag never waits for the graphics card.
import { type Camera, WebGLRenderer, WebGLRenderTarget } from "three";
import { h } from "./dom";
import type { Stage } from "./stage";

/** All editors share one WebGL context, since a page gets only about 16. */
let renderer: WebGLRenderer | undefined;

export class Snapshot {
  /** Bottom row first, as WebGL gives it. */
  pixels?: ImageData;
  private readonly canvas = h("canvas");
  private readonly target = new WebGLRenderTarget();
  private copied?: ImageData;
  private taken = "";
  private isBusy = false;

  /** `arrived` should ask again for what it wants, in case that changed meanwhile. */
  constructor(
    private readonly stage: Stage,
    private readonly arrived: () => void,
  ) {
    stage.life.signal.addEventListener("abort", () => this.target.dispose());
  }

  /** `view` is equal for equal views, which are rendered only once. */
  request(view: string, camera: () => Camera, width: number, height: number): void {
    const wanted = [view, width, height, this.stage.revision].join();
    if (this.isBusy || wanted === this.taken || width < 1 || height < 1) return;
    [this.isBusy, this.taken] = [true, wanted];
    renderer ??= new WebGLRenderer({ alpha: true });
    const pixels = new ImageData(width, height);
    this.target.setSize(width, height);
    renderer.setRenderTarget(this.target);
    this.stage.render(renderer, camera());
    renderer.readRenderTargetPixelsAsync(this.target, 0, 0, width, height, pixels.data).finally(() => {
      [this.isBusy, this.pixels] = [false, pixels];
      if (!this.stage.life.signal.aborted) this.arrived();
    });
  }

  /** Asks for a view, and meanwhile paints the latest that there is. */
  paint(context: CanvasRenderingContext2D, view: string, camera: () => Camera, [x, y, width, height]: number[]): void {
    this.request(view, camera, Math.ceil(width * devicePixelRatio), Math.ceil(height * devicePixelRatio));
    const { pixels, canvas } = this;
    if (!pixels) return;
    if (this.copied !== pixels) {
      if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
        Object.assign(canvas, { width: pixels.width, height: pixels.height });
      }
      canvas.getContext("2d")?.putImageData(pixels, 0, 0);
      this.copied = pixels;
    }
    context.save();
    context.scale(1, -1);
    context.drawImage(canvas, x, -y - height, width, height);
    context.restore();
  }
}
