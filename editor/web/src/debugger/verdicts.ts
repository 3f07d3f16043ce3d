import { lastName } from "../chart/model";
import { destination, stateName } from "./format";
import type { Explanation, Verdict } from "./protocol";

/** The tone is a class of a pill. */
export const VERDICTS: Record<Verdict, { word: string; tone: string }> = {
  CHOSEN: { word: "next", tone: "active" },
  FALSE: { word: "false", tone: "plain" },
  FAILED: { word: "throws", tone: "error" },
  AWAITS_EVENT: { word: "waiting", tone: "" },
  AWAITS_TURN: { word: "waiting", tone: "" },
  ALREADY_ACTIVE: { word: "already there", tone: "" },
  BLOCKED: { word: "blocked", tone: "warning" },
  ON_STACK: { word: "on the stack", tone: "warning" },
  HELD: { word: "held", tone: "warning" },
  OUTRANKED: { word: "outranked", tone: "warning" },
};

/** Says why a transition is not taken, where its condition alone does not. */
export function reason(explanation: Explanation, others: Explanation[]): string | undefined {
  const { verdict, transition, by = "", every, holders } = explanation;
  const target = lastName(transition.target ?? "");
  switch (verdict) {
    case "AWAITS_EVENT":
      return `It waits for the event ${transition.event}.`;
    case "AWAITS_TURN":
      return `It is looked at only every ${every} s.`;
    case "ALREADY_ACTIVE":
      return `${target} is active already, so the rest of this list is skipped.`;
    case "BLOCKED":
      return `${stateName(by)} blocks the way to ${target}.`;
    case "ON_STACK":
      return `${target} cannot be pushed while it is current or paused.`;
    case "HELD":
      return `It is held by the leaveWhen of ${holders.map(({ state }) => stateName(state)).join(" and ")}:`;
    case "OUTRANKED": {
      const winner = others.find((other) => other.transition.id === by);
      return (
        winner && `${stateName(winner.source)} → ${destination(winner.transition)} comes first.`
      );
    }
    default:
      return undefined;
  }
}
