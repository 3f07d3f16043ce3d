import { childPath, type Point, type Positions } from "../chart/model";
import { readTree } from "../yaml/read";
import { map, unshared } from "../yaml/tree";
import { writeTree } from "../yaml/write";
import { childrenMap, setPositions } from "./edits";
import { type FileState, type Machine, readMachine } from "./machine";
import { restructure } from "./references";
import { freeName } from "./values";

/**
 * Gives states of a file as the text of a small machine, so that they can be pasted in another
 * window or a text editor. Transitions that leave the selection are dropped.
 */
export function copyStates(text: string, paths: readonly string[], positions: Positions): string {
  const tree = readTree(text);
  const machine = readMachine({ ...tree, root: unshared(tree.root) });
  setPositions(machine, positions);
  const { root } = machine.tree;
  const entries = [...machine.states.values()]
    .filter((state) => paths.includes(state.path))
    .map((state) => state.source);
  restructure(machine, () => {
    root.entries = [
      { key: "states", value: { ...map(), entries } },
      ...root.entries.filter((entry) => entry.key === "layout"),
    ];
  });
  return writeTree({ ...machine.tree, prologue: "", epilogue: "\n", crlf: false });
}

export function readCopy(text: string): Machine {
  try {
    const tree = readTree(text);
    const copy = readMachine({ ...tree, root: unshared(tree.root) });
    if (copy.root.children.length > 0) return copy;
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
  const paths: string[] = [];
  const change = () => {
    const siblings = childrenMap(machine, parent).entries;
    for (const { source, path: was } of copy.root.children) {
      source.key = freeName(
        source.key,
        siblings.map((entry) => entry.key),
      );
      siblings.push(source);
      const path = childPath(parent.path, source.key);
      paths.push(path);
      for (const [id, { x, y }] of copy.positions) {
        if (id === was) positions.set(path, { x: x + shift.x, y: y + shift.y });
        else if (id.startsWith(`${was}/`) && copy.states.has(id))
          positions.set(path + id.slice(was.length), { x, y });
      }
    }
  };
  setPositions(restructure(machine, change, copy), positions);
  return paths;
}
