// One node's editor: loads the saved text, saves edits, and keeps any fault inside the widget.
import type { App, GraphNode, SavedText } from "./comfy";
import { button, h } from "./dom";
import styles from "./editor.css";
import { type Feed, Host } from "./host";
import { Panel } from "./panel";
import { serialise } from "./path";
import { defaultView, Store, type View } from "./store";

document.head.append(h("style", {}, styles));

/** Undo rebuilds every node, so what is not saved with a node is kept here. */
const memories = new Map<string, { view: View; feed: Feed }>();

const messageOf = (error: unknown) => (error instanceof Error ? error.message : `${error}`);

class Editor {
  readonly root = h("div", { className: "ccmdit" });
  store?: Store;
  panel?: Panel;
  private readonly dialog = h("dialog", { className: "ccmdit-dialog" });
  private readonly life = new AbortController();
  private readonly host: Host;
  private readonly memory: { view: View; feed: Feed };
  private shownSources = "";

  constructor(
    app: App,
    node: GraphNode,
    private readonly element: HTMLElement,
    private readonly saved: SavedText,
  ) {
    const name = `${node.graph?.id} ${node.id}`;
    this.memory = memories.get(name) ?? { view: defaultView(), feed: {} };
    memories.set(name, this.memory);
    this.host = new Host(app, node);
    this.root.dataset.captureWheel = "true";
    this.root.onpointerdown = (event) => event.stopPropagation(); // or Vue nodes would be dragged along
    this.root.oncontextmenu = (event) => event.target instanceof HTMLCanvasElement && event.preventDefault();
    this.dialog.onclose = () => this.store?.show({ expanded: false });
    element.append(Object.assign(this.root, { editor: this }));
    const ran = (feed: Feed) => {
      this.memory.feed = feed;
      this.shownSources = "";
      this.sync();
    };
    this.host.watch(() => this.sync(), ran, this.life.signal);
    saved.onLoad = () => this.load();
    this.load();
  }

  dispose(): void {
    this.life.abort();
    this.saved.onLoad = undefined;
    this.panel?.dispose();
    this.dialog.remove();
  }

  private async load(): Promise<void> {
    const { text } = this.saved;
    const isWanted = () => text === this.saved.text && !this.life.signal.aborted;
    try {
      const [path, presets] = await Promise.all([this.host.parse(text), this.host.presets()]);
      if (!isWanted()) return;
      const hooks = { redraw: () => this.redraw(), save: () => this.store && this.save(serialise(this.store.path)) };
      this.store = new Store(path, this.host.format(), presets, this.memory.view, hooks);
      this.panel?.dispose();
      this.panel = new Panel(this.store, {
        setFormat: (format) => {
          this.host.setFormat(format);
          this.sync();
        },
        runInputs: () => this.runInputs(),
        editText: () => this.showText(""),
        fail: (error) => this.showText(`The editor cannot draw: ${messageOf(error)}`),
      });
      this.root.replaceChildren(this.panel.element);
      this.shownSources = "";
      this.sync();
    } catch (error) {
      if (isWanted()) this.showText(messageOf(error));
    }
  }

  private save(text: string): void {
    this.host.undoable(() => Object.assign(this.saved, { text }));
  }

  private redraw(): void {
    const { expanded } = this.memory.view;
    if (expanded !== (this.root.parentElement === this.dialog)) {
      (expanded ? this.dialog : this.element).append(this.root);
      if (expanded) document.body.appendChild(this.dialog).showModal();
      else this.dialog.close();
      this.panel?.element.focus({ preventScroll: true });
    }
    this.panel?.redraw();
  }

  /** Follows the node's other inputs. */
  private async sync(): Promise<void> {
    const { store, panel, host } = this;
    if (!store || !panel) return;
    const [format, sources] = [host.format(), host.sources(this.memory.feed)];
    if (JSON.stringify(format) !== JSON.stringify(store.format)) store.preview(() => Object.assign(store, { format }));
    const missing = (["picture", "depth"] as const).find((name) => host.isLinked(name) && !sources[name]);
    const wanted = JSON.stringify([sources, missing]);
    if (wanted === this.shownSources) return;
    this.shownSources = wanted;
    const backdrop = await host.backdrop(sources).catch(() => undefined);
    if (wanted !== this.shownSources || panel !== this.panel || this.life.signal.aborted) return;
    panel.stage.backdrop = backdrop ?? panel.stage.backdrop;
    panel.notice = backdrop ? (missing ? `Run inputs to see the ${missing}` : "") : "The picture could not be loaded";
    this.redraw();
  }

  private async runInputs(): Promise<void> {
    const notice = await this.host.runInputs().then(() => "Running the inputs…", messageOf);
    if (this.panel && this.shownSources) this.panel.notice = notice;
    this.redraw();
  }

  /** The saved text itself, which is never replaced until the artist applies a change. */
  private showText(problem: string): void {
    this.panel?.dispose();
    this.panel = undefined;
    const area = h("textarea", { value: this.saved.text, spellcheck: false, ariaLabel: "The path as text" });
    const apply = () => {
      this.save(area.value);
      this.load();
    };
    const message = h("p", { role: "alert" }, problem);
    this.root.replaceChildren(
      h("div", { className: "text" }, message, area, button("Apply", "Use this text as the path", apply)),
    );
  }
}

export function mount(app: App, node: GraphNode, element: HTMLElement, saved: SavedText): () => void {
  const editor = new Editor(app, node, element, saved);
  return () => editor.dispose();
}
