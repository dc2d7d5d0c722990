// The editor's dealings with its node, the graph and the server.
import { type Backdrop, loadDepth, loadPicture, standIn } from "./backdrop";
import type { App, GraphNode, Prompt } from "./comfy";
import { clamp } from "./curves";
import { type Format, keyAt, type Path, type Presets } from "./path";

/** What the node last sent: files in ComfyUI's temp folder. */
export interface Feed {
  picture?: string;
  depth?: string;
  metric?: boolean;
  /** The Load Image file at that time. Depth made for another picture is not shown. */
  madeFor?: string;
}

const FORMAT_LIMITS: Record<keyof Format, number> = { width: 16_384, height: 16_384, frames: 10_000, fps: 240 };
const FORMAT_NAMES = Object.keys(FORMAT_LIMITS) as (keyof Format)[];

let presets: Promise<Presets> | undefined;

export class Host {
  constructor(
    private readonly app: App,
    private readonly node: GraphNode,
  ) {}

  presets(): Promise<Presets> {
    presets ??= this.app.api.fetchApi("/ccmdit/presets").then((response) => response.json());
    return presets.catch((error) => {
      presets = undefined;
      throw error;
    });
  }

  /** Throws the server's own account of what is wrong with the text. */
  async parse(text: string): Promise<Path> {
    const response = await this.app.api.fetchApi("/ccmdit/path", { method: "POST", body: text });
    const { path, error } = (await response.json()) as { path?: Path; error?: string };
    if (!path) throw new Error(error);
    return path.keys.length ? path : { ...path, keys: [keyAt(0), keyAt(1)] };
  }

  format(): Format {
    const value = (name: keyof Format) => clamp(Number(this.widget(name)?.value) || 1, 1, FORMAT_LIMITS[name]);
    return { width: value("width"), height: value("height"), frames: Math.round(value("frames")), fps: value("fps") };
  }

  setFormat(format: Format): void {
    this.undoable(() => {
      for (const name of FORMAT_NAMES) Object.assign(this.widget(name) ?? {}, { value: format[name] });
    });
  }

  undoable(change: () => void): void {
    this.app.canvas.emitBeforeChange();
    change();
    this.node.setDirtyCanvas(true);
    this.app.canvas.emitAfterChange();
  }

  /** Calls back when the format, a link or a picture may have changed, and when the node has run. */
  watch(changed: () => void, ran: (feed: Feed) => void, signal: AbortSignal): void {
    const { api } = this.app;
    const after = (before?: (...args: unknown[]) => void) =>
      function (this: unknown, ...args: unknown[]) {
        before?.apply(this, args);
        if (!signal.aborted) queueMicrotask(changed);
      };
    for (const widget of FORMAT_NAMES.flatMap((name) => this.widget(name) ?? []))
      widget.callback = after(widget.callback);
    this.node.onConnectionsChange = after(this.node.onConnectionsChange);
    const executed = (event: Event) => {
      const { node, output } = (event as CustomEvent).detail;
      if (this.isThisNode(node) && output?.ccmdit_feed)
        ran({ ...output.ccmdit_feed[0], madeFor: this.loadedFile("picture") });
    };
    api.addEventListener("graphChanged", changed);
    api.addEventListener("executed", executed);
    signal.onabort = () => {
      api.removeEventListener("graphChanged", changed);
      api.removeEventListener("executed", executed);
    };
  }

  /** Where the picture and the depth can be fetched now. A Load Image node needs no run. */
  sources(feed: Feed): { picture?: string; depth?: string; metric: boolean } {
    const isCurrent = feed.madeFor === this.loadedFile("picture");
    const url = (name: "picture" | "depth") => {
      if (!this.isLinked(name)) return undefined;
      return this.loadedFile(name) ?? (isCurrent && feed[name] ? this.fileUrl(feed[name], "temp") : undefined);
    };
    return { picture: url("picture"), depth: url("depth"), metric: !this.loadedFile("depth") && Boolean(feed.metric) };
  }

  async backdrop({ picture, depth, metric }: ReturnType<Host["sources"]>): Promise<Backdrop> {
    if (!picture) return standIn();
    return { picture: await loadPicture(picture), depth: depth ? await loadDepth(depth, metric) : undefined };
  }

  isLinked(name: string): boolean {
    return this.node.inputs.some((input) => input.name === name && input.link !== null);
  }

  /** Queues this node and what feeds it, and nothing else. */
  async runInputs(): Promise<void> {
    const { output, workflow } = await this.app.graphToPrompt();
    const needed: Prompt = {};
    const keep = (id: string) => {
      if (id in needed) return;
      needed[id] = output[id];
      for (const value of Object.values(output[id].inputs))
        if (Array.isArray(value) && value[0] in output) keep(value[0]);
    };
    const id = Object.keys(output).find((id) => this.isThisNode(id) && output[id].class_type === this.node.type);
    if (id === undefined) throw new Error("This node is muted or bypassed.");
    keep(id);
    needed.ccmdit_editor = { class_type: "PreviewAny", inputs: { source: [id, 1] } }; // a job needs an output node
    await this.app.api.queuePrompt(-1, { output: needed, workflow });
  }

  /** Inside a subgraph, the server knows a node as "parent:id". */
  private isThisNode(id: unknown): boolean {
    return `${id}`.split(":").at(-1) === `${this.node.id}`;
  }

  private widget(name: string) {
    return this.node.widgets?.find((widget) => widget.name === name);
  }

  private loadedFile(name: string): string | undefined {
    const source =
      this.node.graph && this.node.getInputNode(this.node.inputs.findIndex((input) => input.name === name));
    const value = source?.type === "LoadImage" && source.widgets?.[0].value;
    const [, file, type] = (typeof value === "string" && /^(.+?)(?: \[(input|output|temp)\])?$/.exec(value)) || [];
    return file && this.fileUrl(file, type ?? "input");
  }

  private fileUrl(file: string, type: string): string {
    const parts = file.split(/[/\\]/);
    const query = new URLSearchParams({ filename: parts.pop() ?? "", subfolder: parts.join("/"), type });
    return this.app.api.apiURL(`/view?${query}`);
  }
}
