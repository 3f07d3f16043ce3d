import { allStates, type Decoration, type Decorations, type Tone } from "../chart/model";
import { count, FADE_SECONDS } from "./format";
import type { Breakpoint, Entity, Verdict } from "./protocol";
import type { Machine } from "./useWorld";
import { VERDICTS } from "./verdicts";

const ARROW_TONES: Partial<Record<Verdict, Tone>> = {
  CHOSEN: "active",
  BLOCKED: "warning",
  ON_STACK: "warning",
  HELD: "warning",
  OUTRANKED: "warning",
  FAILED: "error",
};

/** From 0 to 1, against the fullest sibling. The root keeps a few entities from looking like none. */
export function heatOf({ chart, counts }: Machine): Map<string, number> {
  const heat = new Map<string, number>();
  for (const { children } of allStates(chart.root)) {
    const most = Math.max(1, ...children.map(({ path }) => counts.get(path) ?? 0));
    for (const { path } of children) heat.set(path, Math.sqrt((counts.get(path) ?? 0) / most));
  }
  return heat;
}

/** The counts, with either their heat or the states and transitions of one entity. */
export function decorate(
  machine: Machine,
  breakpoints: Breakpoint[],
  entity: Entity | undefined,
  withHeat: boolean,
): Decorations {
  const all = new Map<string, Decoration>();
  const add = (id: string, more: Decoration) => all.set(id, { ...all.get(id), ...more });
  for (const [path, heat] of heatOf(machine)) {
    const inside = machine.counts.get(path) ?? 0;
    add(path, { heat: withHeat ? heat * 0.8 : 0, badge: inside > 0 ? count(inside) : undefined });
  }
  for (const point of breakpoints) {
    if (point.machine === machine.name) add(point.state, { marked: true });
  }
  if (entity?.machine !== machine.name) return all;
  for (const { path, presence, seconds } of entity.states) {
    if (presence === "LEFT") add(path, { fade: withHeat ? 0 : 1 - seconds / FADE_SECONDS });
    else add(path, { tone: presence === "PAUSED" ? "paused" : "active" });
  }
  for (const { transition, verdict } of entity.transitions) {
    add(transition.id, { tone: ARROW_TONES[verdict], tooltip: VERDICTS[verdict].word });
  }
  return all;
}
