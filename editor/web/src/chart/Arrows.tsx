import { EdgeLabelRenderer } from "@xyflow/react";
import { memo } from "react";
import { classes } from "../ui/classes";
import { type Curve, distance, pointAt } from "./geometry";
import type { Decorations } from "./model";
import type { Route } from "./routing";
import type { SceneArrow } from "./scene";

function outlines(curve: Curve): { line: string; head: string } {
  const [a, b, c, tip] = curve;
  const before = pointAt(curve, 1 - Math.min(8 / (3 * distance(c, tip) || 1), 0.5));
  const length = distance(before, tip) || 1;
  const [dx, dy] = [(tip.x - before.x) / length, (tip.y - before.y) / length];
  const corner = (side: number) => `${tip.x - dx * 9 + dy * side} ${tip.y - dy * 9 - dx * side}`;
  return {
    line: `M${a.x} ${a.y}C${b.x} ${b.y} ${c.x} ${c.y} ${tip.x - dx * 4} ${tip.y - dy * 4}`,
    head: `M${tip.x} ${tip.y}L${corner(4)}L${corner(-4)}Z`,
  };
}

interface PartProps {
  arrow: SceneArrow;
  route: Route;
  look: string;
  tooltip?: string;
  onPick: (id: string) => void;
}

const Line = memo(function Line({ arrow, route, look, onPick }: PartProps) {
  const { line, head } = outlines(route.curve);
  return (
    <g
      className={classes("arrow", arrow.note !== "" && "indirect", look)}
      onClick={() => onPick(arrow.id)}
    >
      <path className="arrow-reach" d={line} />
      <path className="arrow-line" d={line} />
      <path className="arrow-head" d={head} />
    </g>
  );
});

const Label = memo(function Label({ arrow, route, look, tooltip, onPick }: PartProps) {
  const { x, y, width, height } = route.label;
  return (
    <button
      type="button"
      className={classes("arrow-label nopan", look)}
      style={{ left: x, top: y, width, height }}
      data-transition={arrow.id}
      title={tooltip}
      onClick={() => onPick(arrow.id)}
    >
      {arrow.priority > 0 && (
        <span className="arrow-priority" title="Priority: 1 is tried first">
          {arrow.priority}
        </span>
      )}
      <span>
        {arrow.note && <em>{`${arrow.note}\n`}</em>}
        {arrow.lines.join("\n")}
      </span>
    </button>
  );
});

interface Props {
  arrows: SceneArrow[];
  routes: ReadonlyMap<string, Route>;
  selection: readonly string[];
  decorations?: Decorations;
  /** Leaves the labels out. */
  far: boolean;
  /** Draws on a layer of its own, so that the rest need not be painted again. */
  moving?: boolean;
  onPick: (id: string) => void;
}

/** All lines, and then all labels, so that no line crosses out a label. */
export const Arrows = memo(function Arrows({
  arrows,
  routes,
  selection,
  decorations,
  far,
  moving,
  onPick,
}: Props) {
  const selected = new Set(selection);
  const parts = arrows.flatMap((arrow) => {
    const route = routes.get(arrow.id);
    const { tone, tooltip } = decorations?.get(arrow.id) ?? {};
    const look = classes(
      selected.has(arrow.id) && "selected",
      selected.has(arrow.from) && "outgoing",
      arrow.inherited && "inherited",
      tone,
    );
    return route ? [{ arrow, route, look, tooltip, onPick }] : [];
  });
  return (
    <EdgeLabelRenderer>
      <div className={classes("arrow-layer", moving && "moving", far && "far")}>
        <svg className="arrows" aria-hidden>
          {parts.map((part) => (
            <Line key={part.arrow.id} {...part} />
          ))}
        </svg>
        {!far && parts.map((part) => <Label key={part.arrow.id} {...part} />)}
      </div>
    </EdgeLabelRenderer>
  );
});
