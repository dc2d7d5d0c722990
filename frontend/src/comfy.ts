// The parts of ComfyUI's frontend that the editor relies on.

export interface Widget {
  name: string;
  value: unknown;
  callback?: (...args: unknown[]) => void;
  options?: { values?: string[] };
  onRemove?: () => void;
}

export interface GraphNode {
  id: number | string;
  type: string;
  size: [number, number];
  pos: [number, number];
  graph: Graph | null;
  subgraph?: Graph;
  widgets?: Widget[];
  inputs: { name: string; link: number | null }[];
  getInputNode(slot: number): GraphNode | null;
  setSize(size: [number, number]): void;
  computeSize(): [number, number];
  onExecuted?: (output: Record<string, string[] | undefined>) => void;
  setDirtyCanvas(foreground: boolean): void;
  addDOMWidget(name: string, type: string, element: HTMLElement, options: object): Widget;
  onConnectionsChange?: (...args: unknown[]) => void;
}

export interface Graph {
  id?: string;
  add(node: GraphNode): void;
  getNodeById(id: string): GraphNode | null;
}

export type Prompt = Record<string, { class_type: string; inputs: Record<string, unknown> }>;

export interface Api extends EventTarget {
  apiURL(route: string): string;
  fetchApi(route: string, options?: RequestInit): Promise<Response>;
  queuePrompt(position: number, job: { output: Prompt; workflow: unknown }): Promise<unknown>;
}

export interface App {
  api: Api;
  graph: Graph;
  rootGraph?: Graph;
  canvas: { emitBeforeChange(): void; emitAfterChange(): void; selectNode(node: GraphNode): void };
  graphToPrompt(): Promise<{ output: Prompt; workflow: unknown }>;
  registerExtension(extension: object): void;
}

/** The node's one saved string. `onLoad` is told when ComfyUI, not the editor, changes it. */
export interface SavedText {
  text: string;
  onLoad?: () => void;
}
