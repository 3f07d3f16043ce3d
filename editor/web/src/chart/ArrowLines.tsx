import { useReactFlow } from "@xyflow/react";
import { memo, type MouseEvent, useState } from "react";
import { classes } from "../ui/classes";
import { type Curve, distance, distanceToCurve, pointAt } from "./geometry";
import type { Route } from "./routing";
import type { SceneArrow } from "./scene";

/** The browser tests the pointer against a whole path, so no path may be very long. */
const MOST_IN_BUNDLE = 25;

export interface DrawnArrow {
  arrow: SceneArrow;
  route: Route;
  look: string;
  onPick: (id: string) => void;
}

const lookOf = ({ arrow, look }: DrawnArrow) => classes(arrow.note !== "" && "indirect", look);

function outlines(curve: Curve, round = (value: number) => value): { line: string; head: string } {
  const [a, b, c, tip] = curve;
  const before = pointAt(curve, 1 - Math.min(8 / (3 * distance(c, tip) || 1), 0.5));
  const length = distance(before, tip) || 1;
  const [dx, dy] = [(tip.x - before.x) / length, (tip.y - before.y) / length];
  const at = (x: number, y: number) => `${round(x)} ${round(y)}`;
  const corner = (side: number) => at(tip.x - dx * 9 + dy * side, tip.y - dy * 9 - dx * side);
  return {
    line: `M${at(a.x, a.y)}C${at(b.x, b.y)} ${at(c.x, c.y)} ${at(tip.x - dx * 4, tip.y - dy * 4)}`,
    head: `M${at(tip.x, tip.y)}L${corner(4)}L${corner(-4)}Z`,
  };
}

function Strokes({ line, head }: ReturnType<typeof outlines>) {
  return (
    <>
      <path className="arrow-reach" d={line} />
      <path className="arrow-line" d={line} />
      <path className="arrow-head" d={head} />
    </>
  );
}

const Line = memo(function Line(drawn: DrawnArrow) {
  return (
    <g className={classes("arrow", lookOf(drawn))} onClick={() => drawn.onPick(drawn.arrow.id)}>
      <Strokes {...outlines(drawn.route.curve)} />
    </g>
  );
});

/** A route that outlasts an edit is not spelled out again. */
const roughOutlines = new WeakMap<Route, ReturnType<typeof outlines>>();

function roughOutlinesOf({ route }: DrawnArrow) {
  const found = roughOutlines.get(route) ?? outlines(route.curve, Math.round);
  roughOutlines.set(route, found);
  return found;
}

/** Arrows of one look in one path. Which of them the pointer means is worked out. */
function Bundle({ members, look }: { members: DrawnArrow[]; look: string }) {
  const flow = useReactFlow();
  const [hoveredId, setHoveredId] = useState<string>();
  const hovered = members.find(({ arrow }) => arrow.id === hoveredId);
  const all = members.map(roughOutlinesOf);
  const nearest = ({ clientX: x, clientY: y }: MouseEvent) => {
    const point = flow.screenToFlowPosition({ x, y }, { snapToGrid: false });
    const distances = members.map(({ route }) => distanceToCurve(point, route.curve));
    return members[distances.indexOf(Math.min(...distances))];
  };
  return (
    <>
      <g
        className={classes("arrow bundle", look)}
        onPointerMove={(event) => setHoveredId(nearest(event)?.arrow.id)}
        onPointerLeave={() => setHoveredId(undefined)}
        onClick={(event) => {
          const picked = nearest(event);
          picked?.onPick(picked.arrow.id);
        }}
      >
        <Strokes
          line={all.map(({ line }) => line).join("")}
          head={all.map(({ head }) => head).join("")}
        />
      </g>
      {hovered && <Line {...hovered} look={classes(hovered.look, "hovered")} />}
    </>
  );
}

function bundlesOf(arrows: DrawnArrow[]) {
  const bundles: { members: DrawnArrow[]; look: string }[] = [];
  const latest = new Map<string, DrawnArrow[]>();
  for (const drawn of arrows) {
    const look = lookOf(drawn);
    let members = latest.get(look);
    if (!members || members.length === MOST_IN_BUNDLE) {
      latest.set(look, (members = []));
      bundles.push({ members, look });
    }
    members.push(drawn);
  }
  return bundles;
}

/** The lines of arrows. From far away there may be thousands, so they share their elements. */
export function ArrowLines({ arrows, far }: { arrows: DrawnArrow[]; far: boolean }) {
  return (
    <svg className="arrows" aria-hidden>
      {far
        ? bundlesOf(arrows).map((bundle, index) => <Bundle key={index} {...bundle} />)
        : arrows.map((drawn) => <Line key={drawn.arrow.id} {...drawn} />)}
    </svg>
  );
}
