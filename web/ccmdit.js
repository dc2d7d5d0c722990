// Built from frontend/src by `npm run build`.

// src/entry.ts
import { app } from "../../scripts/app.js";

// src/notes.ts
var LINE_PIXELS = 15;
var shown = /* @__PURE__ */ new WeakMap();
function showNotes(node, text) {
  let element = shown.get(node);
  if (!element && !text) return;
  if (!element) {
    const made = document.createElement("div");
    made.className = "ccmdit-notes";
    made.style.cssText = `color: var(--input-text); font: 12px/${LINE_PIXELS}px sans-serif; white-space: pre-wrap; overflow: auto`;
    const lines = () => made.textContent.split("\n").reduce((sum, line) => sum + Math.ceil(6.2 * line.length / (node.size[0] - 20)), 0);
    const options = { serialize: false, getMinHeight: () => LINE_PIXELS * lines() + 20 };
    Object.assign(node.addDOMWidget("ccmdit_notes", "CCMDIT_NOTES", made, options), { serialize: false });
    shown.set(node, made);
    element = made;
  }
  element.textContent = text;
  node.setSize([node.size[0], Math.max(node.size[1], node.computeSize()[1])]);
  node.setDirtyCanvas(true);
}
function findNode(graph, path) {
  const [id = "", ...rest] = path.split(":");
  const node = graph?.getNodeById(id);
  return rest.length ? findNode(node?.subgraph, rest.join(":")) : node;
}
function listenForNotes(app2) {
  for (const name of ["ccmdit_notes", "executed"]) {
    app2.api.addEventListener(name, (event) => {
      const { node: id, output } = event.detail;
      const node = findNode(app2.rootGraph ?? app2.graph, String(id));
      if (node?.type.startsWith("CCMDiT") && output?.text) showNotes(node, output.text.join("\n"));
    });
  }
}

// src/importer.ts
var FORMAT = ["width", "height", "frames", "fps"];
function posesWidget(app2, node, name) {
  let poses = "";
  let requests = 0;
  const widgetNamed = (owner, wanted) => owner.widgets?.find((widget) => widget.name === wanted);
  const guarded = (work) => () => work().catch((error) => showNotes(node, `${error.message ?? error}`));
  function keep(text, change = () => {
  }) {
    app2.canvas.emitBeforeChange();
    poses = text;
    change();
    app2.canvas.emitAfterChange();
  }
  async function read() {
    const widgets = node.widgets?.filter((widget) => widget.name !== "ccmdit_notes") ?? [];
    const body = JSON.stringify(Object.fromEntries(widgets.map(({ name: name2, value }) => [name2, value])));
    const request = ++requests;
    const answer = await (await app2.api.fetchApi("/ccmdit/import", { method: "POST", body })).json();
    if (answer.error) throw new Error(answer.error);
    if (request !== requests) return answer;
    keep(answer.poses);
    showNotes(node, answer.notes.join("\n"));
    return answer;
  }
  async function upload(files) {
    const subfolder = files.length > 1 ? `cameras/${Date.now()}` : "cameras";
    const names = [];
    for (const file of files) {
      const body = new FormData();
      body.append("image", file);
      body.append("subfolder", subfolder);
      const response = await app2.api.fetchApi("/upload/image", { method: "POST", body });
      if (!response.ok) throw new Error(`${file.name} could not be uploaded: ${response.statusText}.`);
      names.push(`${subfolder}/${(await response.json()).name}`);
    }
    const [value, widget] = [
      names.find((name2) => /\.gltf$|\/images\.\w+$/i.test(name2)) ?? names[0],
      widgetNamed(node, "file")
    ];
    if (!widget || !value) return;
    widget.options?.values?.push?.(value);
    widget.value = value;
    await read();
  }
  async function openInEditor() {
    const [{ path }, builder] = [await read(), LiteGraph.createNode("CCMDiTTrajectoryBuilder")];
    keep(poses, () => {
      builder.pos = [node.pos[0] + node.size[0] + 40, node.pos[1]];
      node.graph?.add(builder);
      app2.canvas.selectNode(builder);
      for (const widget of builder.widgets ?? []) {
        widget.value = FORMAT.includes(widget.name) ? widgetNamed(node, widget.name)?.value : path;
      }
    });
  }
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  picker.onchange = guarded(
    () => upload([...picker.files ?? []]).finally(() => Object.assign(picker, { value: "" }))
  );
  const element = document.createElement("div");
  element.style.cssText = "display: flex; gap: 6px; align-items: start";
  for (const [textContent, onclick] of [
    ["Upload", () => picker.click()],
    ["Open in editor", guarded(openInEditor)]
  ]) {
    const button = Object.assign(document.createElement("button"), { textContent, onclick });
    button.style.cssText = "flex: 1; height: 24px; border: 1px solid var(--border-color); border-radius: 4px; font-size: 12px; cursor: pointer;color: var(--input-text); background: var(--comfy-input-bg)";
    element.append(button);
  }
  element.append(picker);
  for (const widget of node.widgets ?? []) {
    const before = widget.callback;
    widget.callback = (...args) => {
      before?.apply(widget, args);
      queueMicrotask(guarded(read));
    };
  }
  node.onExecuted = (output) => output.ccmdit_poses && output.ccmdit_poses[0] !== poses && keep(output.ccmdit_poses[0]);
  const setValue = (value) => {
    poses = value ?? "";
  };
  const height = () => 44;
  return {
    widget: node.addDOMWidget(name, "CCMDIT_POSES", element, {
      getValue: () => poses,
      setValue,
      getMinHeight: height,
      getMaxHeight: height
    })
  };
}

// src/entry.ts
var SMALLEST = [620, 500];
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
  const mounted = import("./editor-YPDX2BSI.mjs").then(({ mount }) => mount(app, node, element, saved)).catch((error) => {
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
    CCMDIT_POSES: (node, name) => posesWidget(app, node, name)
  }),
  setup: () => listenForNotes(app)
});
