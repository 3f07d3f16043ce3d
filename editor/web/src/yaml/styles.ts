import { isScalar, parseDocument } from "yaml";
import type { Scalar } from "./tree";

type Written = NonNullable<Scalar["written"]>;

function means({ column, inFlow }: Written, source: string, text: string): boolean {
  const key = `${" ".repeat(column)}k: `;
  const document = parseDocument(inFlow ? `${key}{k: ${source}}` : `${key}${source}\n`);
  const value = document.getIn(inFlow ? ["k", "k"] : ["k"], true);
  return (
    document.errors.length === 0 && isScalar(value) && value.value !== null && value.source === text
  );
}

/**
 * Writes a changed text as the old one was written: in its quotes, or under its block header and
 * comment, with its line breaks. Gives nothing if the text cannot be said that way.
 */
export function restyled(written: Written, text: string | null): string | undefined {
  const { source } = written;
  const open = /^(?:["']|[|>][^\n]*\s*)/.exec(source)?.[0] ?? "";
  if (!text || written.text === null || (!open && !source.includes("\n"))) return undefined;
  const close = open === '"' || open === "'" ? open : "";
  const spaces = (words: string) => words.trim().match(/\s+/g) ?? [];
  const meant = spaces(written.text);
  const typed = spaces(source.slice(open.length, source.length - close.length));
  const escaped =
    close === '"'
      ? JSON.stringify(text).slice(1, -1)
      : close === "'"
        ? text.replaceAll("'", "''")
        : text.trimEnd();

  let index = -1;
  const broken = escaped.replace(/\s+/g, (space) =>
    space === meant[++index] ? (typed[index] ?? space) : space,
  );
  const indented = escaped.replaceAll("\n", /\n *$/.exec(open)?.[0] ?? "\n");
  // Block text ends in a line break unless its header says otherwise.
  return [broken, indented]
    .flatMap((body) => [open, open.replace(/^([|>])\+?/, "$1-")].map((head) => head + body + close))
    .find((candidate) => means(written, candidate, text));
}
