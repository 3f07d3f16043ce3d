/** What the game sends. The records in `dev.hfsm.editor.internal.debug` say what each field means. */
import type { ChartState, ChartTransition } from "../chart/model";

export interface Snapshot {
  frame: number;
  held: boolean;
  hit?: { entity: number; machine: string; state: string; transition?: ChartTransition };
  notice?: string;
  machines: { name: string; revision: number; counts: number[]; idle: Idle; chart?: Chart }[];
  breakpoints: Breakpoint[];
  entity?: Entity;
}

/** How many of a machine's entities are in no state, for each reason. */
export type Idle = Record<"new" | "stopped" | "faulted", number>;

export interface Chart {
  root: ChartState;
  events: string[];
  constants: { state: string; name: string; value: string }[];
  layout: Record<string, string[]>;
}

export interface Breakpoint {
  machine: string;
  state: string;
  scope: "ANY" | "WATCHED";
}

export interface Entity {
  id: number;
  /** Differs between two owners of one id. */
  choice: number;
  machine?: string;
  status: "new" | "running" | "stopped" | "faulted" | "gone";
  pace: { deactivated: boolean; manual: boolean; interval: number; timeScale: number };
  states: Stay[];
  tags: string[];
  components: string[];
  variables: Variable[];
  queue: { name: string; push: boolean; deferred: boolean; payload: string; dueIn: string }[];
  queued: number;
  transitions: Explanation[];
  log: LogEntry[];
}

export interface Stay {
  path: string;
  presence: "ACTIVE" | "EXITED" | "PAUSED" | "LEFT";
  seconds: number;
  label?: string;
  /** Whether its outcome is success, if it has one. */
  succeeded?: boolean;
  /** The task that it waits for. */
  task?: string;
}

export interface Variable {
  name: string;
  state: string;
  type: "TRIGGER" | "BOOL" | "INT" | "FLOAT" | "STRING" | "ENTITY" | "OBJECT";
  value: string;
  from?: string;
  comment: string;
}

export type Verdict =
  | "CHOSEN"
  | "FALSE"
  | "FAILED"
  | "AWAITS_EVENT"
  | "AWAITS_TURN"
  | "ALREADY_ACTIVE"
  | "BLOCKED"
  | "ON_STACK"
  | "HELD"
  | "OUTRANKED";

export interface Explanation {
  transition: ChartTransition;
  source: string;
  verdict: Verdict;
  by?: string;
  every: number;
  condition: Part;
  holders: { state: string; condition: Part }[];
}

export interface Part {
  kind: "TEST" | "AND" | "OR" | "NOT";
  text: string;
  holds?: boolean;
  error?: string;
  readings: { text: string; value: string }[];
  progress?: number;
  parts: Part[];
}

export interface LogEntry {
  serial: number;
  frame: number;
  seconds: number;
  kind:
    | "TRANSITION"
    | "PASSED_OVER"
    | "EVENT"
    | "VARIABLE"
    | "EDIT"
    | "OVERWRITTEN"
    | "NOTE"
    | "PROBLEM";
  subject: string;
  values: string[];
  times: number;
  why: Explanation[];
}

/** What the page can ask for, by route. */
export interface Commands {
  watch: { entity?: number; machine?: string; state?: string; status?: keyof Idle };
  control: { order: "HOLD" | "STEP" | "GO_ON" };
  breakpoint: { machine: string; state: string; scope?: Breakpoint["scope"] };
  set: { entity: number; variable: string; value: string };
  send: { entity: number; event: string; payload: string };
}

export type Command = <R extends keyof Commands>(route: R, body: Commands[R]) => void;
