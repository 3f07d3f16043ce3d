import { expect, test } from "vitest";
import { History } from "../editor/project/history";
import { read } from "../testing/folder";
import { Seeded, seeds } from "../testing/seeded";
import { conditionOf, EMPTY_ROW, type Row, rowAt, rowsOf, withoutRow } from "./conditions";
import { edited } from "./edits";
import { COMPARISONS } from "./expression";
import { setOptional } from "./values";

const row = (subject: string, more: Partial<Row> = {}): Row => ({ ...EMPTY_ROW, subject, ...more });

test("a condition splits into rows at its top level", () => {
  expect(rowsOf("!(ammo >= min(1, 2)) || name == 'a or b' and (x or y)")).toEqual([
    row("ammo", { negated: true, comparison: ">=", value: "min(1, 2)" }),
    row("name", { join: "or", comparison: "==", value: "'a or b'" }),
    row("x or y"),
  ]);
});

test.each([
  "after(2)",
  "after((ammo + 1) * 0.5)",
  "not (a or b) and order > nothing",
  "not grounded() or not (a + 1 < b)",
  "not (not a)",
  "(a < b) == c",
  "x > 1e-3 and in(a/b-c)",
  "unfinished(1 and",
])("%s comes back from its rows", (text) => {
  expect(conditionOf(rowsOf(text))).toBe(text);
});

test("a row is one test, whatever is typed into it", () => {
  expect(conditionOf([row("distance < 4 or health < 50"), row("ammo > 0")])).toBe(
    "(distance < 4 or health < 50) and ammo > 0",
  );
});

test("removing the first test of an alternative keeps the alternative", () => {
  expect(conditionOf(withoutRow(rowsOf("a or b and c"), 1))).toBe("a or c");
  expect(conditionOf(withoutRow(rowsOf("a and b or c"), 1))).toBe("a or c");
});

test("an offset in a condition lies in one row", () => {
  expect([0, 11, 18].map((offset) => rowAt("a or (b or c) and d", offset))).toEqual([0, 1, 2]);
});

type Values = Record<string, number>;
const OPERATIONS: [string[], (sign: string, a: number, b: number) => number | boolean][] = [
  [["or"], (_, a, b) => a || b],
  [["and"], (_, a, b) => a && b],
  [["==", "!="], (sign, a, b) => (a === b) === (sign === "==")],
  [
    ["<", "<=", ">", ">="],
    (sign, a, b) => (a === b ? sign.length === 2 : a < b === sign.startsWith("<")),
  ],
  [["+", "-"], (sign, a, b) => (sign === "+" ? a + b : a - b)],
  [["*"], (_, a, b) => a * b],
];

/** Works out a text by the table of operators in the manual. It shares no code with the editor. */
function evaluate(text: string, values: Values): number {
  const tokens = text.match(/\w+|[=!<>]=|\S/g) ?? [];
  function level(index: number): number {
    const [signs, apply] = OPERATIONS[index] ?? [];
    if (index === 2 && tokens[0] === "not") return (tokens.shift(), Number(!level(2)));
    if (!signs || !apply) {
      const token = tokens.shift() ?? "";
      if (token !== "(") return values[token] ?? Number(token);
      const inner = level(0);
      return (tokens.shift(), inner);
    }
    let left = level(index + 1);
    while (signs.includes(tokens[0] ?? ""))
      left = Number(apply(tokens.shift() ?? "", left, level(index + 1)));
    return left;
  }
  const value = level(0);
  expect(tokens, text).toEqual([]);
  return value;
}

function randomRow(random: Seeded): Row {
  const number = (): string =>
    random.pick([
      () => "x",
      () => "y",
      () => "2",
      () => `${number()} ${random.pick(["+", "-", "*"])} ${number()}`,
      () => `(${number()})`,
    ])();
  const truth = (): string =>
    random.pick([
      () => "a",
      () => "b",
      () => "c",
      () => `not ${truth()}`,
      () => `x < ${number()}`,
      () => `${truth()} ${random.pick(["and", "or"])} ${truth()}`,
      () => `(${truth()})`,
    ])();
  const more = { negated: random.chance(3), join: random.pick(["and", "or"] as const) };
  return random.pick([
    () => row(truth(), more),
    () => row(number(), { ...more, comparison: random.pick(COMPARISONS), value: number() }),
    () => row(truth(), { ...more, comparison: "==", value: truth() }),
  ])();
}

function holds({ negated, subject, comparison, value }: Row, values: Values): boolean {
  const parts = {
    left: evaluate(subject, values),
    right: comparison ? evaluate(value, values) : 0,
  };
  return Boolean(evaluate(`left ${comparison || "!="} right`, parts)) !== negated;
}

test("after random edits of rows the file means what the rows say, and undo gives back its bytes", () => {
  const original =
    "states:\r\n  s:\r\n    transitions:\r\n      - to: s # why\r\n        when: 'a' # so\r\n";
  for (const seed of seeds(60)) {
    const random = new Seeded(seed);
    const history = new History(new Map([["m.yaml", original]]));
    const condition = () =>
      [...read(history.texts.get("m.yaml") ?? "").transitions.values()][0]?.when ?? "";
    for (let step = 0; step < 8; step++) {
      const old = rowsOf(condition());
      const at = random.below(old.length);
      const alternativesOf = (rows: Row[]) =>
        rows.reduce<Row[][]>(
          (all, each) =>
            each.join === "or" ? [...all, [each]] : all.with(-1, [...(all.at(-1) ?? []), each]),
          [[]],
        );
      const removes = old.length > 1 && random.chance(3);
      const rows = removes
        ? withoutRow(old, at)
        : old.toSpliced(at, random.below(2), randomRow(random));
      const meant = (
        removes
          ? alternativesOf(old).map((tests) => tests.filter((each) => each !== old[at]))
          : alternativesOf(rows)
      ).filter((tests) => tests.length > 0);
      history.change((texts) =>
        edited(texts, "m.yaml", ({ tree }) =>
          setOptional(tree.root, ["states", "s", "transitions", 0, "when"], conditionOf(rows)),
        ),
      );
      const text = condition();
      for (const bits of seeds(16)) {
        const values = {
          a: bits & 1,
          b: (bits >> 1) & 1,
          c: (bits >> 2) & 1,
          x: random.below(4),
          y: random.below(4),
        };
        expect(Boolean(evaluate(text, values)), `seed ${seed}: ${text}`).toBe(
          meant.some((tests) => tests.every((each) => holds(each, values))),
        );
      }
    }
    while (history.canUndo("m.yaml")) history.undo("m.yaml");
    expect(history.texts.get("m.yaml")).toBe(original);
  }
});
