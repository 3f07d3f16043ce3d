import { rearrange, removeEntry } from "../yaml/comments";
import {
  type Collection,
  entriesOf,
  type Entry,
  entryOf,
  isNothing,
  itemsAt,
  type Keys,
  list,
  map,
  nodeAt,
  scalar,
  textAt,
  type YamlNode,
} from "../yaml/tree";
import { KEY_ORDER, MAPS_OF_NAMES } from "./keys";

/** Whether the map at these keys has names of the user's as its keys. */
function holdsNames(keys: Keys): boolean {
  return keys.reduce<boolean>((names, key) => !names && MAPS_OF_NAMES.includes(String(key)), false);
}

function addEntry(into: Collection, keys: Keys, entry: Entry): void {
  const rank = holdsNames(keys) ? -1 : KEY_ORDER.indexOf(entry.key);
  const later = rank < 0 ? -1 : into.entries.findIndex(({ key }) => KEY_ORDER.indexOf(key) > rank);
  into.entries.splice(later < 0 ? into.entries.length : later, 0, entry);
}

/** The map at the keys, made if need be. */
export function ensureMap(root: Collection, keys: Keys): Collection {
  const found = nodeAt(root, keys);
  if (found?.kind === "map") {
    if (found.entries.length === 0 && keys.length > 0) found.flow = false;
    return found;
  }
  const made = map();
  setNode(root, keys, made);
  return made;
}

export function setNode(root: Collection, keys: Keys, value: YamlNode): void {
  const [outer, key] = [keys.slice(0, -1), keys.at(-1) ?? ""];
  const entry = entryOf(nodeAt(root, outer), key);
  if (entry) entry.value = value;
  else addEntry(ensureMap(root, outer), outer, { key: String(key), value });
}

/** Sets a text. An anchored one changes for all its aliases, which is what sharing it is for. */
export function setText(root: Collection, keys: Keys, text: string): void {
  const node = nodeAt(root, keys);
  if (node?.kind === "scalar") node.text = text;
  else setNode(root, keys, scalar(text));
}

/** Removes a list or a map of names if it is empty, unless it stands under a name of the user's. */
export function pruneEmpty(root: Collection, keys: Keys): void {
  const node = nodeAt(root, keys);
  if (!node || node.kind === "scalar" || node.entries.length > 0) return;
  if (holdsNames(keys) || (node.kind === "list" && !holdsNames(keys.slice(0, -1))))
    remove(root, keys);
}

/** Removes a value, and with it a list or a map of names that it leaves empty. */
export function remove(root: Collection, keys: Keys): void {
  const outer = keys.slice(0, -1);
  const parent = nodeAt(root, outer);
  const entry = entryOf(parent, keys.at(-1) ?? "");
  if (!entry || !parent || parent.kind === "scalar") return;
  removeEntry(parent, entry);
  pruneEmpty(root, outer);
}

/** Sets a text, or removes its key if it is empty. */
export function setOptional(root: Collection, keys: Keys, text: string): void {
  if (text) setText(root, keys, text);
  else remove(root, keys);
}

/** Adds an item to a list. A first text stands alone, as people write it. */
export function append(root: Collection, keys: Keys, item: YamlNode, flow = false): void {
  const found = nodeAt(root, keys);
  if (found?.kind === "list") {
    if (found.entries.length === 0) found.flow = flow;
    found.entries.push({ key: "", value: item });
  } else if (found && !isNothing(found)) setNode(root, keys, list([found, item], flow));
  else setNode(root, keys, item.kind === "scalar" && !flow ? item : list([item], flow));
}

export function removeItem(root: Collection, keys: Keys, index: number): void {
  const item = itemsAt(root, keys)[index];
  if (item?.keys === keys && holdsNames(keys.slice(0, -1))) setNode(root, keys, list([]));
  else if (item) remove(root, item.keys);
}

/** Moves an item of a list or an entry of a map, with its comments. */
export function move(root: Collection, keys: Keys, from: number, to: number): void {
  const node = nodeAt(root, keys);
  if (!node || node.kind === "scalar") return;
  const { entries } = node;
  rearrange(node, entries.toSpliced(from, 1).toSpliced(to, 0, ...entries.slice(from, from + 1)));
}

/** Sets a key of a map for which its main value may stand alone: `ammo: int`, `animation: run`. */
export function setDetail(
  root: Collection,
  keys: Keys,
  main: string,
  key: string,
  text: string,
): void {
  const node = nodeAt(root, keys);
  if (node?.kind !== "map") {
    if (key === main && text) return setText(root, keys, text);
    if (key !== main && !text) return;
    setNode(root, keys, map(node && !isNothing(node) ? { [main]: node } : {}, true));
  }
  setOptional(root, [...keys, key], text);
}

/** Changes a variable's type, and drops only the keys that the new type cannot have. */
export function setType(root: Collection, keys: Keys, type: string): void {
  const old = textAt(root, ...keys) || textAt(root, ...keys, "type");
  const isNumber = (each: string) => each === "int" || each === "float";
  setDetail(root, keys, "type", "type", type);
  if (!isNumber(old) || !isNumber(type)) remove(root, [...keys, "default"]);
  if (type !== "trigger") remove(root, [...keys, "hold"]);
  if (!isNumber(type) && type !== "bool") remove(root, [...keys, "from"]);
}

export function keysOf(node: YamlNode | undefined): string[] {
  return entriesOf(node).map((entry) => entry.key);
}

/** The wanted name, or else the first free one with a number at its end. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++)
    name = wanted.replace(/\d*$/, String(number));
  return name;
}
