import { allStates } from "../chart/model";
import type { Wish } from "../yaml/sharing";
import { entryAt, textAt } from "../yaml/tree";
import { requireDeclaredHere } from "./edits";
import { namesOf, type Placed } from "./layers";
import {
  eventDeclarations,
  eventsOf,
  type FileState,
  type Machine,
  withDependents,
} from "./machine";
import { declarationMeant, type Mention, ownMentions, stateMeant } from "./mentions";
import { type Declaration, declarationsOf, visibleFrom } from "./names";
import { restructure, rewrite } from "./references";
import { remove } from "./values";
import { isName, type Meaning, replaceWords, type Word } from "./words";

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

/** Whether two values are one line of a file, which an alias or a `use` can bring to several states. */
function sameEntry(one: Placed | undefined, other: Placed | undefined): boolean {
  const [a, b] = [one, other].map((each) => each && entryAt(each.layer.entry.value, each.keys));
  return a !== undefined && a === b;
}

/** The wishes that give some words of a machine's own file a new text. */
function renamedWords(
  machine: Machine,
  to: (word: Word, mention: Mention) => string | undefined,
): Wish[] {
  return ownMentions(machine).flatMap((mention) => {
    const text = replaceWords(mention.text, mention.words, (word) => to(word, mention));
    const keys = [...mention.state.keys, ...mention.keys];
    return text === mention.text
      ? []
      : [mention.role === "key" ? { keys, key: text } : { keys, text }];
  });
}

/** The wishes that rename an entry of a map of names, where a machine's own file has it. */
function renamedKeys(state: FileState, said: readonly Placed[], key: string): Wish[] {
  return said
    .filter(({ layer }) => layer === state.own)
    .map(({ keys }) => ({ keys: [...state.keys, ...keys], key }));
}

/** Works out the wishes for the machine and for all that build on it, and then grants them. */
function rewriteAll(machines: Machine[], wishesFor: (machine: Machine) => Wish[]): void {
  for (const [machine, wishes] of machines.map((each) => [each, wishesFor(each)] as const))
    rewrite(machine, wishes);
}

export function renameState(machine: Machine, state: FileState, name: string): void {
  requireDeclaredHere(machine, state, "rename");
  const { entry } = state.declared;
  const machines = withDependents(machine);
  const wishesFor = ({ states }: Machine) =>
    [...states.values()].flatMap(({ declared, own, keys, parent, removals }): Wish[] => {
      const removed = removals.filter(
        ({ layer, layers }) => layer === own && layers[0]?.entry === entry,
      );
      const wishes = removed.map((item) => ({ keys: [...keys, ...item.keys], text: name }));
      if (declared.entry !== entry) return wishes;
      requireFreeName(name, "state", parent?.children.map((sibling) => sibling.name) ?? []);
      return own ? [...wishes, { keys, key: name }] : wishes;
    });
  restructure(machine, () => rewriteAll(machines, wishesFor), {
    moves: new Map([[entry, name]]),
    machines,
  });
}

/** The names that a variable or constant of a state may not have: it would hide one, or be hidden. */
export function takenNames(state: FileState): string[] {
  const inside = allStates(state).flatMap(declarationsOf);
  // The constants of a part may have the names of its host's.
  const seen = inside.filter(
    ({ key, said }) => key === "variables" || said[0]?.layer.mount === "/",
  );
  return [...visibleFrom(state), ...seen].map(({ name }) => name);
}

/** Renames a variable or a constant. A bare word that would come to mean it is quoted. */
export function renameDeclaration(
  machine: Machine,
  owner: FileState,
  from: string,
  to: string,
): void {
  const [line] = declarationsOf(owner).find(({ name }) => name === from)?.said ?? [];
  if (line?.layer !== owner.own)
    throw new Error(`'${from}' comes from ${line?.layer.file}. Rename it there.`);
  const isLine = (other: Declaration | undefined) => sameEntry(other?.said[0], line);
  rewriteAll(withDependents(machine), (each) => {
    const declarations = [...each.states.values()].flatMap(declarationsOf).filter(isLine);
    for (const declaration of declarations)
      requireFreeName(to, "variable", takenNames(declaration.owner));
    const words = renamedWords(each, (word, mention) => {
      if (word.meaning !== "variable") return undefined;
      if (word.text === from) return isLine(declarationMeant(mention, from)) ? to : undefined;
      const isCaptured =
        word.loose &&
        word.text === to &&
        !declarationMeant(mention, to) &&
        isLine(declarationMeant(mention, from));
      return isCaptured ? `'${to}'` : undefined;
    });
    return [...words, ...declarations.flatMap((found) => renamedKeys(found.owner, found.said, to))];
  });
}

/** Removes a variable or a constant, unless that would silently turn an argument into text. */
export function removeDeclaration(
  machine: Machine,
  owner: FileState,
  key: Declaration["key"],
  name: string,
): void {
  const said = namesOf(owner.layers, key).get(name) ?? [];
  const mentions = said[0]?.layer === owner.own ? withDependents(machine).flatMap(ownMentions) : [];
  const argument = mentions.find(
    (mention) =>
      mention.words.some((word) => word.loose && word.text === name) &&
      sameEntry(declarationMeant(mention, name)?.said[0], said[0]),
  );
  if (argument)
    throw new Error(
      `Without '${name}', the argument in ${argument.text} would become text. Change that first, in ${argument.state.path} of ${argument.layer.file}.`,
    );
  remove(machine.tree.root, [...owner.keys, key, name]);
}

export function renameEvent(machine: Machine, from: string, to: string): void {
  const machines = withDependents(machine);
  requireFreeName(to, "event", machines.flatMap(eventsOf));
  const declarations = machines
    .flatMap(eventDeclarations)
    .filter(({ node }) => textAt(node) === from);
  const other = declarations.find(({ layer }) => layer.file !== machine.file);
  if (other)
    throw new Error(
      `${other.layer.file} declares '${from}' too, and would no longer hear it. Take it out of one file first.`,
    );
  rewriteAll(machines, (each) => [
    ...renamedWords(each, (word) =>
      word.meaning === "event" && word.text === from ? to : undefined,
    ),
    ...declarations
      .filter(({ layer }) => layer === each.root.own)
      .map(({ keys }) => ({ keys, text: to })),
  ]);
}

export function renameLabel(machine: Machine, owner: FileState, from: string, to: string): void {
  const labelOf = (state: FileState | undefined) =>
    (state && namesOf(state.layers, "labels").get(from)) ?? [];
  const [first] = labelOf(owner);
  if (first?.layer !== owner.own)
    throw new Error(`'${from}' comes from ${first?.layer.file}. Rename it there.`);
  const hasIt = (state: FileState | undefined) => sameEntry(labelOf(state)[0], first);
  rewriteAll(withDependents(machine), (each) => {
    const owners = [...each.states.values()].filter(hasIt);
    for (const { layers } of owners)
      requireFreeName(to, "label", [...namesOf(layers, "labels").keys()]);
    const words = renamedWords(each, ({ meaning, text, of }, mention) =>
      meaning === "label" &&
      text === from &&
      hasIt(of ? stateMeant(each, mention, of) : mention.state)
        ? to
        : undefined,
    );
    return [...words, ...owners.flatMap((state) => renamedKeys(state, labelOf(state), to))];
  });
}
