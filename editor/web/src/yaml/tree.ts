/**
 * A YAML document that remembers how each part was written, so that writing it again changes only
 * what was edited. An alias is the very node of its anchor, met a second time.
 */
export interface Tree {
  root: Collection;
  /** The text before the first key, and after the last value. */
  prologue: string;
  epilogue: string;
  /** The text that was read, whose line endings the lines keep. */
  source: string;
  json: boolean;
}

export type YamlNode = Scalar | Collection;

export interface Scalar {
  kind: "scalar";
  /** Machine files read every scalar as text; null is YAML's nothing. */
  text: string | null;
  anchor?: string;
  written?: Context & { source: string; text: string | null };
}

export interface Collection {
  kind: "map" | "list";
  /** Whether it is written in brackets. */
  flow: boolean;
  entries: Entry[];
  anchor?: string;
  /** In a block: how much deeper than its parent it stands, and whether it starts at its dash. */
  indent?: number;
  compact?: boolean;
  spacing?: Spacing;
}

/** What stands between the items in brackets. */
export interface Spacing {
  /** A comment on the line of the opening bracket. */
  open: string;
  /** The space before the first item, before a later one, and before the closing bracket. */
  first: string;
  next: string;
  close: string;
  lastComma: boolean;
  column: number;
}

export interface Entry {
  /** Empty in a list. */
  key: string;
  value: YamlNode;
  written?: WrittenEntry;
}

/** Where something was written: the column of the nearest block, and whether inside brackets. */
export interface Context {
  column: number;
  inFlow: boolean;
}

export type Form = "empty" | "inline" | "alias" | "block" | "compact";

/** An entry's text is its lead, head, gap, value, tail and closing. */
export interface WrittenEntry extends Context {
  /** The line break, comments and indentation before it. */
  lead: string;
  /** The key or the dash. */
  head: string;
  /** The colon, the anchor and the space before the value. */
  gap: string;
  /** The rest of the value's last line. */
  tail: string;
  /** The comments indented under it; in brackets, the one after its comma. */
  closing: string;
  key: string;
  form: Form;
  anchor?: string;
  first: boolean;
}

/** The keys and list positions that lead from the top of a document to a node. */
export type Keys = readonly (string | number)[];

export function scalar(text: string): Scalar {
  return { kind: "scalar", text };
}

export function map(values: Record<string, string | YamlNode> = {}, flow = false): Collection {
  const entries = Object.entries(values).map(([key, value]) => ({
    key,
    value: typeof value === "string" ? scalar(value) : value,
  }));
  return { kind: "map", flow, entries };
}

export function list(values: YamlNode[], flow = false): Collection {
  return { kind: "list", flow, entries: values.map((value) => ({ key: "", value })) };
}

export function entriesOf(node: YamlNode | undefined): Entry[] {
  return node?.kind === "map" ? node.entries : [];
}

export function entryOf(node: YamlNode | undefined, key: string | number): Entry | undefined {
  if (!node || node.kind === "scalar") return undefined;
  if (node.kind === "list") return node.entries[Number(key)];
  return node.entries.find((entry) => entry.key === key);
}

export function nodeAt(node: YamlNode | undefined, keys: Keys): YamlNode | undefined {
  let found = node;
  for (let index = 0; found && index < keys.length; index++)
    found = entryOf(found, keys[index] ?? "")?.value;
  return found;
}

export function entryAt(node: YamlNode | undefined, keys: Keys): Entry | undefined {
  return entryOf(nodeAt(node, keys.slice(0, -1)), keys.at(-1) ?? "");
}

export function textAt(node: YamlNode | undefined, ...keys: Keys): string {
  const found = nodeAt(node, keys);
  return found?.kind === "scalar" ? (found.text ?? "") : "";
}

export function isNothing(node: YamlNode | undefined): boolean {
  return !node || (node.kind === "scalar" && node.text === null);
}

/** The items of a list, for which a single one may stand alone. */
export function itemsAt(node: YamlNode | undefined, keys: Keys): { node: YamlNode; keys: Keys }[] {
  const found = nodeAt(node, keys);
  if (!found || isNothing(found)) return [];
  if (found.kind !== "list") return [{ node: found, keys }];
  return found.entries.map((entry, index) => ({ node: entry.value, keys: [...keys, index] }));
}

/** A copy that shares nothing, with every alias written out. */
export function unshared<T extends YamlNode>(node: T): T {
  if (node.kind === "scalar") return { ...node, anchor: undefined };
  return {
    ...node,
    anchor: undefined,
    entries: node.entries.map((entry) => ({ ...entry, value: unshared(entry.value) })),
  };
}

/** A copy in which the same parts are shared. */
export function copyOf<T extends YamlNode>(node: T, anchored = new Map<YamlNode, YamlNode>()): T {
  const copy = (anchored.get(node) as T | undefined) ?? { ...node };
  if (anchored.has(node)) return copy;
  if (node.anchor) anchored.set(node, copy);
  if (copy.kind !== "scalar")
    copy.entries = copy.entries.map(({ key, value, written }) => ({
      key,
      value: copyOf(value, anchored),
      written: written && { ...written },
    }));
  return copy;
}

/** A copy that has forgotten how it was written, for a file of another syntax. */
export function unwritten(node: YamlNode): YamlNode {
  if (node.kind === "scalar") return { kind: "scalar", text: node.text };
  const entries = node.entries.map(({ key, value }) => ({ key, value: unwritten(value) }));
  return { kind: node.kind, flow: true, entries };
}

export function startsWith(keys: Keys, start: Keys): boolean {
  return start.every((key, index) => String(key) === String(keys[index]));
}
