// Elements, and canvases that follow their box.
import { Vector2 } from "three";

export const COLOURS = { path: "#3d9bff", key: "#ffb020", subject: "#2fc98a", fresh: "#e0569f" };

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label: string, title: string, onclick: () => void) => h("button", { title, onclick }, label);

export interface Drag {
  move(at: Vector2): void;
  end?(): void;
}

/** A 2D canvas in CSS pixels, right at any zoom of the graph. */
export class Surface {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  width = 0;
  height = 0;
  ink = "";

  constructor(className: string) {
    this.canvas = h("canvas", { className });
    this.context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Clears it for a new drawing. False if it is not on screen. */
  begin(): boolean {
    const { canvas, context } = this;
    [this.width, this.height, this.ink] = [canvas.clientWidth, canvas.clientHeight, getComputedStyle(canvas).color];
    const [width, height] = [this.width, this.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { font: "11px sans-serif", lineJoin: "round", lineCap: "round", textBaseline: "middle" });
    return width > 0 && height > 0;
  }

  at(event: MouseEvent): Vector2 {
    const box = this.canvas.getBoundingClientRect();
    return new Vector2(
      ((event.clientX - box.left) * this.width) / box.width,
      ((event.clientY - box.top) * this.height) / box.height,
    );
  }

  onDrag(start: (at: Vector2, event: PointerEvent) => Drag | undefined): void {
    const { canvas } = this;
    let drag: Drag | undefined;
    canvas.onpointerdown = (event) => {
      drag = start(this.at(event), event); // no preventDefault here: it would break ComfyUI's undo
      if (drag) canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = (event) => drag?.move(this.at(event));
    canvas.onpointerup = canvas.onpointercancel = () => {
      drag?.end?.();
      drag = undefined;
    };
  }

  /** Each line is a list of points. */
  stroke(lines: { x: number; y: number }[][], colour: string, lineWidth = 1, globalAlpha = 1): void {
    const { context } = this;
    context.beginPath();
    for (const line of lines) {
      for (const [index, { x, y }] of line.entries()) context[index ? "lineTo" : "moveTo"](x, y);
    }
    Object.assign(context, { strokeStyle: colour, lineWidth, globalAlpha }).stroke();
    context.globalAlpha = 1;
  }

  dots(points: { x: number; y: number }[], colour: string, radius: number, shape: "round" | "diamond" = "round"): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) {
      context.moveTo(x + radius, y);
      if (shape === "round") context.arc(x, y, radius, 0, 2 * Math.PI);
      else
        for (const [dx, dy] of [
          [0, 1],
          [-1, 0],
          [0, -1],
        ])
          context.lineTo(x + dx * radius, y + dy * radius);
      context.closePath();
    }
    Object.assign(context, { strokeStyle: "#000a", lineWidth: 2, fillStyle: colour });
    if (radius > 3) context.stroke();
    context.fill();
  }

  write(text: string, x: number, y: number, colour = this.ink, textAlign: CanvasTextAlign = "left"): void {
    Object.assign(this.context, { fillStyle: colour, textAlign }).fillText(text, x, y);
  }
}
