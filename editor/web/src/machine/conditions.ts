/** One test of a condition, such as `not (ammo > 0)` or `after(2)`. */
export interface Row {
  /** How it is joined to the row before. */
  join: "and" | "or";
  negated: boolean;
  subject: string;
  /** Empty when the subject is itself true or false. */
  comparison: string;
  value: string;
}

export const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];

/** The text with all inside brackets and quotes blanked out, so that only its top level matches. */
function topLevel(text: string): string {
  let depth = 0;
  return text
    .replace(/"[^"]*"|'[^']*'/g, (quoted) => "_".repeat(quoted.length))
    .replace(/[^]/g, (character) => {
      if (character === ")") depth--;
      const seen = depth > 0 ? "_" : character;
      if (character === "(") depth++;
      return seen;
    });
}

const JOIN = /(?<![\p{L}\p{N}_])(?:and|or)(?![\p{L}\p{N}_])|&&|\|\|/gu;
const NEGATION = /^(?:not(?![\p{L}\p{N}_])|!(?!=))\s*/u;

function rowOf(text: string, join: Row["join"]): Row {
  const negated = NEGATION.test(text);
  let test = text.replace(NEGATION, "");
  const inner = test.slice(1, -1).trim();
  if (
    negated &&
    /^\(_*\)$/.test(topLevel(test)) &&
    !topLevel(inner).match(JOIN) &&
    !NEGATION.test(inner)
  )
    test = inner;
  const found = /[=!<>]=|[<>]/.exec(topLevel(test));
  if (!found) return { join, negated, subject: test, comparison: "", value: "" };
  return {
    join,
    negated,
    subject: test.slice(0, found.index).trim(),
    comparison: found[0],
    value: test.slice(found.index + found[0].length).trim(),
  };
}

/** Splits a condition at its outermost `and` and `or`. A part in brackets stays one row. */
export function rowsOf(condition: string): Row[] {
  if (!condition.trim()) return [];
  const joins = [...topLevel(condition).matchAll(JOIN)];
  return [undefined, ...joins].map((join, index) => {
    const text = condition
      .slice(join ? join.index + join[0].length : 0, joins[index]?.index)
      .trim();
    return rowOf(text, join?.[0] === "or" || join?.[0] === "||" ? "or" : "and");
  });
}

export function conditionOf(rows: Row[]): string {
  return rows
    .filter((row) => row.subject)
    .map(({ join, negated, subject, comparison, value }, index) => {
      const test = comparison ? `${subject} ${comparison} ${value}`.trim() : subject;
      const needsBrackets = !/^[^\s+\-*/%]*$/.test(topLevel(test));
      return (
        (index > 0 ? `${join} ` : "") +
        (negated ? `not ${needsBrackets ? `(${test})` : test}` : test)
      );
    })
    .join(" ");
}
