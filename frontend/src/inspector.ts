// Numeric fields and menus, in four tabs.
import { deleteKey, hold, insertKey } from "./commands";
import { clamp, EASINGS } from "./curves";
import { button, h } from "./dom";
import { addMove, KEY_GAP, movesToKeys, retimeKey } from "./edits";
import {
  CHANNELS,
  type Easing,
  type Format,
  fovFromMillimetres,
  keyAt,
  type Move,
  millimetresFromFov,
  type Path,
} from "./path";
import type { Store, TabName } from "./store";

const TABS: TabName[] = ["Moves", "Key", "Camera", "Scene"];
const FORMATS: Record<string, Format> = {
  "Open-Sora 360p": { width: 640, height: 360, frames: 51, fps: 24 },
  "Open-Sora 360p upright": { width: 360, height: 640, frames: 51, fps: 24 },
  "Open-Sora 720p": { width: 1280, height: 720, frames: 51, fps: 24 },
  "Wan 480p": { width: 832, height: 480, frames: 81, fps: 16 },
  "Wan 480p upright": { width: 480, height: 832, frames: 81, fps: 16 },
  "Wan 720p": { width: 1280, height: 720, frames: 81, fps: 16 },
  LTX: { width: 768, height: 512, frames: 97, fps: 25 },
  "Demonstration model": { width: 128, height: 72, frames: 34, fps: 24 },
};
const AIMS = { free: "where aimed", subject: "at the subject", path: "along the path" };
const KEY_LABELS = {
  x: "Right",
  y: "Down",
  z: "Forward",
  orbit: "Orbit°",
  elevation: "Rise°",
  pan: "Pan°",
  tilt: "Tilt°",
  roll: "Roll°",
  zoom: "Zoom",
};
const UNITS: Record<string, string> = { degrees: "°", magnification: "×" };

type Range = [lowest: number, highest: number, step: number];

const worded = (names: string[]) => Object.fromEntries(names.map((name) => [name, name.replaceAll("_", " ")]));

export class Inspector {
  readonly element = h("div", { className: "inspector" });
  private shape = "";
  private refreshers: (() => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly actions: { setFormat(format: Format): void; fit(): void },
  ) {}

  /** Fields are rebuilt only when there are other ones to show, so that one being typed in keeps the focus. */
  draw(): void {
    const { view, path, selectedKey } = this.store;
    const shape = JSON.stringify([
      view.tab,
      view.selected,
      Boolean(selectedKey),
      path.moves.map((move) => move.preset),
    ]);
    if (shape !== this.shape) {
      [this.shape, this.refreshers] = [shape, []];
      const tabs = TABS.map((tab) =>
        h("button", { onclick: () => this.store.show({ tab }), ariaPressed: `${tab === view.tab}` }, tab),
      );
      const fields = { Moves: this.moves, Key: this.key, Camera: this.camera, Scene: this.scene }[view.tab].call(this);
      const hadFocus = this.element.contains(document.activeElement);
      this.element.replaceChildren(
        h("div", { className: "tabs" }, ...tabs),
        h("div", { className: "fields" }, ...fields),
      );
      if (hadFocus) this.element.parentElement?.focus({ preventScroll: true });
    }
    for (const refresh of this.refreshers) refresh();
  }

  private get lastFrame(): number {
    return Math.max(1, this.store.cameras.length - 1);
  }

  private moves(): HTMLElement[] {
    const { store } = this;
    const reshape = (change: (path: Path) => void) => {
      store.edit(change);
      store.show({ selected: -1 });
      this.actions.fit();
    };
    const presets = { "": "Add a move…", ...worded(Object.keys(store.presets).filter((name) => name !== "static")) };
    const timing = { together: "at the same time", after: "after the others" };
    const top = h(
      "div",
      { className: "row" },
      this.menu(
        "Preset",
        presets,
        () => "",
        (name) => reshape((path) => addMove(path, name, store.view.chain)),
      ),
      this.menu(
        "Timing",
        timing,
        () => (store.view.chain ? "after" : "together"),
        (value) => store.show({ chain: value === "after" }),
      ),
      button("Make keys", "Turn the moves, or many keys, into a few keys that you can drag", () =>
        reshape((path) => movesToKeys(path, store.rig)),
      ),
      button("Clear", "Remove all moves and keys", () =>
        reshape((path) => Object.assign(path, { moves: [], keys: [keyAt(0), keyAt(1)] })),
      ),
    );
    return [top, ...store.path.moves.map((_, index) => this.move(index))];
  }

  private move(index: number): HTMLElement {
    const { store } = this;
    const move = (): Move => store.path.moves[index];
    const preset = store.presets[move().preset];
    const frame = (label: string, end: "start" | "end") =>
      this.number(
        label,
        [1, 1e4, 1],
        () => Math.round(move()[end] * this.lastFrame) + 1,
        (value) => {
          const limits = end === "start" ? [0, move().end - KEY_GAP] : [move().start + KEY_GAP, 1];
          move()[end] = clamp(clamp((value - 1) / this.lastFrame, limits[0], limits[1]), 0, 1);
        },
      );
    return h(
      "div",
      { className: "row" },
      h("strong", {}, move().preset.replaceAll("_", " ")),
      this.number(
        `Amount${UNITS[preset.unit] ?? ""}`,
        [-1e4, 1e4, preset.unit === "degrees" ? 1 : 0.05],
        () => move().amount ?? preset.amount,
        (amount) => Object.assign(move(), { amount }),
      ),
      frame("From", "start"),
      frame("To", "end"),
      this.easing(
        () => move().easing ?? preset.easing,
        (easing) => Object.assign(move(), { easing }),
      ),
      button("✕", "Remove this move", () => store.edit((path) => path.moves.splice(index, 1))),
    );
  }

