import { allStates, childPath, type Point, type Positions } from "../chart/model";
import { rearrange } from "../yaml/comments";
import { type Entry, map, nodeAt, unshared, unwritten } from "../yaml/tree";
import { writeTree } from "../yaml/write";
import { childNames, childrenMap, requireDeclaredHere, setPositions, stateAt } from "./edits";
import { type FileState, type Machine, readMachine } from "./machine";
import { restructure } from "./references";
import { pathTo, Sources, type Texts } from "./sources";
import { freeName } from "./values";

/** No file has this name. It stands at the top of the folder, so a copy names its parts from there. */
const CLIPBOARD = ":clipboard";

function withoutAliases(sources: Sources, file: string): Machine {
  const tree = sources.tree(file);
  tree.root = unshared(tree.root);
  return readMachine(sources, file);
}

/** Makes the `use` of each state name its part as another file would. */
export function rebaseUses(states: readonly FileState[], file: string): void {
  for (const { own, uses } of states) {
    const node = nodeAt(own?.entry.value, ["use"]);
    if (uses && node?.kind === "scalar") node.text = pathTo(uses, file);
  }
}

/**
 * Gives states of a file as the text of a small machine, so that they can be pasted in another
 * window or a text editor. Transitions that leave the selection are dropped.
 */
export function copyStates(
  texts: Texts,
  file: string,
  paths: readonly string[],
  positions: Positions,
): string {
  const machine = withoutAliases(new Sources(texts), file);
  const states = paths.map((path) => stateAt(machine, path));
  for (const state of states) requireDeclaredHere(machine, state, "copy");
  setPositions(machine, positions);
  const { root } = machine.tree;
  const entries = states.map(({ declared }) => declared.entry);
  const moves = new Map<Entry, string | undefined>(
    machine.root.children.map(({ declared }) => [declared.entry, undefined]),
  );
  const names: string[] = [];
  for (const { declared, name } of states) {
    names.push((declared.entry.key = freeName(name, names)));
    moves.set(declared.entry, `/${declared.entry.key}`);
  }
  const change = () => {
    // Headings stay in the file.
    rearrange({ ...map(), entries }, []);
    root.entries = [
      { key: "states", value: { ...map(), entries } },
      ...root.entries.filter(({ key }) => key === "layout"),
    ];
  };
  const copy = restructure(machine, change, { moves, machines: [machine] });
  rebaseUses([...copy.states.values()], CLIPBOARD);
  return writeTree({ ...machine.tree, prologue: "", epilogue: "\n", source: "" });
}

export function readCopy({ texts }: Sources, text: string): Machine {
  try {
    const copy = withoutAliases(new Sources(new Map(texts).set(CLIPBOARD, text)), CLIPBOARD);
    if (copy.root.children.some(({ origin }) => !origin)) return copy;
  } catch {
    // Any other text gets the same answer as a machine without states.
  }
  throw new Error("The clipboard holds no states. Copy some first.");
}

/** Adds a copy's states under free names, moved by `shift`, and returns their paths. */
export function pasteStates(
  machine: Machine,
  parent: FileState,
  copy: Machine,
  shift: Point,
): string[] {
  const positions = new Map<string, Point>();
  const taken = childNames(parent);
  const states = copy.root.children.filter(({ origin }) => !origin);
  rebaseUses(states.flatMap(allStates), machine.file);
  const moves = new Map<Entry, string>();
  for (const { declared, name, path: was } of states) {
    taken.push((declared.entry.key = freeName(name, taken)));
    const path = childPath(parent.path, declared.entry.key);
    moves.set(declared.entry, path);
    for (const [id, { x, y }] of copy.positions) {
      if (id === was) positions.set(path, { x: x + shift.x, y: y + shift.y });
      else if (id.startsWith(`${was}/`) && copy.states.has(id))
        positions.set(path + id.slice(was.length), { x, y });
    }
  }
  const entries = [...moves.keys()].map((entry) =>
    machine.tree.json ? { key: entry.key, value: unwritten(entry.value) } : entry,
  );
  const change = () => childrenMap(machine, parent).entries.push(...entries);
  setPositions(restructure(machine, change, { moves, guest: copy }), positions);
  return [...moves.values()];
}
