import { Graph, layout } from "@dagrejs/dagre";
import { anneal } from "./annealing";
import { bounds, grown, overlap, type Rect } from "./geometry";
import type { Point, Positions } from "./model";
import { COST, rectsOf, routeArrows } from "./routing";
import type { Scene, SceneBox } from "./scene";

/** Boxes snap to multiples of this. */
export const SNAP = 10;

/** With more boxes than these, or three times as many arrows, a way of arranging takes seconds. */
const MOST_IN_LAYERS = 40;
const MOST_IN_CELLS = 20;
const MOST_LOOSENED = 100;

/** In haste layers run one way only, and more boxes than this would make a long strip. */
const MOST_IN_HASTY_LAYERS = 12;

const USUAL_VIEW = { width: 820, height: 720 };

const snap = (value: number) => Math.round(value / SNAP) * SNAP;

export const snapped = ({ x, y }: Point): Point => ({ x: snap(x), y: snap(y) });

function cornerOf(box: SceneBox, x: number, y: number): [string, Point] {
  return [box.id, { x: snap(x) - box.width / 2, y: snap(y - box.height / 2) }];
}

/** Each box's centre, in the order of the scene. */
type Centres = Point[];

function inLayers(scene: Scene, rankdir: "LR" | "TB"): Centres {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 50, edgesep: 14, ranksep: rankdir === "LR" ? 70 : 80 });
  scene.boxes.forEach(({ width, height }, index) => graph.setNode(`n${index}`, { width, height }));
  const node = (id: string) => `n${scene.boxes.findIndex((box) => box.id === id)}`;
  scene.arrows.forEach(({ from, to, width, height }, index) => {
    if (from !== to)
      graph.setEdge(node(from), node(to), { width, height, labelpos: "c" }, `e${index}`);
  });
  layout(graph);
  return scene.boxes.map((_, index) => graph.node(`n${index}`) as Point);
}

/** Rows in document order that turn at each end, so that neighbours in the file stay neighbours. */
function inRows({ boxes, arrows }: Scene): Centres {
  const across =
    Math.max(...boxes.map((box) => box.width)) +
    Math.max(20, ...arrows.map((arrow) => arrow.width)) +
    50;
  const down = Math.max(...boxes.map((box) => box.height)) + (arrows.length > 0 ? 114 : 54);
  const columns = Math.ceil(Math.sqrt((boxes.length * down * 1.4) / across));
  return boxes.map((_, index) => {
    const row = Math.floor(index / columns);
    const column =
      row % 2 === 0 || arrows.length === 0 ? index % columns : columns - 1 - (index % columns);
    return { x: column * across, y: row * down };
  });
}

/** A grid with some cells to spare. Staggered rows let fewer arrows run through boxes. */
function inCells(scene: Scene, columns: number, staggered: boolean): Centres {
  const across = Math.max(...scene.boxes.map((box) => box.width)) + 160;
  const down = Math.max(...scene.boxes.map((box) => box.height)) + 144;
  const rows = Math.ceil((scene.boxes.length * 1.25) / columns);
  const cells = Array.from({ length: rows * columns }, (_, index) => {
    const row = Math.floor(index / columns);
    return { x: ((index % columns) + (staggered ? (row % 2) / 2 : 0)) * across, y: row * down };
  });
  return anneal(scene, cells);
}

export interface Wishes {
  /** Tries few ways. */
  haste?: boolean;
  /** The room that the boxes take among unfolded states, where little room counts for more. */
  extent?: (positions: Positions) => Rect;
}

