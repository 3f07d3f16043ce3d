import {
  entriesOf,
  type Entry,
  itemsAt,
  type Keys,
  nodeAt,
  textAt,
  type YamlNode,
} from "../yaml/tree";
import { fileFrom, type Sources } from "./sources";

/**
 * What one file says about a state. A state of a part or a variant has several layers, the used or
 * extended file's first. The loader merges them to run them; this only has to draw and to edit.
 */
export interface Layer {
  file: string;
  /** Where it stands in that file. */
  keys: Keys;
  entry: Entry;
  /** The state that the file's root stands for. Its references stay inside that one. */
  mount: string;
  /** The files that led here, the machine's own first. */
  chain: readonly string[];
}

/** A value in a layer, with the keys that lead to it from the state. */
export interface Placed {
  layer: Layer;
  keys: Keys;
  node: YamlNode;
}

export type Basis = "use" | "extends";

/** The file that some layers use or extend; empty if there is none. */
export function basisOf(layers: readonly Layer[], key: Basis): string {
  const last = lastOf(layers, key);
  const written = textAt(last?.node);
  return last && written ? fileFrom(last.layer.file, written) : "";
}

export function rootLayer(
  sources: Sources,
  file: string,
  mount: string,
  chain: readonly string[],
): Layer {
  return {
    file,
    keys: [],
    entry: { key: "", value: sources.tree(file).root },
    mount,
    chain: [...chain, file],
  };
}

/** The root of the file that layers name, after those that it extends. The checker reports one that cannot be read. */
function basisLayers(
  sources: Sources,
  layers: readonly Layer[],
  key: Basis,
  path: string,
): Layer[] {
  const file = basisOf(layers, key);
  const chain = lastOf(layers, key)?.layer.chain ?? [];
  if (!sources.has(file) || chain.includes(file)) return [];
  try {
    const root = rootLayer(sources, file, path, chain);
    return [...basisLayers(sources, [root], "extends", path), root];
  } catch {
    return [];
  }
}

/** The layers of the state at a path, after those of the files that they build on. */
export function withBases(sources: Sources, written: readonly Layer[], path: string): Layer[] {
  const layers = [
    ...(path === "/" ? basisLayers(sources, written, "extends", path) : []),
    ...written,
  ];
  for (let part = layers; part.length > 0;) {
    part = basisLayers(sources, part, "use", path);
    layers.unshift(...part);
  }
  return layers;
}

/** The value of a key for which a later file replaces an earlier one's. */
export function lastOf(layers: readonly Layer[], ...keys: Keys): Placed | undefined {
  for (let index = layers.length - 1; index >= 0; index--) {
    const layer = layers[index];
    const node = nodeAt(layer?.entry.value, keys);
    if (layer && node) return { layer, keys, node };
  }
  return undefined;
}

export const textOf = (layers: readonly Layer[], ...keys: Keys) =>
  textAt(lastOf(layers, ...keys)?.node);

/** The items of a list to which each file adds. */
export function itemsOf(layers: readonly Layer[], ...keys: Keys): Placed[] {
  const items: Placed[] = [];
  for (const layer of layers)
    for (const item of itemsAt(layer.entry.value, keys))
      items.push({ layer, keys: item.keys, node: item.node });
  return items;
}

/** The names in a map, each with all that the files say under it. */
export function namesOf(layers: readonly Layer[], key: string): Map<string, Placed[]> {
  const names = new Map<string, Placed[]>();
  for (const layer of layers) {
    for (const { key: name, value } of entriesOf(nodeAt(layer.entry.value, [key])))
      names.set(name, [...(names.get(name) ?? []), { layer, keys: [key, name], node: value }]);
  }
  return names;
}

/** An item of a `remove` list, with the layers that it took away. */
export interface Removal extends Placed {
  layers: Layer[];
}

/** The layers of each child in the order of the merge, and the children that were taken away. */
export function childrenOf(layers: readonly Layer[]): { children: Layer[][]; removals: Removal[] } {
  const byName = new Map<string, Layer[]>();
  let order: string[] = [];
  const removals: Removal[] = [];
  for (const layer of layers) {
    for (const item of itemsOf([layer], "remove")) {
      const removed = byName.get(textAt(item.node));
      if (removed) removals.push({ ...item, layers: removed.splice(0) });
    }
    for (const entry of entriesOf(nodeAt(layer.entry.value, ["states"]))) {
      const before = textAt(entry.value, "before");
      if (before !== entry.key && byName.has(before)) {
        order = order.filter((name) => name !== entry.key);
        order.splice(order.indexOf(before), 0, entry.key);
      } else if (!byName.has(entry.key)) order.push(entry.key);
      if (!byName.has(entry.key)) byName.set(entry.key, []);
      byName.get(entry.key)?.push({ ...layer, keys: [...layer.keys, "states", entry.key], entry });
    }
  }
  const children = order.map((name) => byName.get(name) ?? []).filter((each) => each.length > 0);
  return { children, removals };
}
