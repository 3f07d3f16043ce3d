import {
  around,
  between,
  centre,
  clipped,
  contains,
  type Curve,
  distance,
  Grid,
  grown,
  overlap,
  pointAt,
  type Rect,
  walk,
} from "./geometry";
import type { Point, Positions } from "./model";
import { FRAME_TITLE, type Scene, type SceneArrow } from "./scene";

/** An arrow's shape relative to its boxes, so that it can follow them while they are dragged. */
export interface Shape {
  /** How far the middle lies beside the straight line. For a loop, its side and size. */
  bend: number;
  /** Where the label is, from 0 to 1 along the curve. */
  at: number;
}

export interface Route extends Shape {
  curve: Curve;
  label: Rect;
  /** How untidy it is. */
  cost: number;
  /** The places and sizes of its boxes and its label. */
  key: string;
}

/** What each blemish costs, in comparison with the others. */
export const COST = {
  overlap: 5000,
  throughBox: 900,
  throughLabel: 45,
  alongLine: 5,
  bend: 0.16,
  offCentre: 30,
};

const BENDS = [0, ...[22, 40, 62, 88, 120, 160, 210, 270].flatMap((bend) => [bend, -bend])];
const FEW_BENDS = [0, 40, -40, 88, -88, 160];
const MOST_STEPS = 80;
const LOOPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const PLACES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];

/** How hard the arrows try. In one round, each keeps its former shape while its boxes stay. */
interface Effort {
  bends: number[];
  rounds: number;
  /** The distance between the points at which a line is looked at. */
  step: number;
  /** Whether lines keep clear of each other, besides boxes and labels. */
  mindsLines: boolean;
  /** A shape that costs less ends the search. */
  goodEnough: number;
}

function effortFor(arrows: number): Effort {
  if (arrows <= 120) return { bends: BENDS, rounds: 2, step: 10, mindsLines: true, goodEnough: 0 };
  if (arrows <= 300)
    return { bends: FEW_BENDS, rounds: 1, step: 10, mindsLines: true, goodEnough: 0 };
  return {
    bends: FEW_BENDS,
    rounds: 1,
    step: 40,
    mindsLines: false,
    goodEnough: 2 * COST.throughLabel,
  };
}

export function rectsOf(scene: Scene, positions: Positions): Map<string, Rect> {
  return new Map(
    scene.boxes.map(({ id, width, height }) => {
      const at = positions.get(id);
      return [id, { x: at?.x ?? 0, y: at?.y ?? 0, width, height }];
    }),
  );
}

function loop(box: Rect, variant: number): Curve {
  const side = variant % 4;
  const out = { x: [0, 0, 1, -1][side] ?? 0, y: [-1, 1, 0, 0][side] ?? 0 };
  const ring = Math.floor(variant / 4);
  const middle = centre(box);
  const point = (reach: number, aside: number) => ({
    x: middle.x + out.x * (box.width / 2 + reach) - out.y * aside,
    y: middle.y + out.y * (box.height / 2 + reach) + out.x * aside,
  });
  const [reach, foot] = [48 + ring * 60, 14 + ring * 6];
  return [point(2, -foot), point(reach, -foot * 3), point(reach, foot * 3), point(3, foot)];
}

const titleOf = (frame: Rect): Rect => ({ ...frame, height: FRAME_TITLE });
const holds = (outer: Rect, { x, y, width, height }: Rect) =>
  contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height });
const encloses = (outer: Rect, inner: Rect) =>
  outer.width > inner.width && outer.height > inner.height && contains(outer, centre(inner));

/** Where an arrow aims within a box: at its middle, or in a frame, just inside the nearest edge. */
function aimIn(box: Rect, other: Point): Point {
  const middle = centre(box);
  if (box.width <= 320 && box.height <= 140) return middle;
  const near = (at: number, to: number, reach: number) =>
    Math.min(Math.max(to, at - reach), at + reach);
  const [across = 0, down = 0] = [box.width, box.height].map((size) => Math.max(0, size / 2 - 30));
  return { x: near(middle.x, other.x, across), y: near(middle.y, other.y, down) };
}

