import { bare, COMPARISONS, type Expression, parse, print, typed } from "./expression";

/** One test of a condition, such as `not (ammo > 0)` or `after(2)`. Whatever it holds, it is one unit. */
export interface Row {
  /** How it is joined to the row before. */
  join: "and" | "or";
  negated: boolean;
  subject: string;
  /** Empty when the subject is itself true or false. */
  comparison: string;
  value: string;
}

export const EMPTY_ROW: Row = {
  join: "and",
  negated: false,
  subject: "",
  comparison: "",
  value: "",
};

function operands(node: Expression, operator: Row["join"]): Expression[] {
  return node.kind === "binary" && node.operator === operator && !node.written?.bracketed
    ? [...operands(node.left, operator), node.right]
    : [node];
}

function testsOf(condition: string): { test: Expression; join: Row["join"] }[] {
  if (!condition.trim()) return [];
  return operands(typed(condition), "or").flatMap((alternative, number) =>
    operands(alternative, "and").map((test, index) => ({
      test,
      join: number > 0 && index === 0 ? "or" : "and",
    })),
  );
}

/** Splits a condition at its outermost `and` and `or`. A part in brackets stays one row. */
export function rowsOf(condition: string): Row[] {
  return testsOf(condition).map(({ test, join }) => {
    const negated = test.kind === "unary" && test.operator === "not";
    const inner = negated ? test.operand : test;
    return inner.kind === "binary" && COMPARISONS.includes(inner.operator)
      ? {
          join,
          negated,
          subject: bare(inner.left),
          comparison: inner.operator,
          value: bare(inner.right),
        }
      : { ...EMPTY_ROW, join, negated, subject: bare(inner) };
  });
}

/** Which of the rows that are not empty holds an offset in their condition; -1 if that is unclear. */
export function rowAt(condition: string, offset: number): number {
  if (!parse(condition)) return -1;
  return testsOf(condition).findLastIndex(({ test }) => (test.written?.start ?? 0) <= offset);
}

/** Takes a row out. If it began an alternative, the next row of that alternative now does. */
export function withoutRow<R extends Row>(rows: readonly R[], index: number): R[] {
  const next = rows[index + 1];
  return next && rows[index]?.join === "or" && index > 0
    ? rows.toSpliced(index, 2, { ...next, join: "or" })
    : rows.toSpliced(index, 1);
}

function testOf({ negated, subject, comparison, value }: Row): Expression {
  const test: Expression = comparison
    ? { kind: "binary", operator: comparison, left: typed(subject), right: typed(value) }
    : typed(subject);
  return negated ? { kind: "unary", operator: "not", operand: test } : test;
}

export function conditionOf(rows: readonly Row[]): string {
  const alternatives: Expression[][] = [[]];
  for (const row of rows) {
    if (row.join === "or") alternatives.push([]);
    if (row.subject) alternatives.at(-1)?.push(testOf(row));
  }
  const joined = (parts: Expression[], operator: string) =>
    parts.length > 0
      ? [parts.reduce((left, right) => ({ kind: "binary", operator, left, right }))]
      : [];
  const [whole] = joined(
    alternatives.flatMap((tests) => joined(tests, "and")),
    "or",
  );
  return whole ? print(whole) : "";
}
