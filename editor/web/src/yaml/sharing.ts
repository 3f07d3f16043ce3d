import { removeEntry } from "./comments";
import {
  type Collection,
  type Entry,
  entryAt,
  type Keys,
  nodeAt,
  unshared,
  type YamlNode,
} from "./tree";

/** What is to become of the entry at one place of a document. */
export type Wish = { keys: Keys } & ({ text: string } | { key: string } | { remove: true });

const placeName = (keys: Keys) => keys.map((key) => `\n${key}`).join("");

/** Finds an alias behind which a node is to be treated otherwise than where it was first met. */
function findConflict(root: Collection, wishes: readonly Wish[]): Entry | undefined {
  const forValues = new Map<string, string>();
  const forEntries = new Map<string, string>();
  for (const wish of wishes) {
    if ("text" in wish) forValues.set(placeName(wish.keys), wish.text);
    else forEntries.set(placeName(wish.keys), "key" in wish ? `:${wish.key}` : "remove");
  }
  const first = new Map<Entry | YamlNode, string | undefined>();
  const differs = (part: Entry | YamlNode, wanted: string | undefined) => {
    if (!first.has(part)) first.set(part, wanted);
    return first.get(part) !== wanted;
  };
  const search = (node: Collection, outer: string, alias?: Entry): Entry | undefined => {
    for (const [index, entry] of node.entries.entries()) {
      const place = `${outer}\n${node.kind === "map" ? entry.key : index}`;
      if (differs(entry, forEntries.get(place))) return alias;
      const through = alias ?? (first.has(entry.value) ? entry : undefined);
      if (differs(entry.value, forValues.get(place))) return through;
      const inner = entry.value.kind !== "scalar" && search(entry.value, place, through);
      if (inner) return inner;
    }
    return undefined;
  };
  return search(root, "");
}

/**
 * Changes the places that the wishes name, and no other. Shared content stays shared if all its
 * uses are to change alike; otherwise an alias is written out. Returns the anchors of those.
 */
export function grant(root: Collection, wishes: readonly Wish[]): string[] {
  const writtenOut = new Set<string>();
  for (let alias; wishes.length > 0 && (alias = findConflict(root, wishes));) {
    writtenOut.add(alias.value.anchor ?? "");
    alias.value = unshared(alias.value);
  }
  // A change moves the places after it, so all are looked up first.
  const found = wishes.map((wish) => {
    const parent = nodeAt(root, wish.keys.slice(0, -1));
    return { wish, parent, entry: entryAt(root, wish.keys) };
  });
  for (const { wish, parent, entry } of found) {
    if (!entry || !parent || parent.kind === "scalar") continue;
    if ("key" in wish) entry.key = wish.key;
    else if ("remove" in wish) removeEntry(parent, entry);
    else if (entry.value.kind === "scalar") entry.value.text = wish.text;
  }
  return [...writtenOut];
}
