import {
  allStates,
  type ChartState,
  type ChartTransition,
  impliedId,
  isInside,
  lastName,
  parentPath,
} from "./model";
import { NAME_FONT, SMALL_FONT, textWidth, wrap } from "./text";

/** One FSM as the canvas shows it, with those unfolded in it: boxes, outer first, and arrows. */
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
  /** The path of the FSM in which it stands. */
  level: string;
  /** Whether it is a frame around the boxes of its own children. */
  unfolded: boolean;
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
  inherited: boolean;
  width: number;
  height: number;
}

/** A box shows so many of its state's traits. */
export const MOST_TRAITS = 4;

export const anyBoxId = (level: string) => `any in ${level}`;

/** The height of the title of an unfolded state. */
export const FRAME_TITLE = 40;

function nameWidth(title: string, state: ChartState | undefined): number {
  const icons = state ? Number(state.code !== "") + 2 * Number(state.children.length > 0) : 0;
  const dot = state?.origin === "changed" ? 12 : 0;
  return textWidth(title, NAME_FONT) + 52 + icons * 26 + dot;
}

/** The width of an unfolded state's title, which has its part and its traits beside its name. */
export function frameTitleWidth({ title, state }: SceneBox): number {
  const texts = [
    state.uses ?? [],
    state.traits.slice(0, MOST_TRAITS).map(({ text }) => text),
  ].flat();
  return texts.reduce(
    (width, text) => width + Math.min(textWidth(text, SMALL_FONT) + 24, 200),
    nameWidth(title, state),
  );
}

function box(id: string, role: SceneBox["role"], state: ChartState, level: string): SceneBox {
  const title = role === "any" ? "any state" : state.name || "/";
  const joint = state.type === "sequence" ? " → " : " · ";
  const inside = state.children.map((child) => child.name).join(joint);
  const own = role === "state";
  const detail = own
    ? (state.uses ?? (inside || state.comment || state.code))
    : role === "any"
      ? ""
      : state.path;
  const traits = own ? state.traits : [];
  const wanted = Math.max(
    nameWidth(title, own ? state : undefined),
    Math.min(textWidth(detail, SMALL_FONT) + 28, 170),
    ...traits
      .slice(0, MOST_TRAITS)
      .map(({ text }) => Math.min(textWidth(text, SMALL_FONT) + 46, 220)),
    120,
  );
  const lines = Number(detail !== "") + Math.min(traits.length, MOST_TRAITS);
  return {
    id,
    role,
    state,
    level,
    unfolded: false,
    title,
    detail,
    width: Math.min(Math.ceil(wanted / 20) * 20, 320),
    height: role === "any" ? 40 : 38 + 18 * Math.max(lines, 1),
  };
}

function arrow(
  transition: ChartTransition,
  from: string,
  to: string,
  priority: number,
  note: string,
): SceneArrow {
  const { id, event, when, comment, inherited = false } = transition;
  const cause = event
    ? `on ${event}${when ? ` if ${when}` : ""}`
    : when === "true"
      ? "always"
      : when;
  const lines = wrap(comment || cause || "no condition");
  const all = note ? [note, ...lines] : lines;
  const width = Math.max(...all.map((line) => textWidth(line, SMALL_FONT))) + (priority ? 34 : 16);
  return { id, from, to, priority, note, lines, inherited, width, height: all.length * 15 + 7 };
}

/** The step from a child of a sequence or a fallback to the next, which no file spells out. */
function impliedOf({ path }: ChartState, parent: ChartState | undefined): ChartTransition[] {
  if (path === "/" || (parent?.type !== "sequence" && parent?.type !== "fallback")) return [];
  const target =
    parent.children[parent.children.findIndex((child) => child.path === path) + 1]?.path;
  const success = parent.type === "sequence";
  const step = { any: false, index: -1, kind: "to", event: "", when: "", inherited: true } as const;
  return target
    ? [
        {
          ...step,
          id: impliedId(path, success),
          target,
          comment: success ? "on success" : "on failure",
        },
      ]
    : [];
}

/** Works out what is seen inside the state at the path `level`. Unfolded boxes still have to be sized. */
export function sceneOf(
  root: ChartState,
  level: string,
  unfolded: ReadonlySet<string> = new Set(),
): Scene {
  const states = new Map(allStates(root).map((state) => [state.path, state]));
  const boxes = new Map<string, SceneBox>();
  const open = new Set([level]);
  for (const path of open) {
    for (const child of states.get(path)?.children ?? []) {
      if (unfolded.has(child.path) && child.children.length > 0) open.add(child.path);
      boxes.set(child.path, {
        ...box(child.path, "state", child, path),
        unfolded: open.has(child.path),
      });
    }
  }
  const holder = (path: string | undefined): string | undefined =>
    path === undefined || !isInside(path, level)
      ? undefined
      : boxes.has(path)
        ? path
        : holder(parentPath(path));
  const standIn = (role: "any" | "outside", state: ChartState) => {
    const id = role === "any" ? anyBoxId(state.path) : `${state.path} in ${level}`;
    if (!boxes.has(id)) boxes.set(id, box(id, role, state, role === "any" ? state.path : level));
    return id;
  };

  const arrows: SceneArrow[] = [];
  for (const source of states.values()) {
    for (const transition of [
      ...source.transitions,
      ...impliedOf(source, states.get(parentPath(source.path))),
    ]) {
      const target = states.get(transition.target ?? "");
      const fromAny = transition.any && open.has(source.path);
      const start = fromAny ? standIn("any", source) : holder(source.path);
      const end = holder(target?.path);
      const startsDeeper = !fromAny && (transition.any || start !== source.path);
      if (start === undefined ? end === undefined : startsDeeper && (start === end || !target))
        continue;
      const from = start ?? standIn("outside", source);
      const to = end ?? (target ? standIn("outside", target) : from);
      const note = [
        transition.kind !== "to" && transition.kind,
        transition.any && !fromAny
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
