import { itemsAt, nodeAt, type Scalar, type YamlNode } from "../yaml/tree";
import { codeLists, type FileState } from "./machine";

export type Meaning = "variable" | "call" | "state" | "event" | "label";

/** A name in an expression or an action. */
export interface Word {
  meaning: Meaning;
  text: string;
  start: number;
  end: number;
}

const STATE_CALLS =
  "in since goTo push pushQueued pop end exitState finish setEntry setExit setOnlyExit setNormal".split(
    " ",
  );
const NAME = String.raw`[\p{L}\p{M}\p{N}_\u200c\u200d]+`;
const KEYWORD = /^(and|or|not|none|true|false|True|False|TRUE|FALSE|\d+([eE]\d*)?[fF]?)$/;

/** What an argument of a built-in names, if it is no expression. */
export function argumentMeaning(call: string, position: number): Meaning | undefined {
  if (STATE_CALLS.includes(call)) return position === 0 ? "state" : "label";
  if (position > 0) return undefined;
  return ["send", "raise", "cancel"].includes(call)
    ? "event"
    : call === "label"
      ? "label"
      : call === "trigger"
        ? "variable"
        : undefined;
}

export function isName(text: string, meaning: Meaning): boolean {
  if (meaning === "state") return new RegExp(`^${NAME}$`, "u").test(text.replaceAll("-", "_"));
  return new RegExp(`^${NAME}$`, "u").test(text) && !KEYWORD.test(text);
}

/** Finds the names in a text, and what an argument at its very end would name. */
export function scan(text: string): { words: Word[]; expected?: Meaning } {
  const words: Word[] = [];
  const calls: { name: string; position: number }[] = [];
  const token = new RegExp(String.raw`"[^"]*"?|'[^']*'?|(${NAME})(\s*\()?|\S`, "gu");
  let expected: Meaning | undefined;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    const [all, name, bracket] = found;
    const isCall = name !== undefined && bracket !== undefined && !KEYWORD.test(name);
    if (name && !KEYWORD.test(name)) {
      words.push({
        meaning: isCall ? "call" : "variable",
        text: name,
        start: found.index,
        end: found.index + name.length,
      });
    }
    if (bracket || all === "(") calls.push({ name: isCall ? name : "", position: 0 });
    if (all === ")") calls.pop();
    const call = calls.at(-1);
    if (call && all === ",") call.position++;
    expected =
      call && (isCall || all === ",") ? argumentMeaning(call.name, call.position) : undefined;
    if (expected) {
      const [argument = "", before = "", inner = ""] =
        /^(\s*["']?)([^,()"'\s]*)["']?/.exec(text.slice(token.lastIndex)) ?? [];
      const start = token.lastIndex + before.length;
      if (inner) words.push({ meaning: expected, text: inner, start, end: start + inner.length });
      token.lastIndex += argument.length;
    }
  }
  return { words, expected };
}

/** Replaces the words of a text for which `replacement` gives something. */
export function replaceWords(
  text: string,
  words: Word[],
  replacement: (word: Word) => string | undefined,
): string {
  return words.reduceRight(
    (rest, word) =>
      rest.slice(0, word.start) + (replacement(word) ?? word.text) + rest.slice(word.end),
    text,
  );
}

/** An expression or an action in the file. */
export interface Snippet {
  node: Scalar;
  /** Whether its state references start among the children and not the siblings. */
  any: boolean;
}

export function snippetsOf(state: FileState): Snippet[] {
  const own = state.source.value;
  const snippets = (nodes: (YamlNode | undefined)[], any: boolean) =>
    nodes.flatMap((node) => (node?.kind === "scalar" ? [{ node, any }] : []));
  return [
    ...snippets(
      [...codeLists(own), ["weight"], ["leaveWhen"]]
        .flatMap((keys) => itemsAt(own, keys))
        .map((item) => item.node),
      false,
    ),
    ...state.transitions.flatMap(({ node, any }) =>
      snippets([nodeAt(node, ["when"]), ...itemsAt(node, ["do"]).map((item) => item.node)], any),
    ),
  ];
}
