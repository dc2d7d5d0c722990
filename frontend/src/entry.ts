// Holds the path's text from the moment the node exists, and fetches the editor only then.
import { app } from "../../scripts/app.js";
import type { GraphNode, SavedText } from "./comfy";
import { posesWidget } from "./importer";
import { listenForNotes } from "./notes";

const SMALLEST: [number, number] = [620, 500];

function pathWidget(node: GraphNode, name: string, [, options]: [string, { default: string }]) {
  const saved: SavedText = { text: options.default };
  const element = document.createElement("div");
  element.style.cssText = `position: relative; width: 100%; height: 100%; min-height: ${SMALLEST[1] - 20}px`;
  const widget = node.addDOMWidget(name, "CCMDIT_PATH", element, {
    getValue: () => saved.text,
    setValue: (value: unknown) => {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      if (text === saved.text) return;
      saved.text = text;
      saved.onLoad?.();
    },
    getMinHeight: () => SMALLEST[1],
    hideOnZoom: false,
  });

  const mounted = (import(EDITOR_URL) as Promise<typeof import("./editor")>)
    .then(({ mount }) => mount(app, node, element, saved))
    .catch((error) => {
      element.textContent = `The camera editor could not start (${error}). The saved path still works.`;
    });
  const onRemove = widget.onRemove;
  widget.onRemove = () => {
    onRemove?.call(widget);
    mounted.then((dispose) => dispose?.());
  };
  return { widget, minWidth: SMALLEST[0] };
}

app.registerExtension({
  name: "CCMDiT.CameraEditor",
  getCustomWidgets: () => ({
    CCMDIT_PATH: pathWidget,
    CCMDIT_POSES: (node: GraphNode, name: string) => posesWidget(app, node, name),
  }),
  setup: () => listenForNotes(app),
});
