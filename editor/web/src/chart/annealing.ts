import { around, between, distance, overlap } from "./geometry";
import type { Point } from "./model";
import type { Scene } from "./scene";

/** All arrows between two boxes, with the room that their labels need. */
interface Bond {
  a: number;
  b: number;
  arrows: number;
  width: number;
  height: number;
}

/** What each blemish costs, in pixels of an arrow's length. */
const COST = { crossing: 260, throughBox: 700, crampedLabel: 420, entryFarFromCorner: 0.25 };
const TRIES_PER_BOX = 350;

function bondsOf({ boxes, arrows }: Scene): Bond[] {
  const bonds = new Map<string, Bond>();
  for (const { from, to, width, height } of arrows.filter((arrow) => arrow.from !== arrow.to)) {
    const [a = 0, b = 0] = [from, to].sort().map((id) => boxes.findIndex((box) => box.id === id));
    const bond = bonds.get(`${a} ${b}`) ?? { a, b, arrows: 0, width: 0, height: 0 };
    bonds.set(`${a} ${b}`, {
      a,
      b,
      arrows: bond.arrows + 1,
      width: Math.max(bond.width, width),
      height: bond.height + height,
    });
  }
  return [...bonds.values()];
}

/** Twice the signed area of the triangle. */
const turn = (a: Point, b: Point, c: Point) =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const cross = (a: Point, b: Point, c: Point, d: Point) =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

function costOf({ boxes }: Scene, bonds: Bond[], centres: Point[], limit: number): number {
  const at = (index: number) => centres[index] ?? { x: 0, y: 0 };
  const entry = at(boxes.findIndex((box) => box.role === "state" && box.state.entry));
  const rects = boxes.map((box, index) => around(at(index), box.width + 24, box.height + 24));
  const lines = bonds.map((bond) => ({
    bond,
    a: at(bond.a),
    b: at(bond.b),
    label: around(between(at(bond.a), at(bond.b), 0.5), bond.width, bond.height),
  }));
  let cost = lines.reduce(
    (sum, { bond, a, b }) => sum + distance(a, b) * Math.sqrt(bond.arrows),
    (entry.x + entry.y) * COST.entryFarFromCorner,
  );
  for (const line of lines) {
    if (cost > limit) break;
    const { a, b, label } = line;
    const length = distance(a, b);
    rects.forEach((rect, index) => {
      const middle = at(index);
      const isBetween = distance(a, middle) < length && distance(b, middle) < length;
      if (isBetween && Math.abs(turn(a, b, middle)) / length < 60) cost += COST.throughBox;
      if (overlap(rect, label)) cost += COST.crampedLabel;
    });
    for (const other of lines) {
      if (other === line) break;
      if (cross(a, b, other.a, other.b)) cost += COST.crossing;
      if (overlap(label, other.label)) cost += COST.crampedLabel / 2;
    }
  }
  return cost;
}

/**
 * Shuffles the boxes among the given cells for short arrows with few crossings, and returns each
 * box's centre. This suits machines full of cycles, which layers stretch into a tall column. The
 * random numbers are fixed, so that a file always looks the same.
 */
export function anneal(scene: Scene, cells: Point[]): Point[] {
  const bonds = bondsOf(scene);
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const tries = scene.boxes.length * TRIES_PER_BOX;
  let centres = cells;
  let cost = costOf(scene, bonds, centres, Infinity);
  for (let attempt = 0; attempt < tries; attempt++) {
    const [i, j] = [Math.floor(random() * scene.boxes.length), Math.floor(random() * cells.length)];
    const [first, second] = [centres[i], centres[j]];
    if (!first || !second) continue;
    const swapped = centres.with(i, second).with(j, first);
    const limit = cost - Math.log(random()) * 600 * (1 - attempt / tries) ** 2;
    const swappedCost = costOf(scene, bonds, swapped, limit);
    if (swappedCost <= limit) [centres, cost] = [swapped, swappedCost];
  }
  return centres;
}
