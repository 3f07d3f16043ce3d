import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rings } from "../../browser/rings";
import { read } from "../testing/folder";
import { afterMove, Arranger } from "./arrangement";
import { fitted, MIN_ZOOM } from "./fitting";
import { contains, overlap } from "./geometry";
import { place, tidy } from "./layout";
import { isInside } from "./model";
import { rectsOf, routeArrows } from "./routing";
import { sceneOf } from "./scene";

const scene = (text: string, level = "/") => sceneOf(read(text).root, level);

/** States with three transitions each, loops and twins among them. */
function tangle(count: number): string {
  const conditions = [
    "after(2)",
    "not grounded() and distance < 10",
    "isHoldingJump() or hit or not in(combat)",
  ];
  const transitions = (from: number) =>
    conditions.map((when, index) => `{to: s${(from * (index + 1) + 1) % count}, when: ${when}}`);
  return `states:\n${Array.from({ length: count }, (_, from) => `  s${from}: {transitions: [${transitions(from).join(", ")}]}\n`).join("")}`;
}

test.each([1, 2, 5, 12, 25, 60])("%i tangled states are laid out without overlaps", (count) => {
  const tangled = scene(tangle(count));
  const positions = tidy(tangled);
  const labels = [...routeArrows(tangled, positions).values()].map((route) => route.label);
  const rects = [...rectsOf(tangled, positions).values(), ...labels];
  expect(rects).toHaveLength(count * 4);
  expect(rects.filter((a) => rects.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

test("a state without a position is put beside the others, which stay", () => {
  const two = scene("states: {a: {transitions: {to: b, when: true}}, b: {}}");
  const [a, b] = rectsOf(two, place(two, new Map([["/a", { x: 7, y: 9 }]]))).values();
  expect(a).toMatchObject({ x: 7, y: 9 });
  expect(a && b && overlap(a, b)).toBe(false);
});

test("a transition across levels is seen from both", () => {
  const text =
    "any: {to: out, event: e}\nstates: {top: {states: {deep: {transitions: {push: out, when: true}}}}, out: {}}";
  const arrows = (level: string) =>
    scene(text, level).arrows.map(({ from, to, note }) => [from, to, note]);
  expect(arrows("/")).toEqual([
    ["any in /", "/out", ""],
    ["/top", "/out", "push from deep"],
  ]);
  expect(arrows("/top")).toEqual([["/top/deep", "/out in /top", "push"]]);
});

test("the steps of a sequence are drawn though no file has them", () => {
  const { arrows } = scene("type: sequence\nstates: {a: {}, b: {}, c: {}}");
  expect(arrows.map(({ from, to, lines }) => [from, to, ...lines])).toEqual([
    ["/a", "/b", "on success"],
    ["/b", "/c", "on success"],
  ]);
});

test("unfolded states hold their children, overlap nothing else, and move as one", () => {
  const { root, states } = read(
    readFileSync(`${import.meta.dirname}/../../../../machines/guard.yaml`, "utf8"),
  );
  const arrangement = new Arranger().arrange(root, "/", new Map(), new Set(states.keys()));
  const rects = rectsOf(arrangement.scene, arrangement.positions);
  expect(rects.size).toBe(states.size - 1);
  for (const [a, outer] of rects) {
    for (const [b, inner] of rects) {
      const corners = [inner, { x: inner.x + inner.width, y: inner.y + inner.height }];
      if (isInside(b, a))
        expect(
          corners.every((corner) => contains(outer, corner)),
          `${b} in ${a}`,
        ).toBe(true);
      else if (a !== b && !isInside(a, b))
        expect(overlap(outer, inner), `${a} and ${b}`).toBe(false);
    }
  }
  const moved = [...arrangement.positions].filter(([id]) => id.startsWith("/alive/calm"));
  const stored = afterMove(
    arrangement,
    new Map(moved.map(([id, { x, y }]) => [id, { x: x + 30, y }])),
  );
  expect(
    [...stored].filter(([id, { x }]) => x !== arrangement.folded.get(id)?.x).map(([id]) => id),
  ).toEqual(["/alive/calm"]);
});

test("an arrow goes straight to the title of its own frame", () => {
  const { root } = read("states: {a: {transitions: {to: b, when: true}}, b: {states: {c: {}}}}");
  const stored = new Map([
    ["/a", { x: 0, y: 0 }],
    ["/b", { x: 0, y: 200 }],
  ]);
  const { routes } = new Arranger().arrange(root, "/", stored, new Set(["/b"]));
  expect([...routes.values()].map(({ bend, cost }) => [bend, cost])).toEqual([[0, 0]]);
});

test("many unfolded groups fit on a canvas", () => {
  const { root, states } = read(rings(20));
  const { scene, positions } = new Arranger().arrange(root, "/", new Map(), new Set(states.keys()));
  expect(fitted([...rectsOf(scene, positions).values()], 870, 780).zoom).toBeGreaterThan(MIN_ZOOM);
});
