import { bounds, centre, distance, type Rect } from "./geometry";
import { place, SNAP, type Wishes } from "./layout";
import { type ChartState, isInside, type Point, type Positions } from "./model";
import { rectsOf, type Route, routeArrows } from "./routing";
import { FRAME_TITLE, frameTitleWidth, type Scene, sceneOf } from "./scene";

/** A scene with a place for everything in it. */
export interface Arrangement {
  level: string;
  scene: Scene;
  /** Where the boxes are drawn. */
  positions: Positions;
  /** Where each stands in its own FSM while nothing is unfolded, which is what a file stores. */
  folded: Positions;
  routes: ReadonlyMap<string, Route>;
}

const NONE: Positions = new Map();
const PADDING = 30;
/** With more frames than this at once, their insides are laid out in haste. */
const MOST_WITH_LEISURE = 8;

/** A box that has appeared where another has gone was renamed, and stays where it was. */
function followRenaming(scene: Scene, earlier: Positions): Positions {
  const ids = new Set(scene.boxes.map((box) => box.id));
  const gone = [...earlier].filter(([id]) => !ids.has(id));
  const come = [...ids].filter((id) => !earlier.has(id));
  if (gone.length !== 1 || come.length !== 1 || !gone[0] || !come[0]) return earlier;
  return new Map<string, Point>([...earlier, [come[0], gone[0][1]]]);
}

function withoutOutside({ boxes, arrows }: Scene): Scene {
  const inside = boxes.filter(({ role }) => role !== "outside");
  const ids = new Set(inside.map(({ id }) => id));
  return { boxes: inside, arrows: arrows.filter(({ from, to }) => ids.has(from) && ids.has(to)) };
}

/** Pushes boxes right and down until the gaps between them are as before some of them grew. */
function madeRoom(
  small: ReadonlyMap<string, Rect>,
  sizes: ReadonlyMap<string, Rect>,
): Map<string, Rect> {
  const pairs = [...small].map(([id, was]) => ({
    id,
    was,
    now: { ...was, ...sizes.get(id), x: was.x, y: was.y },
  }));
  const gap = (a: Rect, b: Rect, axis: "x" | "y") =>
    b[axis] - a[axis] - a[axis === "x" ? "width" : "height"];
  const apart = (a: Rect, b: Rect, axis: "x" | "y") => Math.max(gap(a, b, axis), gap(b, a, axis));
  for (const axis of sizes.size > 0 ? (["x", "y"] as const) : []) {
    const sorted = pairs.toSorted((a, b) => a.was[axis] - b.was[axis]);
    sorted.forEach(({ was, now }, index) => {
      for (const before of sorted.slice(0, index)) {
        // Each pair is kept apart in one direction only: that in which it was further apart.
        const direction = apart(before.was, was, "x") > apart(before.was, was, "y") ? "x" : "y";
        if (direction === axis)
          now[axis] += Math.max(0, gap(before.was, was, axis) - gap(before.now, now, axis));
      }
    });
  }
  return new Map(pairs.map(({ id, now }) => [id, now]));
}

/**
 * Arranges the insides of states. Boxes without a stored position are placed once and then stay,
 * so that editing a machine does not shuffle it.
 */
export class Arranger {
  private readonly placed = new Map<string, Positions>();
  private routes?: ReadonlyMap<string, Route>;

