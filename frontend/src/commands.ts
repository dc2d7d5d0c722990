// Actions that have both a button and a key.
import { addKey, holdKey } from "./edits";
import type { Store, ViewName } from "./store";

export const VIEWS: ViewName[] = ["3D", "Top", "Side", "Front"];

export const play = (store: Store) => store.show({ playing: !store.view.playing });
export const expand = (store: Store) => store.show({ expanded: !store.view.expanded });
export const look = (store: Store, name: ViewName) =>
  store.show({ name, drawing: store.view.drawing && name !== "3D" });

export function draw(store: Store): void {
  store.show({ drawing: !store.view.drawing, name: store.view.name === "3D" ? "Top" : store.view.name });
}

export function insertKey(store: Store, share = store.frame / Math.max(1, store.cameras.length - 1)): void {
  let index = 0;
  store.edit((path) => {
    index = addKey(path, store.rig, store.rig.pathTime(share));
  });
  store.select(index);
}

export function deleteKey(store: Store): void {
  if (!store.selectedKey || store.view.selected === 0) return;
  store.edit((path) => path.keys.splice(store.view.selected, 1));
  store.show({ selected: -1 });
}

export function hold(store: Store): void {
  if (store.selectedKey && store.path.keys.length > 1) store.edit((path) => holdKey(path, store.view.selected));
}

export const SHORTCUTS: Record<string, (store: Store) => void> = {
  " ": play,
  d: draw,
  e: expand,
  k: (store) => insertKey(store),
  h: hold,
  a: (store) => store.show({ arrows: !store.view.arrows }),
  Delete: deleteKey,
  Backspace: deleteKey,
  ArrowLeft: (store) => store.seek(store.frame - 1),
  ArrowRight: (store) => store.seek(store.frame + 1),
  Home: (store) => store.seek(0),
  End: (store) => store.seek(Infinity),
  Escape: (store) => store.show(store.view.drawing ? { drawing: false } : { expanded: false }),
  ...Object.fromEntries(VIEWS.map((name, index) => [index + 1, (store: Store) => look(store, name)])),
};
