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
/** With more arrows than this, each tries fewer shapes, and keeps its own while its boxes stay. */
const MOST_WITH_CARE = 120;
const FEW_BENDS = [0, 40, -40, 88, -88, 160];
const LOOPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
const PLACES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];

export function rectsOf(scene: Scene, positions: Positions): Map<string, Rect> {
  return new Map(
    scene.boxes.map(({ id, width, height }) => [
      id,
      { x: 0, y: 0, ...positions.get(id), width, height },
    ]),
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
  const near = (at: number, to: number, reach: number) =>
    Math.min(Math.max(to, at - reach), at + reach);
  if (box.width <= 320 && box.height <= 140) return middle;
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

function samples(curve: Curve): Point[] {
  const length =
    distance(curve[0], curve[1]) + distance(curve[1], curve[2]) + distance(curve[2], curve[3]);
  const count = Math.min(Math.ceil(length / 10), 80) || 1;
  return Array.from({ length: count + 1 }, (_, index) => pointAt(curve, index / count));
}

/** What has been drawn so far, and what it would cost to draw over it. */
class Sheet {
  private readonly boxes = new Grid<Rect>(100);
  private readonly labels = new Grid<Rect>(100);
  private readonly lines = new Grid<Route>(14);

  private readonly frames: Rect[] = [];

  constructor({ boxes }: Scene, rects: ReadonlyMap<string, Rect>) {
    for (const { id, unfolded } of boxes) {
      const rect = rects.get(id);
      if (!rect) continue;
      const solid = unfolded ? titleOf(rect) : rect;
      this.boxes.add(grown(solid, 10), solid);
      if (unfolded) this.frames.push(rect);
    }
  }

  change(action: "add" | "remove", route: Route): void {
    this.labels[action](route.label, route.label);
    for (const point of samples(route.curve)) this.lines[action](around(point, 0, 0), route);
  }

  lineCost(curve: Curve, from: Rect, to: Rect): number {
    const crossed = new Map<Rect, number>();
    const strange = this.frames.filter((frame) =>
      [from, to].every((end) => end !== frame && !encloses(frame, end)),
    );
    let cost = 0;
    for (const point of samples(curve)) {
      for (const frame of strange)
        if (contains(frame, point)) crossed.set(frame, COST.throughBox / 2);
      for (const box of this.boxes.at(point)) {
        if (box !== from && box !== to && overlap(box, around(point, 20, 20)))
          crossed.set(box, COST.throughBox);
      }
      for (const label of this.labels.at(point))
        if (contains(label, point)) crossed.set(label, COST.throughLabel);
      cost += [...this.lines.at(point)].length * COST.alongLine;
    }
    return [...crossed.values()].reduce((sum, each) => sum + each, cost);
  }

  labelCost(label: Rect, limit: number): number {
    const hits = (grid: Grid<Rect>, area: Rect) =>
      [...grid.near(area)].filter((other) => overlap(area, other)).length;
    const cost =
      (hits(this.boxes, grown(label, 12)) + hits(this.labels, grown(label, 3))) * COST.overlap;
    if (this.frames.some((frame) => overlap(frame, label) && !holds(frame, label)))
      return cost + COST.throughBox;
    return cost >= limit ? cost : cost + this.lines.near(grown(label, -4)).size * COST.throughLabel;
  }
}

const keyOf = (label: SceneArrow, ...ends: Rect[]) =>
  [
    label.width,
    label.height,
    ...ends.flatMap(({ x, y, width, height }) => [x, y, width, height]),
  ].join();

function bestRoute(
  arrow: SceneArrow,
  from: Rect,
  to: Rect,
  hasTwin: boolean,
  sheet: Sheet,
  bends: number[],
): Route | undefined {
  const isLoop = arrow.from === arrow.to;
  let best: Route | undefined;
  for (const bend of isLoop ? LOOPS : bends) {
    // Arrows there and back both keep to their left, and so pass each other like traffic.
    const shapeCost = isLoop
      ? bend * 3
      : Math.abs(bend) * COST.bend + (hasTwin && bend <= 0 ? 25 : 0);
    if (best && shapeCost >= best.cost) continue;
    const curve = curveOf(from, to, isLoop, bend);
    const lineCost = shapeCost + sheet.lineCost(curve, from, to);
    for (const at of isLoop ? [0.5] : PLACES) {
      const limit = best?.cost ?? Infinity;
      const placeCost = lineCost + Math.abs(at - 0.5) * COST.offCentre;
      if (placeCost >= limit) break;
      const label = labelOf(arrow, curve, { bend, at });
      const cost = placeCost + sheet.labelCost(label, limit - placeCost);
      if (cost < limit) best = { bend, at, curve, label, cost, key: keyOf(arrow, from, to) };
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
  const sheet = new Sheet(scene, rects);
  const pairs = new Set(scene.arrows.map(({ from, to }) => `${from}\n${to}`));
  const ends = scene.arrows.flatMap((arrow) => {
    const [from, to] = [rects.get(arrow.from), rects.get(arrow.to)];
    return from && to ? [{ arrow, from, to, length: distance(centre(from), centre(to)) }] : [];
  });
  // Short arrows have the fewest ways to go, so they choose first.
  ends.sort((a, b) => a.length - b.length);
  const routes = new Map<string, Route>();
  const careful = ends.length <= MOST_WITH_CARE;
  for (const { arrow, from, to } of careful ? [] : ends) {
    const route = former?.get(arrow.id);
    if (route?.key === keyOf(arrow, from, to)) routes.set(arrow.id, route);
  }
  const open = ends.filter(({ arrow }) => !routes.has(arrow.id));
  if (open.length > 0) for (const route of routes.values()) sheet.change("add", route);
  for (let round = 0; round < (careful ? 2 : 1); round++) {
    for (const { arrow, from, to } of open) {
      const earlier = routes.get(arrow.id);
      if (earlier) sheet.change("remove", earlier);
      const route = bestRoute(
        arrow,
        from,
        to,
        pairs.has(`${arrow.to}\n${arrow.from}`),
        sheet,
        careful ? BENDS : FEW_BENDS,
      );
      if (!route) continue;
      routes.set(arrow.id, route);
      sheet.change("add", route);
    }
  }
  return routes;
}