  private key(): HTMLElement[] {
    const { store } = this;
    const [index, add] = [
      store.view.selected,
      button("Add key", "Add a key at the current frame (K)", () => insertKey(store)),
    ];
    if (!store.selectedKey) return [add, h("span", {}, "Or click a key to edit it.")];
    const key = () => store.path.keys[index];
    const easing = this.easing(
      () => key().easing,
      (easing) => Object.assign(key(), { easing }),
    );
    const wait = button("Hold", "Wait at this key for a while (H)", () => hold(store));
    if (index === 0) return [h("span", {}, "The first key is the picture's own camera."), easing, wait, add];
    const channels = CHANNELS.map((name) => {
      const range: Range = name === "zoom" ? [0.05, 100, 0.05] : [-1e4, 1e4, KEY_LABELS[name].endsWith("°") ? 1 : 0.02];
      return this.number(
        KEY_LABELS[name],
        range,
        () => key()[name],
        (value) => Object.assign(key(), { [name]: value }),
      );
    });
    const frame = this.number(
      "Frame",
      [1, 1e4, 1],
      () => Math.round(key().time * this.lastFrame) + 1,
      (value) => retimeKey(store.path, index, (value - 1) / this.lastFrame),
    );
    return [
      frame,
      ...channels,
      easing,
      wait,
      add,
      button("Delete", "Delete this key (Delete)", () => deleteKey(store)),
    ];
  }

  private camera(): HTMLElement[] {
    const { store } = this;
    const set = (change: Partial<Path>) => Object.assign(store.path, change);
    const formats = { "": "Size and length…", ...worded(Object.keys(FORMATS)) };
    return [
      h(
        "label",
        {},
        "Look",
        this.menu(
          "Look",
          AIMS,
          () => store.path.aim,
          (aim) => store.edit(() => set({ aim: aim as Path["aim"] })),
        ),
      ),
      this.number(
        "Lens mm",
        [2, 2000, 1],
        () => millimetresFromFov(store.path.fov),
        (value) => set({ fov: fovFromMillimetres(value) }),
      ),
      this.number(
        "Lens°",
        [1, 170, 1],
        () => store.path.fov,
        (fov) => set({ fov }),
      ),
      this.tick(
        "Constant speed",
        () => store.path.constant_speed,
        (on) => store.edit(() => set({ constant_speed: on })),
      ),
      this.number(
        "Shake",
        [0, 20, 0.25],
        () => store.path.shake.amount,
        (amount) => Object.assign(store.path.shake, { amount }),
      ),
      this.number(
        "Shake seed",
        [0, 999_999_999, 1],
        () => store.path.shake.seed,
        (seed) => Object.assign(store.path.shake, { seed: Math.round(seed) }),
      ),
      this.menu(
        "Size and length",
        formats,
        () => "",
        (name) => this.actions.setFormat(FORMATS[name]),
      ),
    ];
  }

  private scene(): HTMLElement[] {
    const { store } = this;
    const [horizon, depth] = [
      this.number(
        "Horizon°",
        [-80, 80, 1],
        () => store.path.horizon,
        (horizon) => Object.assign(store.path, { horizon }),
      ),
      this.number(
        "Depth amount",
        [0, 1, 0.05],
        () => store.path.depth_amount,
        (amount) => Object.assign(store.path, { depth_amount: amount }),
      ),
    ];
    horizon.title =
      "How far the picture looks down. Set it until the floor is level in the Side view, and orbits stay level.";
    depth.title = "How deep a relative depth picture is: 0 is flat, and 1 puts black at infinity.";
    return [
      horizon,
      depth,
      button("Centre the subject", "Take the middle of the picture as the subject", () =>
        store.edit((path) => Object.assign(path, { subject: [0, 0] })),
      ),
    ];
  }

  private number(
    label: string,
    [lowest, highest, step]: Range,
    get: () => number,
    set: (value: number) => void,
  ): HTMLElement {
    const input = h("input", { type: "number", step: `${step}` });
    const refresh = () => {
      input.value = `${Number(get().toFixed(3))}`;
    };
    input.onchange = () => {
      if (Number.isFinite(input.valueAsNumber)) this.store.edit(() => set(clamp(input.valueAsNumber, lowest, highest)));
      refresh();
    };
    this.refreshers.push(() => document.activeElement === input || refresh());
    return h("label", {}, label, input);
  }

  private menu(
    name: string,
    choices: Record<string, string>,
    get: () => string,
    choose: (value: string) => void,
  ): HTMLElement {
    const select = h(
      "select",
      { ariaLabel: name },
      ...Object.entries(choices).map(([value, text]) => h("option", { value }, text)),
    );
    select.onchange = () => {
      choose(select.value);
      this.store.show({});
    };
    this.refreshers.push(() => Object.assign(select, { value: get() }));
    return select;
  }

  private easing(get: () => Easing, set: (easing: Easing) => void): HTMLElement {
    return this.menu("Easing", worded(Object.keys(EASINGS)), get, (value) =>
      this.store.edit(() => set(value as Easing)),
    );
  }

  private tick(label: string, get: () => boolean, set: (on: boolean) => void): HTMLElement {
    const input = h("input", { type: "checkbox" });
    input.onchange = () => set(input.checked);
    this.refreshers.push(() => Object.assign(input, { checked: get() }));
    return h("label", {}, input, label);
  }
}
