import { useEffect, useState } from "react";
import { post } from "../api";
import type { Decoration, Decorations } from "../chart/model";
import { lineage, type Machine } from "../machine/machine";
import type { Keys } from "../yaml/tree";

export interface Problem {
  severity: "error" | "warning" | "note";
  line: number;
  keys: string[];
  statePath: string;
  message: string;
}

const PAUSE_MILLIS = 150;

/** What the checker says of a text, asked whenever typing pauses. Undefined until its first answer. */
export function useProblems(text: string): Problem[] | undefined {
  const [problems, setProblems] = useState<Problem[]>();
  useEffect(() => {
    let current = true;
    const ask = () => post<Problem[]>("check", { text }).catch(() => undefined);
    const timer = setTimeout(
      () => void ask().then((found) => current && setProblems(found)),
      PAUSE_MILLIS,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text]);
  return problems;
}

export function isUnder(problem: Problem, keys: Keys): boolean {
  return keys.every((key, index) => String(key) === problem.keys[index]);
}

/** The innermost state, and the transition if any, in whose text a problem lies. */
export function placeOf(machine: Machine, problem: Problem) {
  let state = machine.root;
  for (let inner; (inner = state.children.find((child) => isUnder(problem, child.keys)));)
    state = inner;
  return { state, transition: state.transitions.find((each) => isUnder(problem, each.keys)) };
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
