import {
  Circle,
  CirclePlay,
  CircleStop,
  Columns2,
  Diamond,
  Layers,
  ListOrdered,
  Split,
} from "lucide-react";
import type { ChartState } from "./model";

function lookOf(state: ChartState) {
  if (state.type === "parallel") return { Icon: Columns2, kind: "parallel state" };
  if (state.type === "choice") return { Icon: Diamond, kind: "choice" };
  if (state.type === "sequence") return { Icon: ListOrdered, kind: "sequence" };
  if (state.type === "fallback") return { Icon: Split, kind: "fallback" };
  if (state.type === "exit") return { Icon: CircleStop, kind: "exit state" };
  if (state.entry) return { Icon: CirclePlay, kind: "state" };
  return state.children.length > 0
    ? { Icon: Layers, kind: "nested FSM" }
    : { Icon: Circle, kind: "state" };
}

export function StateIcon({ state }: { state: ChartState }) {
  const { Icon, kind } = lookOf(state);
  return (
    <span
      className={`state-icon ${state.entry ? "entry" : state.type}`}
      title={state.entry ? `entry ${kind}` : kind}
    >
      <Icon size={15} aria-hidden />
    </span>
  );
}
