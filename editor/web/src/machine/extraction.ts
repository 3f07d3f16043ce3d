import { allStates, isInside } from "../chart/model";
import { rearrange } from "../yaml/comments";
import {
  type Collection,
  entriesOf,
  type Entry,
  list,
  map,
  nodeAt,
  scalar,
  startsWith,
  textAt,
  unshared,
  unwritten,
} from "../yaml/tree";
import { rebaseUses } from "./clipboard";
import { requireDeclaredHere, setPositions, stateAt } from "./edits";
import { HOOKS, STATE_ONLY } from "./keys";
import {
  eventsOf,
  type FileState,
  type Machine,
  outlookOf,
  readMachine,
  referenceTo,
  reread,
} from "./machine";
import { declarationMeant, type Mention, mentionsIn, stateMeant } from "./mentions";
import { type Declaration, visibleFrom } from "./names";
import { pathTo } from "./sources";
import { keysOf, remove, setNode, setText } from "./values";
import { replaceWords } from "./words";

/** Lists to which a host adds its own items after a part's. */
const ADDED_AFTER = [...HOOKS, "behavior", "transitions", "any"];

/** Parts a state's text in two: what makes sense in a file of its own, and what names things outside. */
class Extraction {
  /** The constants and field variables of the host that the part reads. */
  readonly borrowed = new Set<string>();
  readonly taken: Mention[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly top: FileState,
  ) {}

  private outer(mention: Mention, name: string): Declaration | undefined {
    const found = declarationMeant(mention, name);
    return found && isInside(this.top.path, found.owner.path) ? found : undefined;
  }

  private isBound(mention: Mention): boolean {
    return mention.words.some(({ meaning, text }) => {
      if (meaning === "state")
        return !isInside(stateMeant(this.machine, mention, text)?.path ?? "/", this.top.path);
      const found = meaning === "variable" ? this.outer(mention, text) : undefined;
      return (
        found?.key === "variables" &&
        !(found.said.length === 1 && textAt(found.said[0]?.node, "from"))
      );
    });
  }

  borrow(mention: Mention): void {
    for (const { text } of mention.words.filter(({ meaning }) => meaning === "variable")) {
      const found = this.outer(mention, text);
      const value = found?.said.at(-1);
      if (!found || !value || this.borrowed.has(text)) continue;
      this.borrowed.add(text);
      for (const inner of mentionsIn(found.owner, value.layer))
        if (startsWith(inner.keys, value.keys)) this.borrow(inner);
    }
  }

  /** Takes out of a state's own map what must stay in the host, and gives that. */
  split(state: FileState): Collection {
    const kept = map();
    const node = state.own?.entry.value;
    if (!state.own || node?.kind !== "map") return kept;
    const mentions = mentionsIn(state, state.own);
    const bound = mentions.filter((mention) => this.isBound(mention));
    const staying: Mention["keys"][] = [];
    const divide = (
      from: Collection,
      into: Collection,
      entry: Entry,
      keys: string[],
      isList: boolean,
    ) => {
      const first = bound.find((mention) => startsWith(mention.keys, keys));
      const cut = isList && entry.value.kind === "list" ? Number(first?.keys[keys.length]) : 0;
      if (cut > 0 && entry.value.kind === "list") {
        // The order counts, so all that follows stays too.
        const entries = entry.value.entries.splice(cut);
        into.entries.push({ key: entry.key, value: { ...entry.value, entries } });
        staying.push(...entries.map((_, index) => [...keys, cut + index]));
      } else if (first || (state === this.top && keys.length === 1 && this.isOutward(entry))) {
        from.entries = from.entries.filter((each) => each !== entry);
        into.entries.push(entry);
        staying.push(keys);
      }
    };
    for (const entry of node.entries) {
      const { key, value } = entry;
      const inner = map();
      if (key === "states") {
        for (const child of state.children) {
          const rest = this.split(child);
          if (rest.entries.length > 0) inner.entries.push({ key: child.name, value: rest });
        }
      } else if ((key === "handle" || key === "labels") && value.kind === "map") {
        for (const named of value.entries)
          divide(value, inner, named, [key, named.key], key === "handle");
        if (value.entries.length === 0)
          node.entries = node.entries.filter((each) => each !== entry);
      } else
        divide(
          node,
          kept,
          entry,
          [key],
          ADDED_AFTER.includes(key) && !(state === this.top && key === "transitions"),
        );
      if (inner.entries.length > 0) kept.entries.push({ key, value: inner });
    }
    this.taken.push(
      ...mentions.filter((mention) => !staying.some((keys) => startsWith(mention.keys, keys))),
    );
    return kept;
  }

