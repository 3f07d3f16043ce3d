import { entriesOf, itemsAt, type Keys, nodeAt, type Scalar, type YamlNode } from "../yaml/tree";
import {
  type FileState,
  homeOf,
  lineage,
  listKey,
  type Machine,
  readMachine,
  referenceTo,
  resolve,
} from "./machine";
import { remove } from "./values";
import { replaceWords, scan, snippetsOf, type Word } from "./words";

/** A text that names states, with the states that it meant before an edit. */
interface Use {
  owner: FileState;
  node: Scalar;
  any: boolean;
  targets: Map<Word, FileState | undefined>;
  /** What goes when the named state does: an item of one of the owner's lists. */
  dependent?: { key: string; item: YamlNode };
}

function usesIn(machine: Machine, owner: FileState): Use[] {
  const found = (node: Scalar, any: boolean, words: Word[]): Use => {
    const targets = new Map(
      words.map((word) => [word, resolve(machine, word.text, homeOf(owner, any))]),
    );
    return { owner, node, any, targets };
  };
  const whole = (node: YamlNode | undefined, any: boolean, key: string, item = node): Use[] => {
    if (node?.kind !== "scalar" || !node.text || !item) return [];
    return [
      {
        ...found(node, any, [
          { meaning: "state", text: node.text, start: 0, end: node.text.length },
        ]),
        dependent: { key, item },
      },
    ];
  };
  const own = owner.source.value;
  return [
    ...owner.transitions.flatMap(({ node, kind, any }) =>
      kind === "pop" ? [] : whole(nodeAt(node, [kind]), any, listKey(any), node),
    ),
    ...whole(nodeAt(own, ["initial"]), true, "initial"),
    ...itemsAt(own, ["blocks"]).flatMap(({ node }) => whole(node, false, "blocks")),
    ...snippetsOf(owner).map(({ node, any }) =>
      found(
        node,
        any,
        scan(node.text ?? "").words.filter((word) => word.meaning === "state"),
      ),
    ),
  ];
}

type Follow = (state: FileState) => FileState | undefined;

/** Finds where a state is now. Of the uses of a shared one, it takes that with most ancestors in common. */
function follower(after: Machine): Follow {
  const bySource = new Map<unknown, FileState[]>();
  for (const state of after.states.values())
    bySource.set(state.source, [...(bySource.get(state.source) ?? []), state]);
  return (state) => {
    if (!state.parent) return after.root;
    const sources = lineage(state).map((each) => each.source);
    const common = (other: FileState) =>
      lineage(other).filter((each) => sources.includes(each.source)).length;
    return bySource.get(state.source)?.toSorted((a, b) => common(b) - common(a))[0];
  };
}

function mend(
  { node, any, targets, dependent }: Use,
  owner: FileState,
  after: Machine,
  follow: Follow,
): void {
  const home = homeOf(owner, any);
  node.text &&= replaceWords(node.text, [...targets.keys()], (word) => {
    const was = targets.get(word);
    const target = was && follow(was);
    if (was && !target && dependent) {
      const keys: Keys = [...owner.keys, dependent.key];
      const item = itemsAt(after.tree.root, keys).find((each) => each.node === dependent.item);
      if (item) remove(after.tree.root, item.keys);
    }
    if (!target || resolve(after, word.text, home) === target) return undefined;
    return word.text.startsWith("/") ? target.path : referenceTo(after, target, home);
  });
}

function mendLayout(before: Machine, follow: Follow): void {
  const { root } = before.tree;
  for (const entry of [...entriesOf(nodeAt(root, ["layout"]))]) {
    const parts = entry.key.split(" in ").map((part) => {
      const state = before.states.get(part);
      return state ? follow(state)?.path : part;
    });
    if (parts.includes(undefined)) remove(root, ["layout", entry.key]);
    else entry.key = parts.join(" in ");
  }
}

/**
 * Runs a change that adds, renames, moves or removes states, and then mends every reference so
 * that it means what it meant. Transitions to removed states go. `guest` is a machine from which
 * the change takes states.
 */
export function restructure(before: Machine, change: () => void, guest?: Machine): Machine {
  const uses = [before, ...(guest ? [guest] : [])].flatMap((machine) =>
    [...machine.states.values()].flatMap((state) => usesIn(machine, state)),
  );
  change();
  const after = readMachine(before.tree);
  const follow = follower(after);
  const mended = new Set<Scalar>();
  for (const use of uses) {
    const owner = follow(use.owner);
    if (owner && !mended.has(use.node)) {
      mended.add(use.node);
      mend(use, owner, after, follow);
    }
  }
  mendLayout(before, follow);
  return readMachine(before.tree);
}
