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
  return around(centre(rect), rect.width + 2 * margin, rect.height + 2 * margin);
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

export function pointAt([a, b, c, d]: Curve, t: number): Point {
  const u = 1 - t;
  const mix = (p: number, q: number, r: number, s: number) =>
    u * u * (u * p + 3 * t * q) + t * t * (3 * u * r + t * s);
  return { x: mix(a.x, b.x, c.x, d.x), y: mix(a.y, b.y, c.y, d.y) };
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

/** Finds things by where they are, without looking at all of them. */
export class Grid<T> {
  private readonly cells = new Map<number, Set<T>>();

  constructor(private readonly cellSize: number) {}

  add(area: Rect, item: T): void {
    for (const key of this.keys(area))
      this.cells.set(key, (this.cells.get(key) ?? new Set<T>()).add(item));
  }

  remove(area: Rect, item: T): void {
    for (const key of this.keys(area)) this.cells.get(key)?.delete(item);
  }

  at({ x, y }: Point): Iterable<T> {
    return (
      this.cells.get(Math.floor(x / this.cellSize) * 32768 + Math.floor(y / this.cellSize)) ?? []
    );
  }

  near(area: Rect): Set<T> {
    const found = new Set<T>();
    for (const key of this.keys(area)) this.cells.get(key)?.forEach((item) => found.add(item));
    return found;
  }

  private keys({ x, y, width, height }: Rect): number[] {
    const keys = [];
    for (
      let column = Math.floor(x / this.cellSize);
      column * this.cellSize <= x + width;
      column++
    ) {
      for (let row = Math.floor(y / this.cellSize); row * this.cellSize <= y + height; row++)
        keys.push(column * 32768 + row);
    }
    return keys;
  }
}
