import { useState } from "react";
import { levelShowing, NONE_UNFOLDED, type Unfolded } from "../chart/folding";
import { allStates, type ChartState, parentPath } from "../chart/model";
import type { Machine, World } from "./useWorld";

export const COLOURINGS = ["crowd", "entity"] as const;
type Colouring = (typeof COLOURINGS)[number];

/** What this page has chosen to look at. The watched entity and the breakpoints are the game's. */
export interface View {
  machine?: Machine;
  level: string;
  selection: readonly string[];
  colouring: Colouring;
  unfolded: Unfolded;
  setUnfolded: (unfolded: Unfolded) => void;
  show: (machine: string) => void;
  open: (path: string) => void;
  select: (ids: string[]) => void;
  /** Opens the FSM that has a state, and selects it there. */
  reveal: (path: string, machine?: string) => void;
  setColouring: (colouring: Colouring) => void;
}

interface Place {
  machine?: string;
  level?: string;
  selection: readonly string[];
}

/** A wrapper that holds nearly all the states, such as `alive`, would make a dull first sight. */
function firstLevel(state: ChartState): string {
  const all = allStates(state).length;
  const main = state.children.find((child) => allStates(child).length > Math.max(3, all * 0.75));
  return main && state.children.length <= 2 ? firstLevel(main) : state.path;
}

export function useView({ machines, entity, hit }: World): View {
  const [place, setPlace] = useState<Place>({ selection: [] });
  const [colouring, setColouring] = useState<Colouring>("entity");
  const machine = machines.find(({ name }) => name === place.machine) ?? machines[0];
  const [unfoldedIn, setUnfoldedIn] = useState<ReadonlyMap<string | undefined, Unfolded>>(
    new Map(),
  );
  const unfolded = unfoldedIn.get(machine?.name) ?? NONE_UNFOLDED;
  // A replacement may have taken away the state that was open.
  let level = place.level ?? (machine ? firstLevel(machine.chart.root) : "/");
  while (level !== "/" && !machine?.counts.has(level)) level = parentPath(level);
  const reveal = (path: string, name = machine?.name) =>
    setPlace({
      machine: name,
      level:
        name === machine?.name ? levelShowing(parentPath(path), level, unfolded) : parentPath(path),
      selection: [path],
    });

  // A new entity or a new break brings its machine and its state into sight, once.
  const news = { entity: entity?.choice, hit: hit && `${hit.entity} ${hit.state}` };
  const [seen, setSeen] = useState<Partial<typeof news>>({});
  if (news.entity !== seen.entity || news.hit !== seen.hit) {
    setSeen(news);
    if (hit && news.hit !== seen.hit) reveal(hit.state, hit.machine);
    else if (news.entity !== seen.entity && entity?.machine && entity.machine !== machine?.name)
      setPlace({ machine: entity.machine, selection: [] });
  }

  return {
    machine,
    level,
    selection: place.selection,
    colouring,
    unfolded,
    setUnfolded: (now) => setUnfoldedIn(new Map(unfoldedIn).set(machine?.name, now)),
    show: (name) => setPlace({ machine: name, selection: [] }),
    open: (path) => setPlace({ machine: machine?.name, level: path, selection: [] }),
    select: (ids) => setPlace((now) => ({ ...now, selection: ids })),
    reveal,
    setColouring,
  };
}
