import type { Point } from "./model";

export interface Rect extends Point {
  width: number;
  height: number;
}

/** The four points of a cubic Bézier curve. */
export type Curve = [Point, Point, Point, Point];

export function centre(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function around(point: Point, width: number, height: number): Rect {
  return { x: point.x - width / 2, y: point.y - height / 2, width, height };
}

export function grown(rect: Rect, margin: number): Rect {
  const { x, y, width, height } = rect;
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function bounds(rects: Rect[]): Rect {
  if (rects.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}

export function between(a: Point, b: Point, t: number): Point {
  return { x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The curve's polar form: with three equal arguments, its point there. */
function blossom([a, b, c, d]: Curve, r: number, s: number, t: number): Point {
  const middle = between(b, c, r);
  return between(between(between(a, b, r), middle, s), between(middle, between(c, d, r), s), t);
}

export function pointAt(curve: Curve, t: number): Point {
  const u = 1 - t;
  return {
    x:
      u * u * (u * curve[0].x + 3 * t * curve[1].x) + t * t * (3 * u * curve[2].x + t * curve[3].x),
    y:
      u * u * (u * curve[0].y + 3 * t * curve[1].y) + t * t * (3 * u * curve[2].y + t * curve[3].y),
  };
}

/** Visits points along a curve, about `step` apart but in at most `most` steps, until one says false. */
export function walk(
  curve: Curve,
  step: number,
  most: number,
  visit: (point: Point) => unknown,
): void {
  const length =
    distance(curve[0], curve[1]) + distance(curve[1], curve[2]) + distance(curve[2], curve[3]);
  const count = Math.min(Math.ceil(length / step), most) || 1;
  for (let index = 0; index <= count; index++)
    if (visit(pointAt(curve, index / count)) === false) return;
}

export function distanceToCurve(point: Point, curve: Curve): number {
  let least = Infinity;
  walk(curve, 4, 2000, (each) => (least = Math.min(least, distance(each, point))));
  return least;
}

/** The part of a curve that lies between the rectangles in which it starts and ends. */
export function clipped(curve: Curve, from: Rect, to: Rect): Curve {
  const border = (rect: Rect, inside: number, outside: number) => {
    for (let halving = 0; halving < 12; halving++) {
      const middle = (inside + outside) / 2;
      if (contains(rect, pointAt(curve, middle))) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  const s = border(from, 0, 0.7);
  const t = border(to, 1, 0.3);
  return [
    blossom(curve, s, s, s),
    blossom(curve, s, s, t),
    blossom(curve, s, t, t),
    blossom(curve, t, t, t),
  ];
}

const NOTHING: readonly never[] = [];

/** Finds things by where they are, without looking at all of them. */
export class Grid<T> {
  private readonly cells = new Map<number, T[]>();

  constructor(private readonly cellSize: number) {}

  add(area: Rect, item: T): void {
    this.eachKey(area, (key) => {
      const cell = this.cells.get(key);
      if (!cell) this.cells.set(key, [item]);
      else if (!cell.includes(item)) cell.push(item);
    });
  }

  remove(area: Rect, item: T): void {
    this.eachKey(area, (key) => {
      const cell = this.cells.get(key);
      if (cell?.includes(item)) cell.splice(cell.indexOf(item), 1);
    });
  }

  at({ x, y }: Point): readonly T[] {
    const key = Math.floor(x / this.cellSize) * 32768 + Math.floor(y / this.cellSize);
    return this.cells.get(key) ?? NOTHING;
  }

  /** Counts the things in the cells that an area touches, each once. */
  count(area: Rect, counts?: (item: T) => boolean): number {
    const found: T[] = [];
    this.eachKey(area, (key) =>
      this.cells.get(key)?.forEach((item) => {
        if ((!counts || counts(item)) && !found.includes(item)) found.push(item);
      }),
    );
    return found.length;
  }

  private eachKey({ x, y, width, height }: Rect, visit: (key: number) => void): void {
    const size = this.cellSize;
    for (let column = Math.floor(x / size); column * size <= x + width; column++)
      for (let row = Math.floor(y / size); row * size <= y + height; row++)
        visit(column * 32768 + row);
  }
}
