export const STATE_TYPES = [
  "normal",
  "exit",
  "parallel",
  "choice",
  "sequence",
  "fallback",
] as const;

/** A key of a state that its box shows. */
export interface Trait {
  kind: "task" | "succeedWhen" | "failWhen" | "fails" | "restart" | "tag" | "component" | "defer";
  text: string;
}

/** What the canvas needs to know of a machine, whether it comes from a file or a running world. */
export interface ChartState {
  /** Absolute; the root's is `/`. */
  path: string;
  name: string;
  type: (typeof STATE_TYPES)[number];
  /** Whether it is its parent's entry state. */
  entry: boolean;
  comment: string;
  /** Its first action or behavior, or empty if it has no code. */
  code: string;
  traits: Trait[];
  /** The file of the part that it uses. */
  uses?: string;
  /** Set if another file declares it: whether the open one adds to it. */
  origin?: "inherited" | "changed";
  children: ChartState[];
  /** Its own list, and then its `any` list. */
  transitions: ChartTransition[];
}

export interface ChartTransition {
  /** Unique in the chart, and no state's path: see `transitionId`. */
  id: string;
  any: boolean;
  /** The position in its list, from 0. */
  index: number;
  /** The last two finish a sequence or a fallback, and are in no file. */
  kind: "to" | "push" | "pop" | "succeed" | "fail";
  /** An absolute path; absent for a pop, and when no state has the name. */
  target?: string;
  event: string;
  when: string;
  comment: string;
  /** Whether another file than the open one has it. */
  inherited?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** Top left corners, by the id of a box on the canvas. A state's id is its path. */
export type Positions = ReadonlyMap<string, Point>;

export type Tone = "active" | "paused" | "warning" | "error";

/** What a page adds to the look of a state or a transition. */
export interface Decoration {
  tone?: Tone;
  /** From 0 to 1: how strongly a state is tinted as hot. */
  heat?: number;
  /** From 1, just left, to 0: what remains of the mark of a state that was left. */
  fade?: number;
  /** A few characters at a state's corner, such as a count. */
  badge?: string;
  /** A red dot, as for a breakpoint. */
  marked?: boolean;
  tooltip?: string;
}

/** Decorations by a state's path or a transition's id. */
export type Decorations = ReadonlyMap<string, Decoration>;

export function transitionId(state: string, any: boolean, index: number): string {
  return `${state}#${any ? "any" : "transitions"}#${index}`;
}

/** The id of the transition that a child of a sequence or a fallback takes on an outcome. */
export function impliedId(state: string, success: boolean): string {
  return `${state}#implied#${Number(success)}`;
}

/** The state that a box or a transition belongs to; for the box of an `any` list, the one that has it. */
export function stateOfId(id: string): string {
  const [first = "", level = ""] = id.split(" in ");
  return first === "any" ? level : (first.split("#")[0] ?? "");
}

export function childPath(parent: string, name: string): string {
  return parent === "/" ? `/${name}` : `${parent}/${name}`;
}

export function parentPath(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Whether `path` is a proper descendant of `outer`. */
export function isInside(path: string, outer: string): boolean {
  return path !== outer && path.startsWith(childPath(outer, ""));
}

/** The state and its descendants in document order. */
export function allStates<S extends { children: S[] }>(state: S): S[] {
  return [state, ...state.children.flatMap(allStates)];
}
