// What a node has to say, shown on it as plain text.
import type { App, GraphNode } from "./comfy";

const LINE_PIXELS = 15;
const shown = new WeakMap<GraphNode, HTMLElement>();

export function showNotes(node: GraphNode, text: string): void {
  let element = shown.get(node);
  if (!element && !text) return;
  if (!element) {
    const made = document.createElement("div");
    made.className = "ccmdit-notes";
    made.style.cssText = `color: var(--input-text); font: 12px/${LINE_PIXELS}px sans-serif; white-space: pre-wrap; overflow: auto`;
    const lines = () =>
      made.textContent.split("\n").reduce((sum, line) => sum + Math.ceil((6.2 * line.length) / (node.size[0] - 20)), 0);
    const options = { serialize: false, getMinHeight: () => LINE_PIXELS * lines() + 20 };
    Object.assign(node.addDOMWidget("ccmdit_notes", "CCMDIT_NOTES", made, options), { serialize: false });
    shown.set(node, made);
    element = made;
  }
  element.textContent = text;
  node.setSize([node.size[0], Math.max(node.size[1], node.computeSize()[1])]);
  node.setDirtyCanvas(true);
}

/** A node inside a subgraph runs under the ids of the nodes that hold it, joined by colons. */
function findNode(graph: App["graph"] | undefined, path: string): GraphNode | null | undefined {
  const [id = "", ...rest] = path.split(":");
  const node = graph?.getNodeById(id);
  return rest.length ? findNode(node?.subgraph, rest.join(":")) : node;
}

/** Notes come at once from a running node, and again with its result, which is all that a cached node sends. */
export function listenForNotes(app: App): void {
  for (const name of ["ccmdit_notes", "executed"]) {
    app.api.addEventListener(name, (event) => {
      const { node: id, output } = (event as CustomEvent).detail;
      const node = findNode(app.rootGraph ?? app.graph, String(id));
      if (node?.type.startsWith("CCMDiT") && output?.text) showNotes(node, output.text.join("\n"));
    });
  }
}
