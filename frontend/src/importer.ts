// Import Camera's buttons, and the copy of the file's poses that travels with the workflow.
import type { App, GraphNode } from "./comfy";
import { showNotes } from "./notes";

const FORMAT = ["width", "height", "frames", "fps"];

export function posesWidget(app: App, node: GraphNode, name: string) {
  let poses = "";
  let requests = 0;
  const widgetNamed = (owner: GraphNode, wanted: string) => owner.widgets?.find((widget) => widget.name === wanted);
  const guarded = (work: () => Promise<unknown>) => () =>
    work().catch((error) => showNotes(node, `${error.message ?? error}`));

  function keep(text: string, change = () => {}): void {
    app.canvas.emitBeforeChange();
    poses = text;
    change();
    app.canvas.emitAfterChange();
  }

  async function read(): Promise<{ path: string }> {
    const widgets = node.widgets?.filter((widget) => widget.name !== "ccmdit_notes") ?? [];
    const body = JSON.stringify(Object.fromEntries(widgets.map(({ name, value }) => [name, value])));
    const request = ++requests;
    const answer = await (await app.api.fetchApi("/ccmdit/import", { method: "POST", body })).json();
    if (answer.error) throw new Error(answer.error);
    if (request !== requests) return answer; // a large file can answer after the one that was chosen next
    keep(answer.poses);
    showNotes(node, answer.notes.join("\n"));
    return answer;
  }

  /** Files that belong together, such as COLMAP's, get a folder of their own. Nothing is overwritten. */
  async function upload(files: File[]): Promise<void> {
    const subfolder = files.length > 1 ? `cameras/${Date.now()}` : "cameras";
    const names = [];
    for (const file of files) {
      const body = new FormData();
      body.append("image", file);
      body.append("subfolder", subfolder);
      const response = await app.api.fetchApi("/upload/image", { method: "POST", body });
      if (!response.ok) throw new Error(`${file.name} could not be uploaded: ${response.statusText}.`);
      names.push(`${subfolder}/${(await response.json()).name}`);
    }
    const [value, widget] = [
      names.find((name) => /\.gltf$|\/images\.\w+$/i.test(name)) ?? names[0],
      widgetNamed(node, "file"),
    ];
    if (!widget || !value) return;
    widget.options?.values?.push?.(value);
    widget.value = value;
    await read();
  }

  async function openInEditor(): Promise<void> {
    const [{ path }, builder] = [await read(), LiteGraph.createNode("CCMDiTTrajectoryBuilder")];
    keep(poses, () => {
      builder.pos = [node.pos[0] + node.size[0] + 40, node.pos[1]];
      node.graph?.add(builder);
      app.canvas.selectNode(builder); // or older frontends cut the selected importer's outline out of the editor
      for (const widget of builder.widgets ?? []) {
        widget.value = FORMAT.includes(widget.name) ? widgetNamed(node, widget.name)?.value : path;
      }
    });
  }

  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  picker.onchange = guarded(() =>
    upload([...(picker.files ?? [])]).finally(() => Object.assign(picker, { value: "" })),
  );
  const element = document.createElement("div");
  element.style.cssText = "display: flex; gap: 6px; align-items: start";
  for (const [textContent, onclick] of [
    ["Upload", () => picker.click()],
    ["Open in editor", guarded(openInEditor)],
  ] as const) {
    const button = Object.assign(document.createElement("button"), { textContent, onclick });
    button.style.cssText =
      "flex: 1; height: 24px; border: 1px solid var(--border-color); border-radius: 4px; font-size: 12px; cursor: pointer;" +
      "color: var(--input-text); background: var(--comfy-input-bg)";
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
  const setValue = (value: string) => {
    poses = value ?? "";
  };
  const height = () => 44;
  return {
    widget: node.addDOMWidget(name, "CCMDIT_POSES", element, {
      getValue: () => poses,
      setValue,
      getMinHeight: height,
      getMaxHeight: height,
    }),
  };
}
