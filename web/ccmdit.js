// Built from frontend/src by `npm run build`.

// src/entry.ts
import { app } from "../../scripts/app.js";
var SMALLEST = [620, 470];
function pathWidget(node, name, [, options]) {
  const saved = { text: options.default };
  const element = document.createElement("div");
  element.style.cssText = `position: relative; width: 100%; height: 100%; min-height: ${SMALLEST[1] - 20}px`;
  const widget = node.addDOMWidget(name, "CCMDIT_PATH", element, {
    getValue: () => saved.text,
    setValue: (value) => {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      if (text === saved.text) return;
      saved.text = text;
      saved.onLoad?.();
    },
    getMinHeight: () => SMALLEST[1],
    hideOnZoom: false
  });
  const mounted = import("./editor-QOVUL64X.mjs").then(({ mount }) => mount(app, node, element, saved)).catch((error) => {
    element.textContent = `The camera editor could not start (${error}). The saved path still works.`;
  });
  const onRemove = widget.onRemove;
  widget.onRemove = () => {
    onRemove?.call(widget);
    mounted.then((dispose) => dispose?.());
  };
  return { widget, minWidth: SMALLEST[0] };
}
app.registerExtension({ name: "CCMDiT.CameraEditor", getCustomWidgets: () => ({ CCMDIT_PATH: pathWidget }) });