  arrange(
    root: ChartState,
    level: string,
    stored: Positions,
    unfolded: ReadonlySet<string>,
  ): Arrangement {
    const whole = sceneOf(root, level, unfolded);
    const frames = new Set(whole.boxes.filter((box) => box.unfolded).map(({ id }) => id));
    const folded = new Map<string, Point>();

    /** The boxes in an FSM and in its frames, in the coordinates of that FSM. */
    const inside = (path: string): Map<string, Rect> => {
      const own = frames.size === 0 ? whole : sceneOf(root, path);
      const scene = path === level ? own : withoutOutside(own);
      const contents = scene.boxes
        .filter(({ id }) => frames.has(id))
        .map((box) => ({
          id: box.id,
          width: Math.max(box.width, Math.ceil(frameTitleWidth(box) / SNAP) * SNAP),
          rects: inside(box.id),
        }));
      const areas = new Map(
        contents.map(({ id, width, rects }) => {
          const { x, y, ...size } = bounds([...rects.values()]);
          const snapped = (length: number) => Math.ceil((length + 2 * PADDING) / SNAP) * SNAP;
          return [
            id,
            {
              x,
              y,
              width: Math.max(snapped(size.width), width),
              height: snapped(size.height + FRAME_TITLE),
            },
          ];
        }),
      );
      const drawn = (positions: Positions) => madeRoom(rectsOf(scene, positions), areas);
      const positions = this.place(`${path === level} ${frames.size > 0} ${path}`, scene, stored, {
        haste: frames.size > MOST_WITH_LEISURE,
        extent: frames.size > 0 ? (tried) => bounds([...drawn(tried).values()]) : undefined,
      });
      for (const [id, point] of positions) folded.set(id, point);
      const all = drawn(positions);
      for (const { id, rects } of contents) {
        const [frame, area] = [all.get(id), areas.get(id)];
        if (!frame || !area) continue;
        const [dx, dy] = [frame.x + PADDING - area.x, frame.y + FRAME_TITLE + PADDING - area.y];
        for (const [inner, rect] of rects)
          all.set(inner, { ...rect, x: rect.x + dx, y: rect.y + dy });
      }
      return all;
    };

    const rects = inside(level);
    const boxes = whole.boxes.map((box) => {
      const { width, height } = rects.get(box.id) ?? box;
      return { ...box, width, height };
    });
    const scene = { ...whole, boxes };
    const positions = new Map([...rects].map(([id, { x, y }]) => [id, { x, y }]));
    this.routes = routeArrows(scene, positions, this.routes);
    return { level, scene, positions, folded, routes: this.routes };
  }

  private place(key: string, scene: Scene, stored: Positions, wishes: Wishes): Positions {
    const earlier = followRenaming(scene, this.placed.get(key) ?? NONE);
    const positions = place(scene, new Map([...earlier, ...stored]), wishes);
    const automatic = [...positions].flatMap(([id, point]) => {
      const kept = stored.has(id) ? earlier.get(id) : point;
      return kept ? [[id, kept] as const] : [];
    });
    this.placed.set(key, new Map(automatic));
    return positions;
  }
}

/** The positions to store for the boxes of one FSM, so that it stays as it is. */
export function pinned({ scene, folded }: Arrangement, level: string): Positions {
  const ids = new Set(scene.boxes.filter((box) => box.level === level).map(({ id }) => id));
  return new Map([...folded].filter(([id]) => ids.has(id)));
}

/** The positions to store after boxes were moved on the canvas. */
export function afterMove(arrangement: Arrangement, moved: Positions): Positions {
  const { scene, positions, folded } = arrangement;
  const frames = scene.boxes.filter(({ id, unfolded }) => unfolded && moved.has(id));
  const outermost = scene.boxes.filter(
    ({ id, level }) =>
      moved.has(id) && !frames.some((frame) => frame.id === level || isInside(level, frame.id)),
  );
  const all = new Map(
    [...new Set(outermost.map(({ level }) => level))].flatMap((level) => [
      ...pinned(arrangement, level),
    ]),
  );
  for (const { id } of outermost) {
    const [from, to, was] = [positions.get(id), moved.get(id), folded.get(id)];
    if (from && to && was) all.set(id, { x: was.x + to.x - from.x, y: was.y + to.y - from.y });
  }
  return all;
}

/** The position to store for a new box of an FSM that is to be drawn at a point. */
export function foldedPoint(
  { scene, positions, folded }: Arrangement,
  level: string,
  point: Point,
): Point {
  const rects = rectsOf(scene, positions);
  const [nearest] = scene.boxes
    .filter((box) => box.level === level)
    .flatMap(({ id }) => {
      const [rect, was] = [rects.get(id), folded.get(id)];
      return rect && was ? [{ rect, was, far: distance(centre(rect), point) }] : [];
    })
    .sort((a, b) => a.far - b.far);
  return nearest
    ? { x: point.x + nearest.was.x - nearest.rect.x, y: point.y + nearest.was.y - nearest.rect.y }
    : point;
}
