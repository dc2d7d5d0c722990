// One editor's state. Only `path` is saved; `view` never changes the shot.
import type { Format, Path, Presets } from "./path";
import { type Camera, Rig } from "./rig";

export type ViewName = "3D" | "Top" | "Side" | "Front";
export type TabName = "Moves" | "Key" | "Camera" | "Scene";

export function defaultView() {
  return {
    name: "3D" as ViewName,
    tab: "Moves" as TabName,
    playhead: 1, // a share of the video
    selected: -1,
    drawing: false,
    playing: false,
    arrows: false,
    expanded: false,
    chain: false,
  };
}

export type View = ReturnType<typeof defaultView>;

export class Store {
  rig: Rig;
  cameras: Camera[] = [];
  /** Rises whenever the cameras change. */
  revision = 0;

  constructor(
    public path: Path,
    public format: Format,
    readonly presets: Presets,
    readonly view: View,
    private readonly hooks: { redraw(): void; save(): void },
  ) {
    this.rig = this.evaluate();
  }

  get frame(): number {
    return Math.round(this.view.playhead * (this.cameras.length - 1));
  }

  get selectedKey() {
    return this.path.keys.at(this.view.selected < 0 ? this.path.keys.length : this.view.selected);
  }

  /** Changes the shot during a drag. `edit` saves it at the end. */
  preview(change: (path: Path) => void): void {
    change(this.path);
    this.rig = this.evaluate();
    this.hooks.redraw();
  }

  /** Changes the shot as one step of ComfyUI's undo. */
  edit(change: (path: Path) => void = () => {}): void {
    this.preview(change);
    this.hooks.save();
  }

  show(change: Partial<View>): void {
    Object.assign(this.view, change);
    this.hooks.redraw();
  }

  seek(frame: number): void {
    const last = this.cameras.length - 1;
    this.show({ playhead: last && Math.min(Math.max(frame, 0), last) / last });
  }

  select(index: number): void {
    this.show({
      selected: index,
      tab: "Key",
      playing: false,
      playhead: this.rig.videoTime(this.path.keys[index].time),
    });
  }

  private evaluate(): Rig {
    const rig = new Rig(this.path, this.presets);
    this.cameras = rig.cameras(this.format.frames, this.format.fps);
    this.revision++;
    return rig;
  }
}
