import { childPath, type Point, type Positions, transitionId } from "../chart/model";
import { type Collection, entryOf, itemsAt, list, map, nodeAt, scalar, textAt } from "../yaml/tree";
import {
  type FileState,
  type FileTransition,
  homeOf,
  listKey,
  type Machine,
  referenceTo,
} from "./machine";
import { restructure } from "./references";
import {
  append,
  ensureMap,
  freeName,
  keysOf,
  remove,
  setNode,
  setOptional,
  setText,
} from "./values";

export function stateAt(machine: Machine, path: string): FileState {
  const state = machine.states.get(path);
  if (!state) throw new Error(`There is no state ${path}.`);
  return state;
}

export function childrenMap(machine: Machine, parent: FileState): Collection {
  return ensureMap(machine.tree.root, [...parent.keys, "states"]);
}

/** Writes the positions that differ from those in the file, one line each. */
export function setPositions({ tree, positions: stored }: Machine, positions: Positions): void {
  for (const [id, point] of positions) {
    const [x, y] = [Math.round(point.x), Math.round(point.y)];
    if (stored.get(id)?.x !== x || stored.get(id)?.y !== y) {
      setNode(tree.root, ["layout", id], list([scalar(String(x)), scalar(String(y))], true));
    }
  }
}

/** Adds an empty state, and returns its path. */
export function addState(machine: Machine, parent: FileState, at: Point): string {
  const key = freeName(
    "state",
    parent.children.map((child) => child.name),
  );
  const after = restructure(machine, () =>
    childrenMap(machine, parent).entries.push({ key, value: map() }),
  );
  setPositions(after, new Map([[childPath(parent.path, key), at]]));
  return childPath(parent.path, key);
}

/** Deletes states and transitions by their ids, and the transitions that lead to those states. */
export function deleteAll(machine: Machine, ids: readonly string[]): void {
  const { root } = machine.tree;
  restructure(machine, () => {
    for (const { state, any, node } of ids.flatMap((id) => machine.transitions.get(id) ?? [])) {
      const item = itemsAt(root, [...state.keys, listKey(any)]).find((each) => each.node === node);
      if (item) remove(root, item.keys);
    }
    for (const state of ids.flatMap((id) => machine.states.get(id) ?? [])) remove(root, state.keys);
  });
}

/** Moves siblings into a new state, and returns its path. Transitions keep their ends. */
export function nest(
  machine: Machine,
  parent: FileState,
  paths: readonly string[],
  at: Point,
): string {
  const { root } = machine.tree;
  const moved = parent.children.filter((child) => paths.includes(child.path));
  const siblings = childrenMap(machine, parent);
  const key = freeName("group", keysOf(siblings));
  const entry = moved.find((child) => child.entry);
  const initial = textAt(parent.source.value, "initial");
  const blocked = parent.children
    .filter((child) => !moved.includes(child))
    .flatMap((child) => itemsAt(child.source.value, ["blocks"]))
    .filter(({ node }) => moved.some((child) => child.name === textAt(node)));
  const inner: Collection = { ...map(), entries: moved.map((child) => child.source) };
  const after = restructure(machine, () => {
    const first = parent.children.findIndex((child) => moved.includes(child));
    siblings.entries = siblings.entries.filter((each) => !inner.entries.includes(each));
    const group = map({ ...(parent.type === "parallel" && { type: "parallel" }), states: inner });
    siblings.entries.splice(first, 0, { key, value: group });
  });
  // Only siblings can be blocked, and the new state stands in for those that it took.
  for (const { node } of blocked) if (node.kind === "scalar") node.text = key;
  if (entry && initial) setText(root, [...parent.keys, "initial"], key);
  if (entry && entry !== moved[0])
    setText(root, [...parent.keys, "states", key, "initial"], entry.name);
  setPositions(after, new Map([[childPath(parent.path, key), at]]));
  return childPath(parent.path, key);
}

export function makeEntry({ tree }: Machine, state: FileState): void {
  if (state.parent)
    setOptional(
      tree.root,
      [...state.parent.keys, "initial"],
      state.parent.children[0] === state ? "" : state.name,
    );
}

/** Adds a transition without a condition, in the style of the one before it, and returns its id. */
export function addTransition(
  machine: Machine,
  source: FileState,
  any: boolean,
  target: FileState,
): string {
  const keys = [...source.keys, listKey(any)];
  const earlier = itemsAt(machine.tree.root, keys);
  const model = earlier.at(-1)?.node;
  append(
    machine.tree.root,
    keys,
    map(
      { to: referenceTo(machine, target, homeOf(source, any)) },
      model?.kind !== "map" || model.flow,
    ),
  );
  return transitionId(source.path, any, earlier.length);
}

/** Changes whether a transition goes to, pushes or pops, and where. */
export function aim(
  machine: Machine,
  transition: FileTransition,
  kind: FileTransition["kind"],
  target: FileState,
): void {
  const { root } = machine.tree;
  const entry = entryOf(transition.node, transition.kind);
  if (kind !== transition.kind) remove(root, [...transition.keys, kind]);
  if (entry) entry.key = kind;
  if (kind !== "pop" && transition.target === target.path && nodeAt(transition.node, [kind]))
    return;
  setText(
    root,
    [...transition.keys, kind],
    kind === "pop"
      ? "true"
      : referenceTo(machine, target, homeOf(transition.state, transition.any)),
  );
}
