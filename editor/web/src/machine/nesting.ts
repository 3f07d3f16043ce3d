import { childPath, isInside, type Point } from "../chart/model";
import { rearrange, removeEntry } from "../yaml/comments";
import type { Wish } from "../yaml/sharing";
import { type Collection, itemsAt, map, textAt } from "../yaml/tree";
import {
  childNames,
  childrenMap,
  requireDeclaredHere,
  requireUnchangedElsewhere,
  setPositions,
} from "./edits";
import { itemsOf, textOf } from "./layers";
import { type FileState, isTrue, type Machine, reread, withDependents } from "./machine";
import { allMentions, mentionsIn, stateMeant } from "./mentions";
import { restructure, rewrite } from "./references";
import { freeName, setText } from "./values";

/** Calls that mean the current child where an `any` list makes them. */
const OF_CURRENT_CHILD =
  /^(after|updates|physicsUpdates|finished|exited|succeeded|failed|animationFinished|pop|end|exitState|succeed|fail|label)$/;
/** Calls whose effect depends on which FSM holds the state that they name. */
const ON_THE_FSM = /^(push|pushQueued|pop|end|reached|setEntry|setExit|setOnlyExit|setNormal)$/;

const blocksOf = ({ layers }: FileState) =>
  itemsOf(layers, "blocks").map(({ node }) => textAt(node));

function parentObstacle(
  machine: Machine,
  parent: FileState,
  moved: FileState[],
): string | undefined {
  const holder = parent.name || "the machine";
  const transitions = [...machine.transitions.values()];
  const select = textOf(parent.layers, "select");
  if (select && select !== "entry") return `${holder} chooses among its children by their weights`;
  if (parent.type === "sequence" || parent.type === "fallback")
    return `the children of a ${parent.type} follow each other`;
  const first = parent.children.findIndex((child) => moved.includes(child));
  if (
    parent.type === "parallel" &&
    moved.some((child, index) => parent.children[first + index] !== child)
  )
    return "the regions would run in another order";
  const histories = [
    textOf(parent.layers, "history"),
    ...transitions
      .filter(({ target }) => target === parent.path)
      .map(({ node }) => textAt(node, "history")),
  ];
  if (moved.length > 1 && histories.includes("shallow"))
    return `the shallow history of ${holder} would remember only the new state`;
  if (
    isTrue(textOf(parent.layers, "resetNested")) &&
    moved.some(({ layers }) => /^false$/i.test(textOf(layers, "resetVariables")))
  )
    return `${holder} would no longer reset their variables`;
  const asksChild = parent.layers
    .flatMap((layer) => mentionsIn(parent, layer))
    .some(
      ({ keys, words }) =>
        keys[0] === "any" &&
        words.some((word) => word.meaning === "call" && OF_CURRENT_CHILD.test(word.text)),
    );
  if (asksChild || parent.transitions.some(({ any, kind }) => any && kind === "pop"))
    return `the 'any' list of ${holder} refers to the current child, which would be the new state`;
  const blocker = parent.children.find((child) => {
    const blocked = moved.filter(({ name }) => blocksOf(child).includes(name)).length;
    return blocked !== (moved.includes(child) ? blocksOf(child).length : blocked && moved.length);
  });
  return blocker && `${blocker.name} blocks a state that would no longer be its sibling`;
}

