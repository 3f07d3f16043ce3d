import { Graph, layout } from "@dagrejs/dagre";
import { bounds, grown, overlap, type Rect } from "./geometry";
import type { Point, Positions } from "./model";
import { COST, rectsOf, routeArrows } from "./routing";
import type { Scene, SceneBox } from "./scene";

/** Boxes snap to multiples of this. */
export const SNAP = 10;

/** Beyond this many boxes or twice as many arrows, layers become a long ribbon and take seconds. */
const MOST_IN_LAYERS = 40;

const snap = (value: number) => Math.round(value / SNAP) * SNAP;

function cornerOf(box: SceneBox, x: number, y: number): [string, Point] {
  return [box.id, { x: snap(x) - box.width / 2, y: snap(y - box.height / 2) }];
}

function inLayers(scene: Scene, rankdir: "LR" | "TB", spread: number): Positions {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 50, edgesep: 14, ranksep: rankdir === "LR" ? 70 : 80 });
  scene.boxes.forEach(({ width, height }, index) => graph.setNode(`n${index}`, { width, height }));
  const node = (id: string) => `n${scene.boxes.findIndex((box) => box.id === id)}`;
  scene.arrows.forEach(({ from, to, width, height }, index) => {
    if (from !== to)
      graph.setEdge(node(from), node(to), { width, height, labelpos: "c" }, `e${index}`);
  });
  layout(graph);
  return new Map(
    scene.boxes.map((box, index) => {
      const { x, y } = graph.node(`n${index}`) as Point;
      return cornerOf(box, x * spread, y * spread);
    }),
  );
}

/** Rows in document order that turn at each end, so that neighbours in the file stay neighbours. */
function inRows({ boxes, arrows }: Scene, spread: number): Positions {
  const across =
    (Math.max(...boxes.map((box) => box.width)) +
      Math.max(20, ...arrows.map((arrow) => arrow.width)) +
      50) *
    spread;
  const down = (arrows.length > 0 ? 170 : 110) * spread;
  const columns = Math.ceil(Math.sqrt((boxes.length * down * 1.4) / across));
  return new Map(
    boxes.map((box, index) => {
      const row = Math.floor(index / columns);
      const column =
        row % 2 === 0 || arrows.length === 0 ? index % columns : columns - 1 - (index % columns);
      return cornerOf(box, column * across, row * down);
    }),
  );
}

/** Spreads an arrangement until no label overlaps, and rates it: lower is better. */
function loosened(
  scene: Scene,
  arrange: (spread: number) => Positions,
): { positions: Positions; rating: number } {
  for (let spread = 1; ; spread *= 1.2) {
    const positions = arrange(spread);
    const routes = [...routeArrows(scene, positions).values()];
    if (spread < 2.4 && routes.some((route) => route.cost >= COST.overlap)) continue;
    const { width, height } = bounds([
      ...rectsOf(scene, positions).values(),
      ...routes.map((route) => route.label),
    ]);
    const shrinking = Math.max(width / 820, height / 720, 1);
    const untidiness = routes.reduce((sum, route) => sum + route.cost, 0) / (routes.length || 1);
    return { positions, rating: shrinking + untidiness / 100 };
  }
}

/** Arranges a whole scene. */
export function tidy(scene: Scene): Positions {
  if (scene.boxes.length === 0) return new Map();
  if (
    scene.arrows.length === 0 ||
    scene.boxes.length > MOST_IN_LAYERS ||
    scene.arrows.length > 2 * MOST_IN_LAYERS
  ) {
    return loosened(scene, (spread) => inRows(scene, spread)).positions;
  }
  const across = loosened(scene, (spread) => inLayers(scene, "LR", spread));
  const down = loosened(scene, (spread) => inLayers(scene, "TB", spread));
  return across.rating <= down.rating ? across.positions : down.positions;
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
export function place(scene: Scene, known: Positions): Positions {
  if (!scene.boxes.some((box) => known.has(box.id))) return tidy(scene);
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
