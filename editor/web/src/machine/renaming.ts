import { allStates } from "../chart/model";
import { type Entry, entryOf, itemsAt, nodeAt, type YamlNode } from "../yaml/tree";
import {
  eventsOf,
  type FileState,
  homeOf,
  type Machine,
  resolve,
  visibleVariables,
} from "./machine";
import { restructure } from "./references";
import { keysOf } from "./values";
import { isName, type Meaning, replaceWords, scan, snippetsOf } from "./words";

export function requireFreeName(name: string, meaning: Meaning, taken: readonly string[]): void {
  if (!isName(name, meaning)) {
    const allowed =
      meaning === "state"
        ? "letters, digits, _ and -"
        : "letters, digits and _, and no keyword or number";
    throw new Error(`'${name}' cannot be a name. Use ${allowed}.`);
  }
  if (taken.includes(name)) throw new Error(`The name '${name}' is taken. Choose another.`);
}

function renameWords(
  states: Iterable<FileState>,
  meaning: Meaning,
  from: string,
  to: string,
): void {
  for (const { node } of [...states].flatMap(snippetsOf)) {
    const words = scan(node.text ?? "").words.filter(
      (word) => word.meaning === meaning && word.text === from,
    );
    node.text &&= replaceWords(node.text, words, () => to);
  }
}

function renameText(node: YamlNode | undefined, from: string, to: string): void {
  if (node?.kind === "scalar" && node.text === from) node.text = to;
}

function renameKey(entry: Entry | undefined, to: string): void {
  if (entry) entry.key = to;
}

export function renameState(machine: Machine, state: FileState, name: string): void {
  requireFreeName(name, "state", state.parent?.children.map((sibling) => sibling.name) ?? []);
  restructure(machine, () => renameKey(state.source, name));
}

/** The names that a variable of a state may not have: it would hide one, or be hidden. */
export function takenVariableNames(state: FileState): string[] {
  return allStates(state).flatMap((each) =>
    visibleVariables(each).map((variable) => variable.name),
  );
}

export function renameVariable(machine: Machine, owner: FileState, from: string, to: string): void {
  requireFreeName(to, "variable", takenVariableNames(owner));
  const declaration = (state: FileState) =>
    entryOf(nodeAt(state.source.value, ["variables"]), from);
  const entry = declaration(owner);
  // An alias may declare the same variable in other states.
  const owners = [...machine.states.values()].filter((state) => declaration(state) === entry);
  renameWords(owners.flatMap(allStates), "variable", from, to);
  renameKey(entry, to);
}

export function renameEvent(machine: Machine, from: string, to: string): void {
  requireFreeName(to, "event", eventsOf(machine));
  renameWords(machine.states.values(), "event", from, to);
  for (const { node } of itemsAt(machine.tree.root, ["events"])) renameText(node, from, to);
  for (const { node } of machine.transitions.values())
    renameText(nodeAt(node, ["event"]), from, to);
  for (const { source } of machine.states.values())
    renameKey(entryOf(nodeAt(source.value, ["handle"]), from), to);
}

export function renameLabel(machine: Machine, owner: FileState, from: string, to: string): void {
  const labels = nodeAt(owner.source.value, ["labels"]);
  requireFreeName(to, "label", keysOf(labels));
  for (const state of machine.states.values()) {
    for (const { node, any } of snippetsOf(state)) {
      const { words } = scan(node.text ?? "");
      node.text &&= replaceWords(node.text, words, (word) => {
        const before = words[words.indexOf(word) - 1];
        const meant =
          before?.meaning === "state" ? resolve(machine, before.text, homeOf(state, any)) : state;
        return word.meaning === "label" && word.text === from && meant === owner ? to : undefined;
      });
    }
  }
  for (const { node, target } of machine.transitions.values()) {
    if (target === owner.path) renameText(nodeAt(node, ["label"]), from, to);
  }
  renameKey(entryOf(labels, from), to);
}
