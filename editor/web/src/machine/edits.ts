import { childPath, type Point, type Positions } from "../chart/model";
import { type Collection, entryOf, itemsAt, list, map, nodeAt, scalar, textAt } from "../yaml/tree";
import { textOf } from "./layers";
import {
  type FileState,
  type FileTransition,
  inheritedLayers,
  lineage,
  listKey,
  type Machine,
  outlookOf,
  readMachine,
  referenceTo,
  reread,
  withDependents,
} from "./machine";
import { restructure } from "./references";
import { Sources, type Texts } from "./sources";
import {
  append,
  ensureMap,
  freeName,
  remove,
  removeItem,
  setNode,
  setOptional,
  setText,
} from "./values";

/** Runs a change on fresh trees of a folder's files, and gives the texts that it changed. */
export function edited(texts: Texts, file: string, change: (machine: Machine) => unknown): Texts {
  const machine = readMachine(new Sources(texts), file);
  const isBlank = ({ keys }: FileState) => {
    const node = nodeAt(machine.tree.root, keys);
    return node?.kind === "map" && node.entries.length === 0;
  };
  const changed = [...machine.states.values()].filter(
    (state) => state.origin === "changed" && !isBlank(state),
  );
  change(machine);
  // A variant that no longer changes a state need not name it.
  for (const state of changed.reverse()) if (isBlank(state)) remove(machine.tree.root, state.keys);
  return machine.sources.changes();
}

export function stateAt(machine: Machine, path: string): FileState {
  const state = machine.states.get(path);
  if (!state) throw new Error(`There is no state ${path}.`);
  return state;
}

export function requireDeclaredHere(
  machine: Machine,
  { declared, name }: FileState,
  verb: string,
): void {
  if (declared.file !== machine.file)
    throw new Error(`'${name}' comes from ${declared.file}. Open that file to ${verb} it.`);
}

/** Refuses to take a state from its place while another file adds to it there. */
export function requireUnchangedElsewhere(
  machines: readonly Machine[],
  { declared, name }: FileState,
): void {
  for (const { file, states } of machines.slice(1)) {
    if ([...states.values()].some((state) => state.declared.entry === declared.entry && state.own))
      throw new Error(`${file} changes '${name}'. Take those changes out first.`);
  }
}

export function childrenMap(machine: Machine, parent: FileState): Collection {
  return ensureMap(machine.tree.root, [...parent.keys, "states"]);
}

/** The names that a new child cannot have. That of a removed one would inherit its transitions. */
export function childNames({ children, removals }: FileState): string[] {
  return [...children.map(({ name }) => name), ...removals.map(({ node }) => textAt(node))];
}

/** Writes the positions that differ from those in the files, one line each. */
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
  // A name that no state has can disturb no reference.
  const key = freeName("state", [...childNames(parent), ...machine.byName.keys()]);
  childrenMap(machine, parent).entries.push({ key, value: map() });
  setPositions(machine, new Map([[childPath(parent.path, key), at]]));
  return childPath(parent.path, key);
}

/**
 * Deletes states and transitions by their ids, and the transitions that lead to those states. An
 * inherited state is listed under `remove`.
 */
export function deleteAll(machine: Machine, ids: readonly string[]): void {
  const { root } = machine.tree;
  const chosen = ids.flatMap((id) => machine.states.get(id) ?? []);
  const isDoomed = (state: FileState | undefined) =>
    state && lineage(state).some((each) => chosen.includes(each));
  for (const { state, any, node, inherited, layer } of ids.flatMap(
    (id) => machine.transitions.get(id) ?? [],
  )) {
    if (isDoomed(state)) continue;
    if (inherited)
      throw new Error(`This transition comes from ${layer.file}. Open that file to delete it.`);
    const item = itemsAt(root, [...state.keys, listKey(any)]).find((each) => each.node === node);
    if (item) remove(root, item.keys);
  }
  const before = reread(machine);
  const states = chosen
    .filter(({ parent }) => !isDoomed(parent))
    .map(({ path }) => stateAt(before, path));
  if (states.length === 0) return;
  const machines = withDependents(before);
  for (const state of states) requireUnchangedElsewhere(machines, state);
  const change = () => {
    for (const { keys, origin, parent, name } of states) {
      if (origin && parent) append(root, [...parent.keys, "remove"], scalar(name), true);
      remove(root, keys);
    }
  };
  restructure(before, change, { machines });
}

/** Brings back a child that a variant has removed. */
export function restoreState(machine: Machine, parent: FileState, name: string): void {
  const keys = [...parent.keys, "remove"];
  const index = itemsAt(machine.tree.root, keys).findIndex(({ node }) => textAt(node) === name);
  restructure(machine, () => removeItem(machine.tree.root, keys, index));
}

export function makeEntry({ tree }: Machine, state: FileState): void {
  const { parent, name } = state;
  if (!parent) return;
  const otherwise = textOf(inheritedLayers(parent), "initial") || parent.children[0]?.name;
  setOptional(tree.root, [...parent.keys, "initial"], otherwise === name ? "" : name);
}

/** Adds a transition without a condition, in the style of the one before it, and returns its id. */
export function addTransition(
  machine: Machine,
  source: FileState,
  any: boolean,
  target: FileState,
): string {
  const keys = [...source.keys, listKey(any)];
  const model = itemsAt(machine.tree.root, keys).at(-1)?.node;
  const node = map(
    { to: referenceTo(machine, target, outlookOf(source, any)) },
    model?.kind !== "map" || model.flow,
  );
  append(machine.tree.root, keys, node);
  return idOf(machine, source, node);
}

/** The id that a transition has after an edit, which may have moved it. */
export function idOf(machine: Machine, source: FileState, node: FileTransition["node"]): string {
  return (
    stateAt(reread(machine), source.path).transitions.find((each) => each.node === node)?.id ??
    source.path
  );
}

/** Changes whether a transition goes to, pushes or pops, and where. Without a target it has none. */
export function aim(
  machine: Machine,
  transition: FileTransition,
  kind: FileTransition["kind"],
  target?: FileState,
): void {
  const { root } = machine.tree;
  const entry = entryOf(transition.node, transition.kind);
  if (kind !== transition.kind) remove(root, [...transition.keys, kind]);
  if (entry) entry.key = kind;
  if (entry && kind !== "pop" && transition.kind !== "pop" && transition.target === target?.path)
    return;
  const reference = target
    ? referenceTo(machine, target, outlookOf(transition.state, transition.any))
    : "";
  setText(root, [...transition.keys, kind], kind === "pop" ? "true" : reference);
}
