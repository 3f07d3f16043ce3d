import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { levelShowing, NONE_UNFOLDED, toggled, type Unfolded } from "../chart/folding";
import { childPath, isInside, parentPath } from "../chart/model";
import { type FileTransition, type Machine, stateHolding } from "../machine/machine";
import { type Keys, startsWith } from "../yaml/tree";

/** Somewhere in the folder: a file, and in it some keys, a line, or both. */
export interface Place {
  file: string;
  keys?: Keys;
  line?: number;
}

/** What is looked at in one file. */
export interface Sight {
  level: string;
  selection: readonly string[];
  unfolded: Unfolded;
  /** Counts the choices of what to look at. A renaming is none, so the inspector outlasts it. */
  choices: number;
  /** The place that was asked for, until something else is chosen. */
  target?: Place;
}

const FIRST_SIGHT: Sight = { level: "/", selection: [], unfolded: NONE_UNFOLDED, choices: 0 };

/** The state or the transition in whose text some keys of the machine's own file lie. */
export function idAt(machine: Machine, keys: Keys): string {
  const { state } = stateHolding(machine, keys);
  return (
    state.transitions.find((each) => !each.inherited && startsWith(keys, each.keys))?.id ??
    state.path
  );
}

const likeness = (a: FileTransition, b: FileTransition) =>
  (["kind", "reference", "event", "when", "comment"] as const).filter((key) => a[key] === b[key])
    .length;

/** Where a transition is after a change from outside, which may have moved it in its list. */
function followed(id: string, before: Machine, after: Machine): string[] {
  const was = before.transitions.get(id);
  if (!was) return [id];
  const listIn = (machine: Machine) =>
    machine.states.get(was.state.path)?.transitions.filter(({ any }) => any === was.any) ?? [];
  const [old, now] = [listIn(before), listIn(after)];
  const strangers = now.filter(
    (each) => likeness(each, was) === 5 || !old.some((other) => likeness(each, other) === 5),
  );
  const [best] = strangers.sort(
    (a, b) =>
      likeness(b, was) - likeness(a, was) ||
      Math.abs(a.index - was.index) - Math.abs(b.index - was.index),
  );
  return best && (likeness(best, was) >= 4 || old.length === now.length) ? [best.id] : [];
}

function chosen(sight: Sight, selection: readonly string[], level = sight.level): Sight {
  const same = level === sight.level && selection.join("\n") === sight.selection.join("\n");
  return same
    ? sight
    : { ...sight, level, selection, choices: sight.choices + 1, target: undefined };
}

function revealed(sight: Sight, machine: Machine, id: string): Sight {
  if (id === "/") return chosen(sight, [], "/");
  const transition = machine.transitions.get(id);
  const path = transition?.state.path ?? id;
  return chosen(
    sight,
    [id],
    levelShowing(transition?.any ? path : parentPath(path), sight.level, sight.unfolded),
  );
}

/**
 * Which FSM is open and what is selected. Both fall back by themselves when an edit removes a state.
 *
 * @param jumps changes when the text was replaced and not edited
 * @param kept where the sight of each file waits while another is open
 */
export function useView(machine: Machine, jumps: number, wanted: Place, kept: Map<string, Sight>) {
  const { file } = machine;
  const [sight, setSight] = useState(kept.get(file) ?? FIRST_SIGHT);
  const [seen, setSeen] = useState<{ machine: Machine; jumps: number; wanted?: Place }>({
    machine,
    jumps,
  });
  if (seen.machine !== machine || seen.wanted !== wanted) {
    setSeen({ machine, jumps, wanted });
    if (seen.wanted !== wanted && (wanted.keys ?? wanted.line))
      setSight({
        ...(wanted.keys ? revealed(sight, machine, idAt(machine, wanted.keys)) : sight),
        target: wanted,
      });
    else if (seen.jumps !== jumps)
      setSight({
        ...sight,
        selection: sight.selection.flatMap((id) => followed(id, seen.machine, machine)),
      });
  }
  const latest = useRef(machine);
  useLayoutEffect(() => {
    latest.current = machine;
    kept.set(file, { ...sight, target: undefined });
  });

  const followRenaming = useCallback((from: string, name: string) => {
    const moved = (path: string) =>
      path === from || isInside(path, from)
        ? childPath(parentPath(from), name) + path.slice(from.length)
        : path;
    setSight((now) => ({
      ...now,
      level: moved(now.level),
      selection: now.selection.map(moved),
      unfolded: new Set([...now.unfolded].map(moved)),
    }));
  }, []);
  const actions = useMemo(
    () => ({
      select: (ids: readonly string[]) => setSight((now) => chosen(now, ids)),
      open: (path: string) => setSight((now) => chosen(now, [], path)),
      /** Selects a state or a transition, at a level where it is seen. */
      reveal: (id: string) => setSight((now) => revealed(now, latest.current, id)),
      /** Opens a level where the children of a state are seen. */
      showInside: (path: string) =>
        setSight((now) => chosen(now, [], levelShowing(path, now.level, now.unfolded))),
      fold: (path: string) =>
        setSight((now) => ({ ...now, unfolded: toggled(now.unfolded, path) })),
      setUnfolded: (unfolded: Unfolded) => setSight((now) => ({ ...now, unfolded })),
      followRenaming,
    }),
    [followRenaming],
  );

  let { level } = sight;
  while (!machine.states.has(level)) level = parentPath(level);
  return useMemo(() => ({ ...sight, level, ...actions }), [sight, level, actions]);
}

export type View = ReturnType<typeof useView>;