function curveOf(from: Rect, to: Rect, isLoop: boolean, bend: number): Curve {
  if (isLoop) return loop(from, bend);
  if (encloses(from, to)) return curveOf(titleOf(from), to, false, bend);
  if (encloses(to, from)) return curveOf(from, titleOf(to), false, bend);
  const b = aimIn(to, aimIn(from, centre(to)));
  const a = aimIn(from, b);
  const scale = (bend * 4) / 3 / (distance(a, b) || 1);
  const beside = ({ x, y }: Point) => ({ x: x + (b.y - a.y) * scale, y: y - (b.x - a.x) * scale });
  return clipped(
    [a, beside(between(a, b, 0.25)), beside(between(a, b, 0.75)), b],
    grown(from, 2),
    grown(to, 3),
  );
}

function labelOf(arrow: SceneArrow, curve: Curve, { bend, at }: Shape): Rect {
  const point = pointAt(curve, at);
  // Beside a box, the label of a loop has to start at the loop to stay clear of the box.
  if (arrow.from === arrow.to) {
    point.x += ([0, 0, 1, -1][bend % 4] ?? 0) * (arrow.width / 2 - 6);
    point.y += ([-1, 1, 0, 0][bend % 4] ?? 0) * (arrow.height / 2 - 6);
  }
  return around(point, arrow.width, arrow.height);
}

/** Draws an arrow in a given shape between boxes that have moved. */
export function follow(arrow: SceneArrow, route: Route, from: Rect, to: Rect): Route {
  const curve = curveOf(from, to, arrow.from === arrow.to, route.bend);
  return { ...route, curve, label: labelOf(arrow, curve, route) };
}

/** What has been drawn so far, and what it would cost to draw over it. */
class Sheet {
  private readonly boxes = new Grid<Rect>(100);
  private readonly labels = new Grid<Rect>(100);
  private readonly lines = new Grid<Route>(14);
  private readonly frames: Rect[] = [];
  /** By their frames. */
  private readonly titles = new Map<Rect, Rect>();

  constructor(
    { boxes }: Scene,
    rects: ReadonlyMap<string, Rect>,
    private readonly effort: Effort,
  ) {
    for (const { id, unfolded } of boxes) {
      const rect = rects.get(id);
      if (!rect) continue;
      const solid = unfolded ? titleOf(rect) : rect;
      this.boxes.add(grown(solid, 10), solid);
      if (!unfolded) continue;
      this.frames.push(rect);
      this.titles.set(rect, solid);
    }
  }

  change(action: "add" | "remove", route: Route): void {
    this.labels[action](route.label, route.label);
    if (!this.effort.mindsLines) return;
    walk(route.curve, this.effort.step, MOST_STEPS, (point) =>
      this.lines[action](around(point, 0, 0), route),
    );
  }

  /** Stops counting at the limit. */
  lineCost(curve: Curve, from: Rect, to: Rect, limit: number): number {
    const strange = this.frames.filter((frame) =>
      [from, to].every((end) => end !== frame && !encloses(frame, end)),
    );
    const crossed = [from, to].map((end) => this.titles.get(end) ?? end);
    let cost = 0;
    const cross = (rects: readonly Rect[], { x, y }: Point, margin: number, price: number) => {
      for (let index = 0; index < rects.length; index++) {
        const rect = rects[index];
        if (!rect || x <= rect.x - margin || x >= rect.x + rect.width + margin) continue;
        if (y <= rect.y - margin || y >= rect.y + rect.height + margin) continue;
        if (crossed.includes(rect)) continue;
        crossed.push(rect);
        cost += price;
      }
    };
    walk(curve, this.effort.step, MOST_STEPS, (point) => {
      cross(strange, point, 0, COST.throughBox / 2);
      cross(this.boxes.at(point), point, 10, COST.throughBox);
      cross(this.labels.at(point), point, 0, COST.throughLabel);
      if (this.effort.mindsLines) cost += this.lines.at(point).length * COST.alongLine;
      return cost < limit;
    });
    return cost;
  }

