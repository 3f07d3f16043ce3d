import {
  type ChartState,
  type ChartTransition,
  childPath,
  isInside,
  lastName,
  type Point,
  type Positions,
  STATE_TYPES,
  type Trait,
  transitionId,
} from "../chart/model";
import {
  entriesOf,
  itemsAt,
  type Keys,
  nodeAt,
  textAt,
  type Tree,
  type YamlNode,
} from "../yaml/tree";
import { HOOKS } from "./keys";
import {
  basisOf,
  childrenOf,
  itemsOf,
  type Layer,
  type Placed,
  type Removal,
  rootLayer,
  textOf,
  withBases,
} from "./layers";
import { baseName, type Sources } from "./sources";

/**
 * A file's states and transitions, with those of the files that it builds on, as far as they can
 * be made out. It need not be sound.
 */
export interface Machine {
  sources: Sources;
  /** The file that edits go to, and its tree. */
  file: string;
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
  layers: Layer[];
  /** The layer that brought it into the machine. */
  declared: Layer;
  /** What the machine's own file says about it, if anything. */
  own?: Layer;
  /** Where the machine's own file has it, or would have it. */
  keys: Keys;
  removals: Removal[];
  /** The anchor by which it shares its content with other states. */
  anchor?: string;
}

export interface FileTransition extends ChartTransition {
  kind: "to" | "push" | "pop";
  state: FileState;
  layer: Layer;
  /** In the file of its layer. */
  keys: Keys;
  node: YamlNode;
  /** The target as it is written. */
  reference: string;
}

/** Where a reference is looked for: among the children of `home` first, and never outside `mount`. */
export interface Outlook {
  home: FileState;
  mount: string;
}

/** Aliases and parts can multiply a small file beyond what a page can hold. */
const MOST_STATES = 20_000;

export const isTrue = (text: string) => /^true$/i.test(text);
export const listKey = (any: boolean) => (any ? "any" : "transitions");
export const textsAt = (node: YamlNode | undefined, ...keys: Keys) =>
  itemsAt(node, keys).map((item) => textAt(item.node));

/** The lists of actions, steps and behaviors of a state, as keys below it. */
export function codeLists(node: YamlNode): Keys[] {
  const named = ["handle", "labels"].flatMap((key) =>
    entriesOf(nodeAt(node, [key])).map((entry) => [key, entry.key]),
  );
  return [["behavior"], ...HOOKS.map((hook) => [hook]), ...named];
}

function firstCode(layers: Layer[]): string {
  for (const { entry } of layers) {
    for (const keys of codeLists(entry.value)) {
      const node = itemsAt(entry.value, keys)[0]?.node;
      if (node) return node.kind === "map" ? `if ${textAt(node, "if")}` : textAt(node);
    }
  }
  return "";
}

function traitsOf(layers: Layer[]): Trait[] {
  const listed = (kind: Trait["kind"], key: string) =>
    itemsOf(layers, key).map(({ node }) => ({ kind, text: textAt(node) }));
  const single = (kind: Trait["kind"]) => ({ kind, text: textOf(layers, kind) });
  return [
    single("task"),
    single("succeedWhen"),
    single("failWhen"),
    { kind: "fails" as const, text: isTrue(textOf(layers, "fails")) ? "fails" : "" },
    { kind: "restart" as const, text: textOf(layers, "onResume") === "restart" ? "restarts" : "" },
    ...listed("tag", "tags"),
    ...listed("component", "components"),
    ...listed("defer", "defer"),
  ].filter(({ text }) => text);
}