/** Spreads the boxes until no label overlaps, and rates the result: lower is better. */
function loosened(
  scene: Scene,
  centres: Centres,
  { extent }: Wishes,
): { positions: Positions; rating: number } {
  const isLarge = scene.boxes.length >= MOST_IN_LAYERS;
  const spread = { x: 1, y: 1 };
  for (let round = 0; ; round++) {
    const positions = new Map(
      scene.boxes.map((box, index) =>
        cornerOf(box, (centres[index]?.x ?? 0) * spread.x, (centres[index]?.y ?? 0) * spread.y),
      ),
    );
    if (scene.boxes.length > MOST_LOOSENED) return { positions, rating: 0 };
    const routes = [...routeArrows(scene, positions).values()];
    const all = bounds([
      ...rectsOf(scene, positions).values(),
      ...routes.map((route) => route.label),
    ]);
    const [wide, tall] = [all.width / USUAL_VIEW.width, all.height / USUAL_VIEW.height];
    // A little room may also free an arrow that runs through a box, but that is not worth much.
    const tolerated = round < 2 && !isLarge ? COST.throughBox : COST.overlap;
    if (round === (isLarge ? 3 : 8) || routes.every((route) => route.cost < tolerated)) {
      const untidiness = routes.reduce((sum, route) => sum + route.cost, 0) / (routes.length || 1);
      const drawn = extent?.(positions);
      const size = drawn
        ? 2 * Math.max(drawn.width / USUAL_VIEW.width, drawn.height / USUAL_VIEW.height)
        : Math.max(wide, tall, 1);
      return { positions, rating: size + untidiness / 100 };
    }
    // The shorter side can grow without making the whole look smaller.
    if (wide <= tall || round > 2 || isLarge) spread.x *= 1.18;
    if (wide > tall || round > 2 || isLarge) spread.y *= 1.18;
  }
}

/** Arranges a whole scene in several ways, and takes the one that reads best. */
export function tidy(scene: Scene, wishes: Wishes = {}): Positions {
  const { haste } = wishes;
  const { boxes, arrows } = scene;
  if (boxes.length === 0) return new Map();
  const fewerThan = (count: number) =>
    arrows.length > 0 && boxes.length < count && arrows.length < 3 * count;
  const columns = Math.round(Math.sqrt(boxes.length * 0.9));
  const ways = fewerThan(haste ? MOST_IN_HASTY_LAYERS : MOST_IN_LAYERS)
    ? (haste ? (["LR"] as const) : (["LR", "TB"] as const)).map((way) => inLayers(scene, way))
    : [inRows(scene)];
  // A short chain, such as a sequence, reads best in a line.
  const isChain = boxes.length <= 5 && arrows.length < boxes.length;
  if (!haste && !isChain && boxes.length > 2 && fewerThan(MOST_IN_CELLS)) {
    for (const count of [columns, columns + 1])
      ways.push(inCells(scene, count, true), inCells(scene, count, false));
  }
  return ways
    .map((centres) => loosened(scene, centres, wishes))
    .reduce((best, way) => (way.rating < best.rating ? way : best)).positions;
}

/** The free place nearest to a wanted one, with room around it for a label. */
export function freeSpot(wanted: Rect, taken: Rect[]): Point {
  for (let ring = 0; ; ring++) {
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
      [1, 1],
      [-1, 1],
      [1, -1],
      [-1, -1],
    ] as const) {
      const spot = {
        ...wanted,
        x: snap(wanted.x + x * ring * 60),
        y: snap(wanted.y + y * ring * 40),
      };
      const room = grown({ ...spot, x: spot.x - 50, width: spot.width + 100 }, 80);
      if (!taken.some((other) => overlap(room, other))) return { x: spot.x, y: spot.y };
    }
  }
}

/** Keeps the known positions, and puts each other box near one that it has an arrow with. */
export function place(scene: Scene, known: Positions, wishes?: Wishes): Positions {
  if (!scene.boxes.some((box) => known.has(box.id))) return tidy(scene, wishes);
  const rects = new Map([...rectsOf(scene, known)].filter(([id]) => known.has(id)));
  for (const { id, width, height } of scene.boxes.filter((box) => !known.has(box.id))) {
    const neighbour = scene.arrows
      .map(({ from, to }) =>
        from === id ? rects.get(to) : to === id ? rects.get(from) : undefined,
      )
      .find(Boolean);
    const taken = [...rects.values()];
    const { x, y } = neighbour ?? bounds(taken);
    rects.set(id, { ...freeSpot({ x, y, width, height }, taken), width, height });
  }
  return new Map([...rects].map(([id, { x, y }]) => [id, { x, y }]));
}
