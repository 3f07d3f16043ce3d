import type { CSSProperties } from "react";
import type { ChartState } from "../chart/model";
import { classes } from "../ui/classes";
import { count, share } from "./format";
import type { Machine } from "./useWorld";

const DEEPEST = 4;
/** Of the whole width: anything narrower would be under a pixel. */
const NARROWEST = 0.001;
/** About what a character takes of it. */
const CHARACTER = 0.008;

interface Props {
  machine: Machine;
  selection: readonly string[];
  onPick: (path: string) => void;
}

interface Bar {
  state: ChartState;
  depth: number;
  left: number;
  width: number;
}

function barsInside({ state, depth, left, width }: Bar, counts: Machine["counts"]): Bar[] {
  const inParent = Math.max(1, counts.get(state.path) ?? 0);
  // Every region has all the entities of its parent, so regions split its width evenly.
  const regions = state.type === "parallel" ? state.children.length : 1;
  let next = left;
  return state.children.flatMap((child) => {
    const own = (width * (counts.get(child.path) ?? 0)) / inParent / regions;
    const bar = { state: child, depth: depth + 1, left: next, width: own };
    next += own;
    if (own < NARROWEST) return [];
    return bar.depth + 1 < DEEPEST ? [bar, ...barsInside(bar, counts)] : [bar];
  });
}

function height(state: ChartState): number {
  return Math.max(0, ...state.children.map((child) => 1 + height(child)));
}

/** The whole machine at a glance: a row for each depth, a state as wide as its share of the crowd. */
export function Shares({ machine: { chart, counts }, selection, onPick }: Props) {
  const total = counts.get("/") ?? 0;
  if (total < 2) return null;
  const bars = barsInside({ state: chart.root, depth: -1, left: 0, width: 1 }, counts);
  return (
    <div
      className="shares"
      role="group"
      aria-label="Shares of the crowd"
      style={{ "--rows": Math.min(height(chart.root), DEEPEST) } as CSSProperties}
    >
      {bars.map(({ state: { path, name }, depth, left, width }) => {
        const inside = counts.get(path) ?? 0;
        const fits = (text: string) => width > (text.length + 2) * CHARACTER;
        return (
          <button
            key={path}
            type="button"
            className={classes(selection.includes(path) && "selected")}
            style={
              {
                "--depth": depth,
                "--hot": Math.sqrt(inside / total),
                left: `${left * 100}%`,
                width: `${width * 100}%`,
              } as CSSProperties
            }
            title={`${path}: ${count(inside)} (${share(inside, total)})`}
            tabIndex={-1}
            onClick={() => onPick(path)}
          >
            {fits(name) && name}
            {fits(`${name} 100%`) && <span>{share(inside, total)}</span>}
          </button>
        );
      })}
    </div>
  );
}
