// The editor's layout, its toolbar and its drawing loop. Nothing is drawn until something changes.
import { draw, expand, look, play, SHORTCUTS, VIEWS } from "./commands";
import { button, COLOURS, h } from "./dom";
import { Inspector } from "./inspector";
import type { Format } from "./path";
import { RADIANS } from "./rig";
import { SetView } from "./set";
import { ShotView } from "./shot";
import { Snapshot } from "./snapshot";
import { lensOf, Stage } from "./stage";
import type { Store } from "./store";
import { Timeline } from "./timeline";

const PAUSE_MILLISECONDS = 100; // in a drag, before the last frame is measured again
const SHARE_SIDE = 48; // pixels, at which the last frame is measured

export interface Actions {
  setFormat(format: Format): void;
  runInputs(): void;
  editText(): void;
  fail(error: unknown): void;
}

export class Panel {
  readonly element: HTMLElement;
  readonly stage: Stage;
  readonly set: SetView;
  notice = "";
  private readonly parts: { draw(): void }[];
  private readonly figures = h("span");
  private readonly caution = h("span");
  private readonly toggles: [HTMLElement, () => boolean][] = [];
  private readonly observer = new ResizeObserver(() => this.redraw());
  private frameRequest = 0;
  private pause = 0;
  private newShare = "";
  private playedAt?: number;
  private readonly lastFrame: Snapshot;

  constructor(
    private readonly store: Store,
    private readonly actions: Actions,
  ) {
    this.stage = new Stage(store);
    this.lastFrame = new Snapshot(this.stage, () => this.measureLastFrame());
    this.set = new SetView(store, this.stage);
    const [shot, timeline] = [new ShotView(store, this.stage), new Timeline(store)];
    const inspector = new Inspector(store, { setFormat: actions.setFormat, fit: () => this.fit() });
    this.parts = [this.set, shot, timeline, inspector];
    const player = this.toggle(
      "▶",
      "Play or pause (Space)",
      () => play(store),
      () => store.view.playing,
    );
    this.element = h(
      "div",
      { className: "panel", tabIndex: 0, onkeydown: (event) => this.onKey(event) },
      this.toolbar(),
      h("div", { className: "views" }, this.set.canvas, shot.canvas),
      h("div", { className: "time" }, player, timeline.canvas),
      inspector.element,
      h("div", { className: "status" }, this.figures, this.caution),
    );
    this.caution.style.color = COLOURS.fresh;
    this.observer.observe(this.set.canvas);
  }

  redraw(): void {
    this.frameRequest ||= requestAnimationFrame((now) => {
      this.frameRequest = 0;
      try {
        this.draw(now);
      } catch (error) {
        this.actions.fail(error);
      }
    });
  }

  fit(): void {
    this.set.fit();
    this.redraw();
  }

  dispose(): void {
    cancelAnimationFrame(this.frameRequest);
    clearTimeout(this.pause);
    this.observer.disconnect();
    this.stage.dispose();
  }

  private draw(now: number): void {
    const { view, format } = this.store;
    if (view.playing) {
      view.playhead = (view.playhead + ((now - (this.playedAt ?? now)) * format.fps) / 1000 / format.frames) % 1;
      if (this.set.width) this.redraw();
    }
    this.playedAt = view.playing ? now : undefined;
    this.stage.update();
    for (const part of this.parts) part.draw();
    for (const [element, isOn] of this.toggles) element.ariaPressed = `${isOn()}`;
    this.drawStatus();
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.measureLastFrame(), PAUSE_MILLISECONDS);
  }

  private drawStatus(): void {
    const { cameras } = this.store;
    const first = cameras[0];
    let [travel, turn] = [0, 0];
    for (let frame = 1; frame < cameras.length; frame++) {
      travel += cameras[frame].position.distanceTo(cameras[frame - 1].position);
      turn += cameras[frame].rotation.angleTo(cameras[frame - 1].rotation) / RADIANS;
    }
    const isFlat =
      !this.stage.backdrop.depth && cameras.some(({ position }) => position.distanceTo(first.position) > 0.02);
    const warning = cameras.some(({ focal }) => focal <= 0)
      ? "It zooms out too far"
      : this.notice || (isFlat ? "No depth: shown flat" : "");
    this.figures.textContent = `Travels ${travel.toFixed(2)} subject distances · turns ${turn.toFixed(0)}° · ${this.newShare}`;
    Object.assign(this.caution, { textContent: warning, title: warning });
  }

  private measureLastFrame(): void {
    const { cameras, format } = this.store;
    const last = cameras[cameras.length - 1];
    this.lastFrame.request(JSON.stringify(last), () => lensOf(last, format), SHARE_SIDE, SHARE_SIDE);
    const unseen = this.lastFrame.pixels?.data.filter((alpha, index) => index % 4 === 3 && alpha < 128).length ?? 0;
    this.newShare = `${Math.round((100 * unseen) / SHARE_SIDE ** 2)}% of the last frame is new`;
    this.drawStatus();
  }

  private toggle(label: string, title: string, act: () => void, isOn: () => boolean): HTMLElement {
    const element = button(label, title, act);
    this.toggles.push([element, isOn]);
    return element;
  }

  private toolbar(): HTMLElement {
    const { store, actions } = this;
    const { view } = store;
    const views = VIEWS.map((name, i) =>
      this.toggle(
        name,
        `${name} view (${i + 1})`,
        () => look(store, name),
        () => view.name === name,
      ),
    );
    return h(
      "div",
      { className: "toolbar" },
      h("div", { className: "tabs" }, ...views),
      button("Fit", "Show the whole path (F)", () => this.fit()),
      this.toggle(
        "Draw",
        "Sketch a new path (D)",
        () => draw(store),
        () => view.drawing,
      ),
      h("span", { className: "gap" }),
      this.toggle(
        "Arrows",
        "Show how the picture moves (A)",
        () => SHORTCUTS.a(store),
        () => view.arrows,
      ),
      button("Run inputs", "Run only the nodes that give this one its picture and depth", actions.runInputs),
      button("Text", "Edit or copy the path as text", actions.editText),
      this.toggle(
        "Expand",
        "Fill the window (E)",
        () => expand(store),
        () => view.expanded,
      ),
    );
  }

  private onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return; // undo, save and queue stay ComfyUI's
    event.stopPropagation();
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const act = key === "f" ? () => this.fit() : SHORTCUTS[key];
    if (!act || (event.target as Element).matches("input, select")) return;
    event.preventDefault();
    act(this.store);
  }
}
