import type { Collection, Entry } from "./tree";

/** Comment lines that a blank line follows head what comes below, and are no part of one entry. */
const HEADING = /^[^]*#[^\n]*(?:\n[ \t]*(?=\n))+/;

function takeHeading({ written }: Entry): string {
  const heading = written && !written.inFlow ? (HEADING.exec(written.lead)?.[0] ?? "") : "";
  if (written) written.lead = written.lead.slice(heading.length);
  return heading;
}

/** Gives an entry that was never read a record of how it is written, to hold comments. */
function writtenOf(entry: Entry, column: number): NonNullable<Entry["written"]> {
  const blank = { lead: "", head: "", gap: "", tail: "", closing: "" };
  // No key is a line break, and no other form is ever kept, so all else is written afresh.
  return (entry.written ??= {
    ...blank,
    key: "\n",
    form: "compact",
    first: false,
    column,
    inFlow: false,
  });
}

/** Changes the entries of a collection. Each takes its own comments along; headings stay in place. */
export function rearrange(parent: Collection, entries: Entry[]): void {
  const old = parent.entries;
  const headings = old.map(takeHeading);
  parent.entries = entries;
  const added = entries.findIndex((entry) => !old.includes(entry));
  for (const [index, heading] of [...headings.entries()].reverse()) {
    if (!heading) continue;
    const column = old[index]?.written?.column ?? 0;
    const kept = old.slice(0, index).filter((entry) => entries.includes(entry)).length;
    const below = entries[kept + Number(added >= 0 && added < kept)];
    const last = entries.at(-1);
    if (below) {
      const written = writtenOf(below, column);
      const own = written.lead.replace(/^\s*(?=\n)/, "");
      written.lead = heading + (own.includes("\n") ? own : `\n${" ".repeat(written.column)}`);
    } else if (last) writtenOf(last, column).closing += heading.trimEnd();
  }
}

export function removeEntry(parent: Collection, entry: Entry): void {
  rearrange(
    parent,
    parent.entries.filter((each) => each !== entry),
  );
}
