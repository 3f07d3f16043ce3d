import {
  type ChartState,
  type ChartTransition,
  childPath,
  lastName,
  type Point,
  type Positions,
  transitionId,
} from "../chart/model";
import {
  entriesOf,
  type Entry,
  itemsAt,
  type Keys,
  nodeAt,
  textAt,
  type Tree,
  type YamlNode,
} from "../yaml/tree";
import { HOOKS } from "./values";

/** A file's states and transitions, as far as they can be made out. It need not be sound. */
export interface Machine {
  tree: Tree;
  root: FileState;
  states: ReadonlyMap<string, FileState>;
  byName: ReadonlyMap<string, FileState[]>;
  transitions: ReadonlyMap<string, FileTransition>;
  positions: Positions;
}

export interface FileState extends ChartState {
  children: FileState[];
  transitions: FileTransition[];
  parent?: FileState;
  keys: Keys;
  /** Its place in the tree, which stays the same object when it is renamed or moved. */
  source: Entry;
  /** The anchor by which it shares its content with other states. */
  anchor?: string;
}

export interface FileTransition extends ChartTransition {
  state: FileState;
  keys: Keys;
  node: YamlNode;
  /** The target as it is written. */
  reference: string;
}

/** Aliases can multiply a small file beyond what a page can hold. */
const MOST_STATES = 20_000;

export const isTrue = (text: string) => /^true$/i.test(text);
export const listKey = (any: boolean) => (any ? "any" : "transitions");

/** The lists of actions, steps and behaviors of a state, as keys below it. */
export function codeLists(node: YamlNode): Keys[] {
  const named = ["handle", "labels"].flatMap((key) =>
    entriesOf(nodeAt(node, [key])).map((entry) => [key, entry.key]),
  );
  return [["behavior"], ...HOOKS.map((hook) => [hook]), ...named];
}

function transitionsOf(state: FileState, any: boolean): FileTransition[] {
  return itemsAt(state.source.value, [listKey(any)]).map(({ node, keys }, index) => {
    const kind = nodeAt(node, ["push"]) ? "push" : isTrue(textAt(node, "pop")) ? "pop" : "to";
    return {
      id: transitionId(state.path, any, index),
      any,
      index,
      kind,
      state,
      node,
      keys: [...state.keys, ...keys],
      reference: kind === "pop" ? "" : textAt(node, kind),
      event: textAt(node, "event"),
      when: textAt(node, "when"),
      comment: textAt(node, "comment"),
    };
  });
}

export function readMachine(tree: Tree): Machine {
  const states = new Map<string, FileState>();
  const byName = new Map<string, FileState[]>();

  function read(source: Entry, parent?: FileState): FileState {
    if (states.size > MOST_STATES)
      throw new Error(`The editor shows at most ${MOST_STATES} states.`);
    const node = source.value;
    const type = textAt(node, "type");
    const state: FileState = {
      path: parent ? childPath(parent.path, source.key) : "/",
      name: source.key,
      type: type === "exit" || type === "parallel" || type === "choice" ? type : "normal",
      entry: false,
      comment: textAt(node, "comment"),
      code:
        codeLists(node)
          .flatMap((keys) => itemsAt(node, keys))
          .map((item) => textAt(item.node))[0] ?? "",
      children: [],
      transitions: [],
      parent,
      keys: parent ? [...parent.keys, "states", source.key] : [],
      source,
      anchor: node.anchor ?? nodeAt(parent?.source.value, ["states"])?.anchor ?? parent?.anchor,
    };
    states.set(state.path, state);
    byName.set(state.name.normalize(), [...(byName.get(state.name.normalize()) ?? []), state]);
    state.transitions = [...transitionsOf(state, false), ...transitionsOf(state, true)];
    state.children = entriesOf(nodeAt(node, ["states"])).map((child) => read(child, state));
    const entry =
      state.children.find((child) => child.name === textAt(node, "initial")) ?? state.children[0];
    if (entry && state.type !== "parallel") entry.entry = true;
    return state;
  }

  const root = read({ key: "", value: tree.root });
  const transitions = new Map(
    [...states.values()].flatMap((state) =>
      state.transitions.map((each) => [each.id, each] as const),
    ),
  );
  const machine = { tree, root, states, byName, transitions, positions: readPositions(tree) };
  for (const transition of transitions.values()) {
    transition.target = resolve(
      machine,
      transition.reference,
      homeOf(transition.state, transition.any),
    )?.path;
  }
  return machine;
}

function readPositions(tree: Tree): Positions {
  const positions = new Map<string, Point>();
  for (const { key, value } of entriesOf(nodeAt(tree.root, ["layout"]))) {
    const [x, y] = [parseFloat(textAt(value, 0)), parseFloat(textAt(value, 1))];
    if (Math.abs(x) < 1e6 && Math.abs(y) < 1e6) positions.set(key, { x, y });
  }
  return positions;
}

/** The state among whose children a reference is looked for first. */
export function homeOf(state: FileState, any: boolean): FileState {
  return any ? state : (state.parent ?? state);
}

/** The state that a reference means. The checker judges; this only has to draw and to rename. */
export function resolve(machine: Machine, written: string, home: FileState): FileState | undefined {
  const reference = written.trim().normalize();
  if (!reference) return undefined;
  if (reference === "/") return machine.root;
  const named = machine.byName.get(lastName(reference)) ?? [];
  const absolute = reference.startsWith("/") ? reference : childPath(home.path, reference);
  const endings = named.filter((state) => state.path.normalize().endsWith(`/${reference}`));
  return (
    named.find((state) => state.path.normalize() === absolute.normalize()) ??
    (endings.length === 1 ? endings[0] : undefined)
  );
}

/** The shortest reference that means a state. */
export function referenceTo(machine: Machine, target: FileState, home: FileState): string {
  const names = target.path.split("/").slice(1);
  const endings = names.map((_, index) => names.slice(-index - 1).join("/"));
  return endings.find((ending) => resolve(machine, ending, home) === target) ?? target.path;
}

/** The state and its ancestors, innermost first. */
export function lineage(state: FileState): FileState[] {
  return state.parent ? [state, ...lineage(state.parent)] : [state];
}

export interface Variable {
  name: string;
  type: string;
}

/** The variables that a state's expressions can read. */
export function visibleVariables(state: FileState): Variable[] {
  return lineage(state)
    .flatMap((each) => entriesOf(nodeAt(each.source.value, ["variables"])))
    .map(({ key, value }) => ({ name: key, type: textAt(value) || textAt(value, "type") }));
}

export function eventsOf(machine: Machine): string[] {
  return itemsAt(machine.tree.root, ["events"]).map((item) => textAt(item.node));
}
