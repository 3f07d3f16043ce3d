import { expect, test } from "vitest";
import { readMachine } from "../machine/machine";
import { readTree } from "../yaml/read";
import { overlap } from "./geometry";
import { place, tidy } from "./layout";
import { rectsOf, routeArrows } from "./routing";
import { sceneOf } from "./scene";

const scene = (text: string, level = "/") => sceneOf(readMachine(readTree(text)).root, level);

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