function childObstacle(machine: Machine, child: FileState): string | undefined {
  const holds = (state: FileState, path = "") => path === state.path || isInside(path, state.path);
  if (child.type === "exit")
    return `${child.name} is an exit state, and would finish only the new state`;
  if (child.transitions.some(({ any, kind }) => !any && kind === "pop"))
    return `${child.name} pops, and would pop only within the new state`;
  const isPushed = [...machine.transitions.values()].some(
    ({ kind, target, state, any }) =>
      kind === "push" &&
      holds(child, target) &&
      (!holds(child, state.path) || (state === child && !any)),
  );
  if (isPushed) return `${child.name} is pushed, and the new state would be pushed in its place`;
  const call = allMentions(machine).find((mention) =>
    mention.words.some(({ meaning, text, within = "" }) =>
      meaning === "state"
        ? ON_THE_FSM.test(within) && stateMeant(machine, mention, text) === child
        : meaning === "call" &&
          mention.state === child &&
          !mention.any &&
          /^(pop|end)\s*\(\s*\)$/.test(mention.text),
    ),
  );
  return call && `${call.text} in ${call.state.path} would act on the new state's FSM`;
}

/** Refuses with the reason where a new state around some siblings would make the machine act otherwise. */
function requireSameBehavior(machine: Machine, parent: FileState, moved: FileState[]): void {
  const obstacle = [
    parentObstacle(machine, parent, moved),
    ...moved.map((child) => childObstacle(machine, child)),
  ].find(Boolean);
  if (obstacle) throw new Error(`Nesting would change what ${machine.file} does: ${obstacle}.`);
}

/** Moves siblings into a new state, and returns its path. The machine behaves as before, or this refuses. */
export function nest(
  machine: Machine,
  parent: FileState,
  paths: readonly string[],
  at: Point,
): string {
  const { root } = machine.tree;
  const moved = parent.children.filter((child) => paths.includes(child.path));
  const entries = moved.map((child) => child.declared.entry);
  const machines = withDependents(machine);
  for (const child of moved) {
    requireDeclaredHere(machine, child, "nest");
    requireUnchangedElsewhere(machines, child);
    if (textOf(child.layers, "before")) throw new Error(`Take 'before' off ${child.name} first.`);
  }
  // An alias or a part brings the same children to several parents.
  const holders = machines.flatMap((each) =>
    [...each.states.values()].flatMap((state) => {
      const children = state.children.filter((child) => entries.includes(child.declared.entry));
      return children.length > 0 ? [{ each, state, children }] : [];
    }),
  );
  for (const { each, state, children } of holders) requireSameBehavior(each, state, children);

  const key = freeName(
    "group",
    holders.flatMap(({ state }) => childNames(state)),
  );
  const siblings = childrenMap(machine, parent);
  const entry = moved.find((child) => child.entry);
  const change = () => {
    const inner: Collection = { ...map(), entries };
    const group = {
      key,
      value: map({ ...(parent.type === "parallel" && { type: "parallel" }), states: inner }),
    };
    // A heading between two of them goes along.
    siblings.entries = siblings.entries.filter(
      (each, index, all) =>
        !entries.includes(each) || !entries.some((other) => other === all[index - 1]),
    );
    for (const later of entries.slice(1)) removeEntry(siblings, later);
    rearrange(
      siblings,
      siblings.entries.map((each) => (each === entries[0] ? group : each)),
    );
  };
  const moves = new Map(moved.map(({ declared, name }) => [declared.entry, `${key}/${name}`]));
  restructure(machine, change, { moves, machines });

  // Only a child can be the entry state, and only a sibling be blocked: the new state stands in.
  for (const { each, state, children } of holders) {
    const outside = state.children.filter((child) => !children.includes(child));
    const named = [[...state.keys, "initial"], ...outside.map(({ keys }) => [...keys, "blocks"])];
    const wishes = named.flatMap((keys) =>
      itemsAt(each.tree.root, keys)
        .filter(({ node }) => children.some(({ name }) => textAt(node).split("/").at(-1) === name))
        .map(({ keys }, index): Wish =>
          index === 0 ? { keys, text: key } : { keys, remove: true },
        ),
    );
    rewrite(each, wishes);
  }
  if (entry && entry !== moved[0])
    setText(root, [...parent.keys, "states", key, "initial"], entry.name);
  setPositions(reread(machine), new Map([[childPath(parent.path, key), at]]));
  return childPath(parent.path, key);
}
