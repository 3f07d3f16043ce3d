import { isBuiltIn, parameterOf } from "./builtIns";

export type Meaning = "variable" | "call" | "state" | "event" | "label";

/** A name in an expression or an action. */
export interface Word {
  meaning: Meaning;
  text: string;
  start: number;
  end: number;
  /** The call among whose arguments it stands. */
  within?: string;
  /** For a label: the state that has it, as it is written; absent for the calling state. */
  of?: string;
  /** Whether it is a whole argument of the game's code, and so is text unless a variable has its name. */
  loose?: boolean;
}

/** The argument in which a text ends. */
export interface OpenArgument {
  call: string;
  position: number;
  /** What it names, if it is no expression. */
  meaning?: Meaning;
  /** The argument before it that names a state. */
  of?: string;
}

const NAME = String.raw`[\p{L}\p{M}\p{N}_\u200c\u200d]+`;
const WHOLE_NAME = new RegExp(`^${NAME}$`, "u");
const TOKEN = new RegExp(String.raw`"[^"]*"?|'[^']*'?|(${NAME})(\s*\()?|\S`, "gu");
const KEYWORD = /^(and|or|not|none|true|false|True|False|TRUE|FALSE|\d+([eE]\d*)?[fF]?)$/;

function argumentMeaning(call: string, position: number): Meaning | undefined {
  const parameter = parameterOf(call, position);
  if (parameter === "name") return call === "label" ? "label" : "variable";
  return parameter === "state" || parameter === "label" || parameter === "event"
    ? parameter
    : undefined;
}

export function isName(text: string, meaning: Meaning): boolean {
  if (meaning === "state") return WHOLE_NAME.test(text.replaceAll("-", "_"));
  return WHOLE_NAME.test(text) && !KEYWORD.test(text);
}

/** Finds the names in a text, and says whether it ends within quotes or within an argument. */
export function scan(text: string): { words: Word[]; open?: OpenArgument; quoted: boolean } {
  const words: Word[] = [];
  const calls: OpenArgument[] = [];
  let quoted = false;
  let startsArgument = false;
  TOKEN.lastIndex = 0;
  for (let found = TOKEN.exec(text); found; found = TOKEN.exec(text)) {
    const [all, name, bracket] = found;
    const isCall = name !== undefined && bracket !== undefined && !KEYWORD.test(name);
    quoted = /^("[^"]*|'[^']*)$/.test(all);
    if (name && !KEYWORD.test(name)) {
      const [start, end, within] = [found.index, found.index + name.length, calls.at(-1)?.call];
      const loose =
        startsArgument && !!within && !isBuiltIn(within) && /^\s*[,)]/.test(text.slice(end));
      words.push({ meaning: isCall ? "call" : "variable", text: name, start, end, within, loose });
    }
    if (bracket || all === "(") calls.push({ call: isCall ? name : "", position: 0 });
    if (all === ")") calls.pop();
    const open = calls.at(-1);
    startsArgument = isCall || all === ",";
    if (!open || !startsArgument) continue;
    if (all === ",") open.position++;
    open.meaning = argumentMeaning(open.call, open.position);
    if (!open.meaning) continue;
    const [argument = "", before = "", inner = ""] =
      /^(\s*["']?)([^,()"'\s]*)["']?/.exec(text.slice(TOKEN.lastIndex)) ?? [];
    const start = TOKEN.lastIndex + before.length;
    const { meaning, call: within, of } = open;
    if (inner) words.push({ meaning, text: inner, start, end: start + inner.length, within, of });
    if (meaning === "state") open.of = inner;
    TOKEN.lastIndex += argument.length;
  }
  return { words, open: calls.at(-1), quoted };
}

/** Replaces the words of a text for which `replacement` gives something. */
export function replaceWords(
  text: string,
  words: readonly Word[],
  replacement: (word: Word) => string | undefined,
): string {
  return words.reduceRight(
    (rest, word) =>
      rest.slice(0, word.start) + (replacement(word) ?? word.text) + rest.slice(word.end),
    text,
  );
}
