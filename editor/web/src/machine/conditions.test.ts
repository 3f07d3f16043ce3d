import { expect, test } from "vitest";
import { readTree } from "../yaml/read";
import { complete, type Slot } from "./completion";
import { conditionOf, rowsOf } from "./conditions";
import { stateAt } from "./edits";
import { readMachine } from "./machine";

test("a condition splits into rows at its top level", () => {
  expect(rowsOf("!(ammo >= min(1, 2)) || name == 'a or b' and (x or y)")).toEqual([
    { join: "and", negated: true, subject: "ammo", comparison: ">=", value: "min(1, 2)" },
    { join: "or", negated: false, subject: "name", comparison: "==", value: "'a or b'" },
    { join: "and", negated: false, subject: "(x or y)", comparison: "", value: "" },
  ]);
});

test.each([
  "after(2)",
  "not (a or b) and order > nothing",
  "not grounded() or not (a + 1 < b)",
  "not (not a)",
])("%s comes back from its rows", (text) => {
  expect(conditionOf(rowsOf(text))).toBe(text);
});

test.each<[Slot, string, string[]]>([
  [
    "condition",
    "x and a",
    ["aim", "ammo", "armed()", "after()", "animationFinished()", "abs()", "and"],
  ],
  ["condition", "in(", ["idle", "other"]],
  ["action", "send(", ["noise"]],
  ["action", "pl", ["play()"]],
  ["step", "wai", ["wait()", "waitUntil()"]],
  ["condition", "ammo", []],
])("a %s that starts %j is offered %j", (slot, before, expected) => {
  const machine = readMachine(
    readTree(
      "{events: noise, variables: {ammo: int}, states: {idle: {variables: {aim: float}}, other: {variables: {away: bool}, enter: play(1), transitions: {to: idle, when: armed()}}}}",
    ),
  );
  expect(
    complete(machine, stateAt(machine, "/idle"), false, slot, before).offers.map(
      (offer) => offer.text,
    ),
  ).toEqual(expected);
});
