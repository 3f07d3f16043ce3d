import { expect, test } from "vitest";
import { read } from "../testing/folder";
import { complete, type GameWord, type Slot } from "./completion";
import { stateAt } from "./edits";

const machine = read(`events: noise
constants: {armour: 2}
variables: {ammo: int}
states:
  idle: {variables: {aim: float}, labels: {yawn: []}, tags: calm}
  other: {variables: {away: bool}, enter: play(1), labels: {far: []}, task: plan(), transitions: {to: idle, when: armed()}}
`);
const word = (kind: GameWord["kind"], name: string, ...values: string[]): GameWord => ({
  name,
  kind,
  comment: "",
  parameters: values.length > 0 ? [{ type: "choice", values }] : [],
});
const vocabulary = [
  word("function", "orderIs", "GATHER", "GUARD", "REST"),
  word("action", "plant"),
  word("task", "findPath"),
  word("field", "Health.hp"),
  word("component", "Burning"),
];

test.each<[Slot, string, string[]]>([
  [
    "condition",
    "x and a",
    ["aim", "ammo", "armour", "armed()", "after()", "animationFinished()", "abs()", "and"],
  ],
  ["condition", "in(", ["idle", "other"]],
  ["condition", "reached(o", ["other"]],
  ["action", "send(", ["noise"]],
  ["action", "pl", ["plant()", "play()"]],
  ["step", "wai", ["wait()", "waitUntil()"]],
  ["condition", "ammo", []],
  ["action", "goTo(other, ", ["far"]],
  ["action", "label(", ["yawn"]],
  ["action", "play('am", []],
  ["action", "play('a') + am", ["ammo"]],
  ["condition", "ord", ["orderIs()"]],
  ["condition", "orderIs(G", ["GATHER", "GUARD"]],
  ["task", "", ["findPath()", "plan()"]],
  ["field", "Health.", ["Health.hp"]],
  ["component", "", ["Burning"]],
  ["tag", "", ["calm"]],
])("a %s that starts %j is offered %j", (slot, before, expected) => {
  const scope = { machine, state: stateAt(machine, "/idle"), any: false, vocabulary };
  expect(complete(scope, slot, before).offers.map((offer) => offer.text)).toEqual(expected);
});
