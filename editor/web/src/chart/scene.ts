import {
  allStates,
  type ChartState,
  type ChartTransition,
  childPath,
  isInside,
  lastName,
} from "./model";
import { NAME_FONT, SMALL_FONT, textWidth, wrap } from "./text";

/** One FSM as the canvas shows it: boxes, and arrows between them. */
export interface Scene {
  boxes: SceneBox[];
  arrows: SceneArrow[];
}

export interface SceneBox {
  id: string;
  /** A child, the source of the `any` list, or a stand-in for a state at another level. */
  role: "state" | "any" | "outside";
  /** For `any`, the state that has the list. */
  state: ChartState;
  title: string;
  detail: string;
  width: number;
  height: number;
}

export interface SceneArrow {
  id: string;
  from: string;
  to: string;
  /** The place in its list, from 1; 0 when it is alone there. */
  priority: number;
  /** What the line cannot show: a push, a pop, or an end deeper than the box. */
  note: string;
  lines: string[];
  width: number;
  height: number;
}

export const anyBoxId = (level: string) => `any in ${level}`;

function box(id: string, role: SceneBox["role"], state: ChartState): SceneBox {
  const title = role === "any" ? "any state" : state.name || "/";
  const inside = state.children.map((child) => child.name).join(" · ");
  const detail =
    role === "any" ? "" : role === "outside" ? state.path : inside || state.comment || state.code;
  const icons = role === "state" ? Number(state.code !== "") + Number(inside !== "") : 0;
  const wanted = Math.max(
    textWidth(title, NAME_FONT) + 52 + icons * 26,
    Math.min(textWidth(detail, SMALL_FONT) + 28, 170),
    120,
  );
  return {
    id,
    role,
    state,
    title,
    detail,
    width: Math.min(Math.ceil(wanted / 20) * 20, 320),
    height: role === "any" ? 40 : 56,
  };
}

function arrow(
  transition: ChartTransition,
  from: string,
  to: string,
  priority: number,
  note: string,
): SceneArrow {
  const { id, event, when, comment } = transition;
  const cause = event
    ? `on ${event}${when ? ` if ${when}` : ""}`
    : when === "true"
      ? "always"
      : when;
  const lines = wrap(comment || cause || "no condition");
  const all = note ? [note, ...lines] : lines;
  const width = Math.max(...all.map((line) => textWidth(line, SMALL_FONT))) + (priority ? 34 : 16);
  return { id, from, to, priority, note, lines, width, height: all.length * 15 + 7 };
}

/** Works out what is seen inside the state at the path `level`. */
export function sceneOf(root: ChartState, level: string): Scene {
  const states = new Map(allStates(root).map((state) => [state.path, state]));
  const boxes = new Map(
    states.get(level)?.children.map((child) => [child.path, box(child.path, "state", child)]),
  );
  const holder = (path: string | undefined) =>
    path !== undefined && isInside(path, level)
      ? childPath(level, path.slice(childPath(level, "").length).split("/")[0] ?? "")
      : undefined;
  const standIn = (role: "any" | "outside", state: ChartState) => {
    const id = role === "any" ? anyBoxId(level) : `${state.path} in ${level}`;
    if (!boxes.has(id)) boxes.set(id, box(id, role, state));
    return id;
  };

  const arrows: SceneArrow[] = [];
  for (const source of states.values()) {
    for (const transition of source.transitions) {
      const target = states.get(transition.target ?? "");
      const start =
        transition.any && source.path === level ? standIn("any", source) : holder(source.path);
      const end = holder(target?.path);
      const startsDeeper = start !== anyBoxId(level) && (transition.any || start !== source.path);
      if (start === undefined ? end === undefined : startsDeeper && (start === end || !target))
        continue;
      const from = start ?? standIn("outside", source);
      const to = end ?? (target ? standIn("outside", target) : from);
      const note = [
        transition.kind !== "to" && transition.kind,
        transition.any && from !== anyBoxId(level)
          ? `from any in ${source.name || "/"}`
          : start && startsDeeper && `from ${source.name}`,
        end && target && end !== target.path && `to ${lastName(target.path)}`,
        !target && transition.kind !== "pop" && "no such target",
      ];
      const alone = source.transitions.filter((other) => other.any === transition.any).length === 1;
      arrows.push(
        arrow(
          transition,
          from,
          to,
          alone ? 0 : transition.index + 1,
          note.filter(Boolean).join(" "),
        ),
      );
    }
  }
  return { boxes: [...boxes.values()], arrows };
}
