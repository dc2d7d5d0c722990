declare const EDITOR_URL: string;
declare const LiteGraph: { createNode(type: string): import("./comfy").GraphNode };

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*/scripts/app.js" {
  export const app: import("./comfy").App;
}
