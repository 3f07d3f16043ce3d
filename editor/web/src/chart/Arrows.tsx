import { EdgeLabelRenderer } from "@xyflow/react";
import { memo } from "react";
import { classes } from "../ui/classes";
import { ArrowLines, type DrawnArrow } from "./ArrowLines";
import type { Decorations } from "./model";
import type { Route } from "./routing";
import type { SceneArrow } from "./scene";

interface LabelProps extends DrawnArrow {
  tooltip?: string;
}

const Label = memo(function Label({ arrow, route, look, tooltip, onPick }: LabelProps) {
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
        <ArrowLines arrows={parts} far={far} />
        {!far && parts.map((part) => <Label key={part.arrow.id} {...part} />)}
      </div>
    </EdgeLabelRenderer>
  );
});