  /** Whether a key says how the state stands among its siblings, which a machine's root cannot. */
  private isOutward({ key, value }: Entry): boolean {
    return (
      STATE_ONLY.includes(key) ||
      key === "fails" ||
      (key === "type" && !/^(sequence|fallback)$/.test(textAt(value)))
    );
  }
}

/**
 * Moves a state's content to a new file, which the state then uses. What names a state or a
 * variable outside it stays in the host, where it is merged back in, so the machine does the same.
 */
export function extract(original: Machine, path: string, file: string): void {
  const { sources, tree } = original;
  const { declared, uses, children, name } = stateAt(original, path);
  requireDeclaredHere(original, stateAt(original, path), "extract");
  if (uses) throw new Error(`'${name}' is in a file of its own already, ${uses}.`);
  if (children.length === 0)
    throw new Error(`A part needs states inside it, and '${name}' has none.`);
  if (sources.has(file)) throw new Error(`${file} exists. Choose another name.`);

  declared.entry.value = unshared(declared.entry.value);
  const machine = reread(original);
  const top = stateAt(machine, path);
  const extraction = new Extraction(machine, top);
  const content = declared.entry.value;
  const kept = extraction.split(top);
  rebaseUses(allStates(top), file);

  const part = sources.tree(file);
  part.json = file.endsWith(".json");
  part.root = {
    ...map({}, part.json),
    entries: entriesOf(part.json ? unwritten(content) : content),
  };
  declared.entry.value = tree.json ? unwritten(kept) : kept;
  if (declared.entry.written) declared.entry.written.closing = "";
  setText(tree.root, [...top.keys, "use"], pathTo(file, machine.file));

  const { taken, borrowed } = extraction;
  for (const mention of taken) extraction.borrow(mention);
  const named = (event: string) =>
    taken.some(({ words }) =>
      words.some(({ meaning, text }) => meaning === "event" && text === event),
    );
  const events = eventsOf(machine).filter(named);
  if (events.length > 0) setNode(part.root, ["events"], list(events.map(scalar), true));
  const outer = top.parent ? visibleFrom(top.parent).filter((each) => borrowed.has(each.name)) : [];
  const outerFirst = outer.toSorted((a, b) => a.owner.path.length - b.owner.path.length);
  for (const { key, name, said } of outerFirst) {
    const value = unshared(said.at(-1)?.node ?? scalar(""));
    setNode(part.root, [key, name], part.json ? unwritten(value) : value);
    if (key === "constants") setText(tree.root, [...top.keys, key, name], name);
  }
  // The state's own constants may be worked out from the borrowed ones.
  const constants = nodeAt(part.root, ["constants"]);
  if (constants?.kind === "map")
    rearrange(
      constants,
      constants.entries.toSorted(
        (a, b) => Number(borrowed.has(b.key)) - Number(borrowed.has(a.key)),
      ),
    );

  const within = (outerPath: string) => outerPath.slice(path.length) || "/";
  const inPart = readMachine(sources, file);
  for (const mention of taken) {
    const state = stateAt(inPart, within(mention.state.path));
    const text = replaceWords(mention.text, mention.words, (word) => {
      const target = word.meaning === "state" ? stateMeant(machine, mention, word.text) : undefined;
      return (
        target &&
        referenceTo(inPart, stateAt(inPart, within(target.path)), outlookOf(state, mention.any))
      );
    });
    if (text !== mention.text) setText(part.root, [...state.keys, ...mention.keys], text);
  }
  const inner = keysOf(nodeAt(tree.root, ["layout"])).filter(
    (id) => machine.states.has(id) && isInside(id, path),
  );
  setPositions(
    inPart,
    new Map(
      [...machine.positions]
        .filter(([id]) => inner.includes(id))
        .map(([id, point]) => [within(id), point]),
    ),
  );
  for (const id of inner) remove(tree.root, ["layout", id]);
}
