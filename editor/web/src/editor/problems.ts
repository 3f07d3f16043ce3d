import { useEffect, useState } from "react";
import { post } from "../api";
import type { Decoration, Decorations } from "../chart/model";
import type { GameWord } from "../machine/completion";
import { lineage, type Machine, stateHolding } from "../machine/machine";
import { startsWith } from "../yaml/tree";
import { holdsScenarios } from "./project/files";
import type { Project } from "./project/Project";

export interface Problem {
  severity: "error" | "warning" | "note";
  /** Where its text stands, which may be a part or a base of the file that was checked. */
  file: string;
  line: number;
  column: number;
  keys: string[];
  statePath: string;
  message: string;
}

export interface Checks {
  /** By the file that was checked; a file is absent until its first answer. */
  problems: ReadonlyMap<string, Problem[]>;
  /** The game's names that the open file can use. */
  vocabulary: readonly GameWord[];
}

const PAUSE_MILLIS = 150;
const LONG_PAUSE_MILLIS = 600;

/** What the checker says of the open file whenever typing pauses, and of all others a little later. */
export function useChecks(project: Project, open: string | undefined): Checks {
  const [checks, setChecks] = useState<Checks>({ problems: new Map(), vocabulary: [] });
  const { texts, listing } = project;
  useEffect(() => {
    let current = true;
    async function ask(files: string[]) {
      const body = {
        files,
        scenarios: files.filter((file) => holdsScenarios(texts.get(file) ?? "")),
        open,
        drafts: project.drafts,
      };
      const answer = await post<{ problems: Record<string, Problem[]>; vocabulary: GameWord[] }>(
        "check",
        body,
        Infinity,
      ).catch(() => undefined);
      if (!current) return;
      setChecks((older) =>
        answer
          ? {
              ...answer,
              problems: new Map([...older.problems, ...Object.entries(answer.problems)]),
            }
          : { ...older, problems: new Map() },
      );
    }
    const timers = [
      setTimeout(() => open && void ask([open]), PAUSE_MILLIS),
      setTimeout(() => void ask([...texts.keys()]), LONG_PAUSE_MILLIS),
    ];
    return () => {
      current = false;
      timers.forEach(clearTimeout);
    };
  }, [project, texts, listing, open]);
  return checks;
}

/** The innermost state, and the transition if any, in whose text a problem lies. */
function placeOf(machine: Machine, { file, keys, statePath }: Problem) {
  const state =
    file === machine.file
      ? stateHolding(machine, keys).state
      : (machine.states.get(statePath) ?? machine.root);
  return {
    state,
    transition: state.transitions.find(
      (each) => each.layer.file === file && startsWith(keys, each.keys),
    ),
  };
}

/** Marks the states and transitions with problems. A state also counts those inside it. */
export function problemMarks(machine: Machine, problems: Problem[]): Decorations {
  const marks = new Map<string, Decoration>();
  for (const problem of problems) {
    const { severity, message } = problem;
    if (severity === "note") continue;
    const { state, transition } = placeOf(machine, problem);
    for (const id of [
      ...lineage(state).map((each) => each.path),
      ...(transition ? [transition.id] : []),
    ]) {
      const { tone, badge = "0", tooltip } = marks.get(id) ?? {};
      marks.set(id, {
        tone: tone === "error" ? tone : severity,
        badge: String(Number(badge) + 1),
        tooltip: tooltip ?? message,
      });
    }
  }
  return marks;
}
