import { childPath } from "../chart/model";
import { grant, type Wish } from "../yaml/sharing";
import { entriesOf, type Entry, nodeAt, startsWith } from "../yaml/tree";
import {
  type FileState,
  type Machine,
  outlookOf,
  referenceTo,
  reread,
  resolve,
  withDependents,
} from "./machine";
import { allMentions, declarationMeant, type Mention, mentionsIn, stateMeant } from "./mentions";
import { pruneEmpty, remove } from "./values";
import { replaceWords, type Word } from "./words";

/**
 * Where a change takes the states that some entries declare: a path from the same parent, an
 * absolute one, or nothing for a state that goes. All other states keep their parent and name.
 */
export type Moves = ReadonlyMap<Entry, string | undefined>;

/** A mention, with what its words meant before a change. */
interface Use {
  mention: Mention;
  targets: Map<Word, FileState>;
  /** The words that were text, as no variable had their name. */
  texts: Word[];
}

type Follow = (state: FileState) => FileState | undefined;

function usesIn(machine: Machine): Use[] {
  return allMentions(machine).flatMap((mention) => {
    const targets = new Map<Word, FileState>();
    for (const word of mention.words.filter(({ meaning }) => meaning === "state")) {
      const target = stateMeant(machine, mention, word.text);
      if (target) targets.set(word, target);
    }
    const texts = mention.words.filter(
      (word) => word.loose && !declarationMeant(mention, word.text),
    );
    return targets.size > 0 || texts.length > 0 ? [{ mention, targets, texts }] : [];
  });
}

function follower(after: Machine, moves: Moves): Follow {
  const follow: Follow = ({ parent, name, declared }) => {
    if (!parent) return after.root;
    const place = moves.has(declared.entry) ? moves.get(declared.entry) : name;
    if (place === undefined || place.startsWith("/")) return after.states.get(place ?? "");
    const holder = follow(parent);
    return holder && after.states.get(childPath(holder.path, place));
  };
  return follow;
}

/** What must become of a text for it to mean what it meant; nothing if it does as it is. */
function mended(
  { mention, targets, texts }: Use,
  after: Machine,
  follow: Follow,
): Wish | undefined {
  const state = follow(mention.state);
  if (!state) return undefined;
  const { dependent, any } = mention;
  if (dependent && ![...targets.values()].every(follow))
    return { keys: [...state.keys, ...dependent], remove: true };
  const outlook = outlookOf(state, any);
  const text = replaceWords(mention.text, mention.words, (word) => {
    if (texts.includes(word))
      return declarationMeant({ ...mention, state }, word.text) && `'${word.text}'`;
    const was = targets.get(word);
    const target = was && follow(was);
    if (!target || resolve(after, word.text, outlook) === target) return undefined;
    return word.text.startsWith("/") ? target.path : referenceTo(after, target, outlook);
  });
  return text === mention.text ? undefined : { keys: [...state.keys, ...mention.keys], text };
}

/** Refuses a change that would give another meaning to a text of a file that the machine builds on. */
function requireSameMeaning(
  { mention, targets, texts }: Use,
  after: Machine,
  follow: Follow,
): void {
  const state = follow(mention.state);
  const { layer, keys } = mention;
  const now = state?.layers
    .flatMap((each) => (each.file === layer.file ? mentionsIn(state, each) : []))
    .find((each) => each.keys.join("\n") === keys.join("\n"));
  if (!now) return;
  const meant = now.words.map(
    ({ meaning, text }) => meaning === "state" && stateMeant(after, now, text),
  );
  const changed = [
    ...[...targets].filter(([, was]) => !meant.includes(follow(was))).map(([word]) => word),
    ...now.words.filter(
      ({ text }) =>
        now.layer.mount === "/" &&
        texts.some((word) => word.text === text) &&
        declarationMeant(now, text),
    ),
  ];
  if (changed[0]) {
    const name = changed[0].text;
    throw new Error(
      `That would change what '${name}' means in ${layer.file}. Choose another name, or edit that file first.`,
    );
  }
}

function mendLayout(before: Machine, follow: Follow): void {
  const { root } = before.tree;
  const lines = entriesOf(nodeAt(root, ["layout"])).map((entry) => {
    const parts = entry.key.split(" in ").map((part) => {
      const state = before.states.get(part);
      return state ? follow(state)?.path : part;
    });
    return { entry, key: parts.includes(undefined) ? undefined : parts.join(" in ") };
  });
  // A line that no state had is in the way of the state that now has its name.
  const moved = new Set(lines.filter(({ entry, key }) => key !== entry.key).map(({ key }) => key));
  for (const { entry, key } of lines)
    if (key === undefined || (key === entry.key && moved.has(key)))
      remove(root, ["layout", entry.key]);
  for (const { entry, key } of lines) entry.key = key ?? entry.key;
}

/** Grants wishes in a machine's own file, and takes away the lists that they leave empty. */
export function rewrite({ tree, sources }: Machine, wishes: readonly Wish[]): void {
  for (const anchor of grant(tree.root, wishes))
    sources.notes.push(`An alias of &${anchor} is now written out, since its uses have to differ.`);
  for (const { keys } of wishes.filter((wish) => "remove" in wish))
    pruneEmpty(tree.root, keys.slice(0, -1));
}

interface Restructuring {
  moves?: Moves;
  /** A machine from which the change takes states. */
  guest?: Machine;
  /** Those to mend; by default the machine and all that build on it. */
  machines?: Machine[];
}

/**
 * Runs a change that adds, renames, moves or removes states or declarations, and then mends every
 * text so that it means what it meant, also in the files that build on this one. Transitions to
 * removed states go. It throws where that cannot be done.
 */
export function restructure(
  before: Machine,
  change: () => void,
  { moves = new Map(), guest, machines = withDependents(before) }: Restructuring = {},
): Machine {
  const isOwn = ({ mention }: Use) => mention.layer === mention.state.own;
  const affected = machines.map((machine) => ({
    machine,
    uses: [...usesIn(machine), ...(guest && machine === before ? usesIn(guest).filter(isOwn) : [])],
  }));
  change();
  for (const { machine, uses } of affected) {
    const after = reread(machine);
    const follow = follower(after, moves);
    const wishes = uses.filter(isOwn).flatMap((use) => mended(use, after, follow) ?? []);
    const gone = wishes.filter((wish) => "remove" in wish);
    rewrite(
      after,
      wishes.filter(
        (wish) => !gone.some((outer) => outer !== wish && startsWith(wish.keys, outer.keys)),
      ),
    );
    mendLayout(machine, follow);
  }
  // A text is mended for its own file, and may mean something else in one that builds on it.
  for (const { machine, uses } of affected) {
    const theirs = uses.filter((use) => !isOwn(use));
    const after = theirs.length > 0 && reread(machine);
    if (after && after.states.size >= machine.states.size)
      for (const use of theirs) requireSameMeaning(use, after, follower(after, moves));
  }
  return reread(before);
}