function transitionsOf(machine: Machine, state: FileState, any: boolean): FileTransition[] {
  const isFirst = ({ node }: Placed) => isTrue(textAt(node, "first"));
  const merged = state.layers.reduce<Placed[]>((old, layer) => {
    const added = itemsOf([layer], listKey(any));
    if (!added.some(isFirst)) return old.concat(added);
    return [...added.filter(isFirst), ...old, ...added.filter((each) => !isFirst(each))];
  }, []);
  const transitions: FileTransition[] = [];
  for (const { layer, node, keys } of merged) {
    const kind = nodeAt(node, ["push"]) ? "push" : isTrue(textAt(node, "pop")) ? "pop" : "to";
    const reference = kind === "pop" ? "" : textAt(node, kind);
    const each: FileTransition = {
      id: transitionId(state.path, any, transitions.length),
      index: transitions.length,
      any,
      kind,
      state,
      layer,
      node,
      keys: layer.keys.concat(keys),
      reference,
      target: resolve(machine, reference, outlookOf(state, any, layer))?.path,
      event: textsAt(node, "event").join(", "),
      when: textAt(node, "when"),
      comment: textAt(node, "comment"),
      inherited: layer !== state.own,
    };
    if (!each.inherited || kind === "pop" || !leadsToRemoved(each)) transitions.push(each);
  }
  return transitions;
}

/** A removed state takes along the transitions that led to it. */
function leadsToRemoved({ state, any, reference, target }: FileTransition): boolean {
  const { removals, children } = outlookOf(state, any).home;
  const [name] = reference.split("/");
  const isGone =
    removals.some(({ node }) => textAt(node) === name) &&
    !children.some((child) => child.name === name);
  return isGone || target === undefined;
}

export function readMachine(sources: Sources, file: string): Machine {
  const states = new Map<string, FileState>();
  const byName = new Map<string, FileState[]>();

  function read([declared, ...later]: [Layer, ...Layer[]], parent?: FileState): FileState {
    if (states.size > MOST_STATES)
      throw new Error(`The editor shows at most ${MOST_STATES} states.`);
    const name = declared.entry.key;
    const path = parent ? childPath(parent.path, name) : "/";
    const layers = withBases(sources, [declared, ...later], path);
    const own = layers.find((layer) => layer.file === file);
    const type = textOf(layers, "type");
    const { children, removals } = childrenOf(layers);
    const inherited = declared.file !== file;
    const state: FileState = {
      path,
      name,
      type: STATE_TYPES.find((each) => each === type) ?? "normal",
      entry: false,
      comment: textOf(layers, "comment"),
      code: firstCode(layers),
      traits: traitsOf(layers),
      origin: inherited ? (own ? "changed" : "inherited") : undefined,
      uses: basisOf(layers, "use") || undefined,
      children: [],
      transitions: [],
      parent,
      layers,
      declared,
      own,
      keys: parent ? [...parent.keys, "states", name] : [],
      removals,
      anchor:
        own &&
        (own.entry.value.anchor ??
          nodeAt(parent?.own?.entry.value, ["states"])?.anchor ??
          parent?.anchor),
    };
    states.set(path, state);
    const namesakes = byName.get(name.normalize()) ?? [];
    byName.set(name.normalize(), namesakes);
    namesakes.push(state);
    state.children = children.flatMap(([first, ...rest]) =>
      first ? [read([first, ...rest], state)] : [],
    );
    const initial = textOf(layers, "initial");
    const entry = state.children.find((child) => child.name === initial) ?? state.children[0];
    if (entry && state.type !== "parallel") entry.entry = true;
    return state;
  }

  const root = read([rootLayer(sources, file, "/", [])]);
  const transitions = new Map<string, FileTransition>();
  const tree = sources.tree(file);
  const machine = {
    sources,
    file,
    tree,
    root,
    states,
    byName,
    transitions,
    positions: readPositions(states),
  };
  for (const state of states.values()) {
    state.transitions = [
      ...transitionsOf(machine, state, false),
      ...transitionsOf(machine, state, true),
    ];
    for (const each of state.transitions) transitions.set(each.id, each);
  }
  return machine;
}

/** Reads a machine again from its trees, after an edit of them. */
export const reread = ({ sources, file }: Machine) => readMachine(sources, file);

const mounted = (mount: string, path: string) =>
  path === "/" ? mount : path.startsWith("/") ? childPath(mount, path.slice(1)) : path;

