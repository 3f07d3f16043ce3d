/** An expression as far as its operators go. Names, literals and calls stay as they are written. */
export type Expression = Leaf | Unary | Binary;

interface Node {
  /** How it was written, if it was read: its text with any brackets around it, and where it starts. */
  written?: { text: string; start: number; bracketed: boolean };
}
export interface Leaf extends Node {
  kind: "leaf";
  text: string;
}
export interface Unary extends Node {
  kind: "unary";
  operator: string;
  operand: Expression;
}
export interface Binary extends Node {
  kind: "binary";
  operator: string;
  left: Expression;
  right: Expression;
}

export const COMPARISONS = ["==", "!=", "<", "<=", ">", ">="];

/** From the weakest to the tightest, as in the checker's parser. */
const LEVELS = [
  ["or"],
  ["and"],
  ["not"],
  ["==", "!="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/", "%"],
];
const NOT = 2;
const PREFIX = LEVELS.length;
const SPELLINGS = new Map([
  ["||", "or"],
  ["&&", "and"],
  ["!", "not"],
]);
const TOKEN =
  /"[^"]*"|'[^']*'|(?:\d+\.?\d*|\.\d+)[eE][-+]\d+[fF]?|[\p{L}\p{M}\p{N}_.\u200c\u200d]+|[=!<>]=|&&|\|\||\S/gu;
const DEEPEST = 200;

const levelOf = (operator: string) => LEVELS.findIndex((signs) => signs.includes(operator));

/** Reads an expression, or gives nothing if its operators and brackets make none. */
export function parse(text: string): Expression | undefined {
  const tokens = [...text.matchAll(TOKEN)];
  let at = 0;
  let depth = 0;
  const peek = () => SPELLINGS.get(tokens[at]?.[0] ?? "") ?? tokens[at]?.[0] ?? "";
  const since = (from: number, bracketed = false) => {
    const [start = 0, last] = [tokens[from]?.index, tokens[at - 1]];
    return { text: text.slice(start, last && last.index + last[0].length), start, bracketed };
  };

  function operand(): Expression | undefined {
    const [from, token] = [at, peek()];
    at++;
    if (token === "(") {
      const inner = binary(0);
      return inner && tokens[at++]?.[0] === ")"
        ? { ...inner, written: since(from, true) }
        : undefined;
    }
    if (token === "not" || token === "-") {
      const inner = binary(token === "not" ? NOT : PREFIX);
      return inner && { kind: "unary", operator: token, operand: inner, written: since(from) };
    }
    if (levelOf(token) >= 0 || !/^(?:["'].|[\p{L}\p{N}_.])/su.test(token)) return undefined;
    for (let open = 0; peek() === "(" ? open > 0 || at === from + 1 : open > 0; at++) {
      if (at === tokens.length) return undefined;
      open += Number(peek() === "(") - Number(peek() === ")");
    }
    return { kind: "leaf", text: since(from).text, written: since(from) };
  }

  function binary(weakest: number): Expression | undefined {
    const from = at;
    let left = ++depth > DEEPEST ? undefined : operand();
    for (let operator; left && (operator = peek()) !== "not" && levelOf(operator) >= weakest;) {
      at++;
      const right = binary(levelOf(operator) + 1);
      left = right && { kind: "binary", operator, left, right, written: since(from) };
    }
    depth--;
    return left;
  }

  const whole = binary(0);
  return at === tokens.length ? whole : undefined;
}

/** Reads what someone is typing. Unfinished text is kept whole, for the checker to complain of. */
export function typed(text: string): Expression {
  return parse(text) ?? { kind: "leaf", text };
}

function tightness(node: Expression): number {
  if (node.kind === "leaf" || node.written?.bracketed) return Infinity;
  return node.kind === "unary" && node.operator === "-" ? PREFIX : levelOf(node.operator);
}

/** Writes an expression with the brackets that it needs. A part that was read keeps its spelling. */
export function print(node: Expression): string {
  if (node.written) return node.written.text;
  const part = (inner: Expression, weakest: number) =>
    tightness(inner) < weakest ? `(${print(inner)})` : print(inner);
  if (node.kind === "leaf") return node.text;
  // `not x > 1` needs no brackets, but reads as if it did.
  if (node.kind === "unary")
    return `${node.operator === "not" ? "not " : "-"}${part(node.operand, PREFIX)}`;
  const level = levelOf(node.operator);
  const chains = !COMPARISONS.includes(node.operator);
  const left = part(node.left, chains ? level : levelOf("+"));
  const right = part(node.right, chains ? level + 1 : levelOf("+"));
  return `${left} ${node.operator} ${right}`.trim();
}

/** The text of an expression without the brackets around it, as it is typed into a field of its own. */
export function bare(node: Expression): string {
  const inner = node.written?.bracketed && parse(node.written.text.slice(1, -1));
  return inner ? bare(inner) : print(node);
}
