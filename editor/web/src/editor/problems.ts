import { useEffect, useState } from "react";
import { post } from "../api";
import type { Decoration, Decorations } from "../chart/model";
import type { GameWord } from "../machine/completion";
import {
  lineage,
  type Machine,
  readMachine,
  stateHolding,
  withDependents,
} from "../machine/machine";
import type { Sources, Texts } from "../machine/sources";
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
  /** Whether a machine that builds on the file can make it untrue. */
  dependsOnHosts: boolean;
}

export interface Checks {
  /** By the file that was checked; a file is absent until its first answer. */
  problems: ReadonlyMap<string, Problem[]>;
  /** The texts that each file's problems were found in. */
  judged: ReadonlyMap<string, Texts>;
  /** The game's names that the open file can use. */
  vocabulary: readonly GameWord[];
}

const PAUSE_MILLIS = 150;
const LONG_PAUSE_MILLIS = 600;

/** The files whose checks judge a file: itself, or for a part that is no machine alone, those that use it. */
function judgesOf(sources: Sources, file: string): string[] {
  const text = sources.texts.get(file) ?? "";
  if (holdsScenarios(text) || (/^(states|extends):/m.test(text) && !/^type:/m.test(text)))
    return [file];
  try {
    const machine = readMachine(sources, file);
    const isWhole = machine.root.children.length > 0 && machine.root.type !== "parallel";
    const hosts = isWhole ? [] : withDependents(machine).slice(1);
    return hosts.length > 0 ? hosts.map((host) => host.file) : [file];
  } catch {
    return [file];
  }
}

/** Leaves out what only the machines that build on a file can tell, if there are any. */
function leavingToHosts(sources: Sources, file: string, problems: Problem[]): Problem[] {
  const rest = problems.filter((problem) => !problem.dependsOnHosts);
  try {
    return rest.length < problems.length && withDependents(readMachine(sources, file)).length > 1
      ? rest
      : problems;
  } catch {
    return problems;
  }
}

/** What the checker says of the open file whenever typing pauses, and of all others a little later. */
export function useChecks(project: Project, open: string | undefined): Checks {
  const [checks, setChecks] = useState<Checks>({
    problems: new Map(),
    judged: new Map(),
    vocabulary: [],
  });
  const { texts, listing } = project;
  useEffect(() => {
    let current = true;
    async function ask(wanted: string[]) {
      const judges = new Map(wanted.map((file) => [file, judgesOf(project.sources(texts), file)]));
      const files = [...new Set([...judges.values()].flat())];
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
      const found = [...judges].map(([file, others]) => {
        const all = others.flatMap((other) => answer?.problems[other] ?? []);
        const own =
          others[0] === file
            ? leavingToHosts(project.sources(texts), file, all)
            : all.filter((problem) => problem.file === file);
        return [
          file,
          others.length > 1
            ? [...new Map(own.map((each) => [`${each.line}:${each.column}`, each])).values()]
            : own,
        ] as const;
      });
      setChecks((older) =>
        answer
          ? {
              ...answer,
              problems: new Map([...older.problems, ...found]),
              judged: new Map([...older.judged, ...wanted.map((file) => [file, texts] as const)]),
            }
          : { ...older, problems: new Map(), judged: new Map() },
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
