import { useCallback, useMemo, useState } from "react";
import { childPath, isInside, parentPath } from "../chart/model";
import type { Machine } from "../machine/machine";

/** Which FSM is open and what is selected. Both fall back by themselves when an edit removes a state. */
export function useView(machine: Machine) {
  const [wanted, setLevel] = useState("/");
  const [selection, select] = useState<readonly string[]>([]);
  let level = wanted;
  while (!machine.states.has(level)) level = parentPath(level);

  const open = useCallback((path: string) => {
    setLevel(path);
    select([]);
  }, []);

  /** Selects a state or a transition, at a level where it is seen. */
  const reveal = useCallback(
    (id: string) => {
      const transition = machine.transitions.get(id);
      const path = transition?.state.path ?? id;
      setLevel(transition?.any ? path : parentPath(path));
      select(id === "/" ? [] : [id]);
    },
    [machine],
  );

  const followRenaming = useCallback((from: string, name: string) => {
    const moved = (path: string) =>
      path === from || isInside(path, from)
        ? childPath(parentPath(from), name) + path.slice(from.length)
        : path;
    setLevel(moved);
    select((ids) => ids.map(moved));
  }, []);

  return useMemo(
    () => ({ level, selection, select, open, reveal, followRenaming }),
    [level, selection, open, reveal, followRenaming],
  );
}

export type View = ReturnType<typeof useView>;