  labelCost(label: Rect, limit: number): number {
    const hits = (grid: Grid<Rect>, area: Rect) =>
      grid.count(area, (other) => overlap(area, other));
    const cost =
      (hits(this.boxes, grown(label, 12)) + hits(this.labels, grown(label, 3))) * COST.overlap;
    if (this.frames.some((frame) => overlap(frame, label) && !holds(frame, label)))
      return cost + COST.throughBox;
    return cost >= limit || !this.effort.mindsLines
      ? cost
      : cost + this.lines.count(grown(label, -4)) * COST.throughLabel;
  }
}

const rectKey = ({ x, y, width, height }: Rect) => `${x} ${y} ${width} ${height}`;
const keyOf = (label: SceneArrow, from: Rect, to: Rect) =>
  `${label.width} ${label.height} ${rectKey(from)} ${rectKey(to)}`;

function bestRoute(
  arrow: SceneArrow,
  from: Rect,
  to: Rect,
  hasTwin: boolean,
  sheet: Sheet,
  { bends, mindsLines, goodEnough }: Effort,
): Route | undefined {
  const isLoop = arrow.from === arrow.to;
  const key = keyOf(arrow, from, to);
  let best: Route | undefined;
  // Lines that do not see each other all try below first, or two rows would share one gap.
  const side = !mindsLines && !hasTwin && from.x < to.x ? -1 : 1;
  for (const bend of isLoop ? LOOPS : bends.map((each) => each * side)) {
    if (best && best.cost < goodEnough) break;
    // Arrows there and back both keep to their left, and so pass each other like traffic.
    const shapeCost = isLoop
      ? bend * 3
      : Math.abs(bend) * COST.bend + (hasTwin && bend <= 0 ? 25 : 0);
    if (best && shapeCost >= best.cost) continue;
    const curve = curveOf(from, to, isLoop, bend);
    const lineCost =
      shapeCost + sheet.lineCost(curve, from, to, (best?.cost ?? Infinity) - shapeCost);
    for (const at of isLoop ? [0.5] : PLACES) {
      const limit = best?.cost ?? Infinity;
      const placeCost = lineCost + Math.abs(at - 0.5) * COST.offCentre;
      if (placeCost >= limit) break;
      const label = labelOf(arrow, curve, { bend, at });
      const cost = placeCost + sheet.labelCost(label, limit - placeCost);
      if (cost < limit) best = { bend, at, curve, label, cost, key };
    }
  }
  return best;
}

/**
 * Bends each arrow and slides its label until they are clear of the boxes and of the other labels.
 * The result depends on the positions alone, so a file needs to store nothing else.
 */
export function routeArrows(
  scene: Scene,
  positions: Positions,
  former?: ReadonlyMap<string, Route>,
): Map<string, Route> {
  const rects = rectsOf(scene, positions);
  const effort = effortFor(scene.arrows.length);
  const sheet = new Sheet(scene, rects, effort);
  const pairs = new Set(scene.arrows.map(({ from, to }) => `${from}\n${to}`));
  const ends = scene.arrows.flatMap((arrow) => {
    const [from, to] = [rects.get(arrow.from), rects.get(arrow.to)];
    return from && to ? [{ arrow, from, to, length: distance(centre(from), centre(to)) }] : [];
  });
  // Short arrows have the fewest ways to go, so they choose first.
  ends.sort((a, b) => a.length - b.length);
  const routes = new Map<string, Route>();
  for (const { arrow, from, to } of effort.rounds > 1 ? [] : ends) {
    const route = former?.get(arrow.id);
    if (route?.key === keyOf(arrow, from, to)) routes.set(arrow.id, route);
  }
  const open = ends.filter(({ arrow }) => !routes.has(arrow.id));
  if (open.length > 0) for (const route of routes.values()) sheet.change("add", route);
  for (let round = 0; round < effort.rounds; round++) {
    for (const { arrow, from, to } of open) {
      const earlier = routes.get(arrow.id);
      if (earlier) sheet.change("remove", earlier);
      const route = bestRoute(
        arrow,
        from,
        to,
        pairs.has(`${arrow.to}\n${arrow.from}`),
        sheet,
        effort,
      );
      if (!route) continue;
      routes.set(arrow.id, route);
      sheet.change("add", route);
    }
  }
  return routes;
}