/** A part and a base bring their layout, and the files that build on them may move its boxes. */
function readPositions(states: ReadonlyMap<string, FileState>): Positions {
  const positions = new Map<string, Point>();
  for (const { layers } of [...states.values()].reverse()) {
    for (const { entry, mount } of layers.filter((layer) => layer.keys.length === 0)) {
      for (const { key, value } of entriesOf(nodeAt(entry.value, ["layout"]))) {
        const [x, y] = [parseFloat(textAt(value, 0)), parseFloat(textAt(value, 1))];
        const id =
          mount === "/"
            ? key
            : key
                .split(" in ")
                .map((path) => mounted(mount, path))
                .join(" in ");
        if (Math.abs(x) < 1e6 && Math.abs(y) < 1e6) positions.set(id, { x, y });
      }
    }
  }
  return positions;
}

/** How the text of a state sees others. In an `any` list, it starts among the children. */
export function outlookOf(state: FileState, any: boolean, layer?: Layer): Outlook {
  const mount = layer?.mount ?? "/";
  return { home: any || state.path === mount ? state : (state.parent ?? state), mount };
}

/** The state that a reference means. The checker judges; this only has to draw and to rename. */
export function resolve(
  machine: Machine,
  written: string,
  { home, mount }: Outlook,
): FileState | undefined {
  const reference = written.trim().normalize();
  if (!reference) return undefined;
  const absolute = reference.startsWith("/")
    ? mounted(mount, reference)
    : childPath(home.path, reference);
  if (machine.states.has(absolute)) return machine.states.get(absolute);
  const named = (machine.byName.get(lastName(reference)) ?? []).filter(({ path }) =>
    isInside(path, mount),
  );
  const endings = named.filter((state) => state.path.normalize().endsWith(`/${reference}`));
  return (
    named.find((state) => state.path.normalize() === absolute.normalize()) ??
    (endings.length === 1 ? endings[0] : undefined)
  );
}

/** The shortest reference by which the machine's own file means a state. */
export function referenceTo(machine: Machine, target: FileState, outlook: Outlook): string {
  const names = target.path.split("/").slice(1);
  const endings = names.map((_, index) => names.slice(-index - 1).join("/"));
  return endings.find((ending) => resolve(machine, ending, outlook) === target) ?? target.path;
}

/** The state and its ancestors, innermost first. */
export function lineage(state: FileState): FileState[] {
  return state.parent ? [state, ...lineage(state.parent)] : [state];
}

/** The innermost state in whose text the keys of the machine's own file lie, and the keys below it. */
export function stateHolding(machine: Machine, keys: Keys): { state: FileState; below: Keys } {
  let state = machine.root;
  for (;;) {
    const [key, name] = keys.slice(state.keys.length);
    const child =
      key === "states" &&
      name !== undefined &&
      machine.states.get(childPath(state.path, String(name)));
    if (!child) return { state, below: keys.slice(state.keys.length) };
    state = child;
  }
}

export const inheritedLayers = ({ layers, own }: FileState) =>
  layers.filter((layer) => layer !== own);

/** The events of all the machine's files, where each is declared. */
export function eventDeclarations(machine: Machine): Placed[] {
  const roots = [...machine.states.values()].flatMap(({ layers }) =>
    layers.filter(({ keys }) => keys.length === 0),
  );
  return itemsOf(roots, "events");
}

export function eventsOf(machine: Machine): string[] {
  return [...new Set(eventDeclarations(machine).map(({ node }) => textAt(node)))];
}

/** The files that a machine is made of. */
export function filesOf(machine: Machine): Set<string> {
  return new Set(
    [...machine.states.values()].flatMap(({ layers }) => layers.map(({ file }) => file)),
  );
}

/** The machine, and then those of the files that build on its file, however indirectly. */
export function withDependents(machine: Machine): Machine[] {
  const { sources } = machine;
  const found = [machine];
  for (const { file: needed } of found) {
    for (const [file, text] of sources.texts) {
      if (!text.includes(baseName(needed)) || found.some((each) => each.file === file)) continue;
      try {
        const other = readMachine(sources, file);
        if (filesOf(other).has(needed)) found.push(other);
      } catch {
        // A file that cannot be read shows its error in the list of files.
      }
    }
  }
  return found;
}
