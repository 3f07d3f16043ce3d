import { withEndingsOf } from "./lineEndings";
import { restyled } from "./styles";
import type { Collection, Context, Entry, Form, Scalar, Tree, YamlNode } from "./tree";

const NOT_PLAIN =
  /^$|^[\s?:,[\]{}#&*!|>'"%@`]|^-(\s|$)|^(---|\.\.\.)|:(\s|$)|\s#|\s$|\p{C}|^(~|null|Null|NULL)$/u;
const NOT_PLAIN_IN_FLOW = /[,[\]{}:?]/;
const JSON_LITERAL = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?)$/;

/** Moves the later lines of a piece of text from one depth to another. */
function shifted(text: string, from: number, to: number): string {
  if (from === to) return text;
  return text.replace(
    /\n( *)(?=[^\n]|$)/g,
    (_, spaces: string) => `\n${" ".repeat(Math.max(0, spaces.length + to - from))}`,
  );
}

/** Pulls comment lines back to a column, so that they are not taken for part of what is above. */
function noDeeperThan(comments: string, column: number): string {
  return comments.replace(/\n( *)#/g, (_, spaces: string) => `\n${spaces.slice(0, column)}#`);
}

class Writer {
  /** The column of the entry that was written last, if it ends in block text. */
  private blockTextAt: number | undefined;
  private readonly anchors = new Map<string, YamlNode>();

  constructor(private readonly json: boolean) {}

  top({ root }: Tree): string {
    const isBlock = !root.flow && root.entries.length > 0;
    return isBlock ? this.block(root, root.indent ?? 0, true) : this.flow(root, 0);
  }

  private quoted(text: string, inFlow: boolean): string {
    if (!this.json && !NOT_PLAIN.test(text) && !(inFlow && NOT_PLAIN_IN_FLOW.test(text)))
      return text;
    return !this.json && text.includes('"') && !/['\p{C}]/u.test(text)
      ? `'${text}'`
      : JSON.stringify(text);
  }

  private scalar({ text, written }: Scalar, { column, inFlow }: Context): string {
    if (written && (written.inFlow || !inFlow)) {
      const source =
        written.text === text ? written.source : this.json ? undefined : restyled(written, text);
      if (source !== undefined) return shifted(source, written.column, column);
    }
    if (text === null) return "null";
    return this.json && JSON_LITERAL.test(text) ? text : this.quoted(text, inFlow);
  }

  private block(node: Collection, column: number, compact: boolean): string {
    const newLine = `\n${" ".repeat(column)}`;
    const lines = node.entries.map((entry, index) => {
      const written = entry.written?.inFlow ? undefined : entry.written;
      let lead = written ? shifted(written.lead, written.column, column) : "";
      if (index > 0) lead = noDeeperThan(lead, column);
      if (compact && index === 0 && !lead.trim()) lead = "";
      else if (!written && column === 0 && entry.value.kind === "map") lead = `\n${newLine}`;
      else if (!lead.includes("\n")) lead = newLine;
      this.blockTextAt = undefined;
      return (
        lead + this.entry(node, entry, { column, inFlow: false }) + this.closing(entry, column)
      );
    });
    return lines.join("");
  }

  private closing({ value, written }: Entry, column: number): string {
    let comments =
      written && !written.inFlow ? shifted(written.closing, written.column, column) : "";
    if (this.blockTextAt !== undefined) comments = noDeeperThan(comments, this.blockTextAt);
    else if (value.kind === "scalar" && /^[|>]/.test(value.written?.source ?? ""))
      this.blockTextAt = column;
    if (comments) this.blockTextAt = undefined;
    return comments;
  }

  private flow(node: Collection, column: number): string {
    const { open = "", first = "", next = " ", close = "", lastComma } = node.spacing ?? {};
    const was = node.spacing?.column ?? column;
    let text = open;
    let inComment = open !== "";
    const space = (blank: string) =>
      inComment && !blank.startsWith("\n") ? `\n${" ".repeat(column + 2)}` : blank;
    node.entries.forEach((entry, index) => {
      const written = entry.written?.inFlow ? entry.written : undefined;
      const keepsLead = written && (written.first === (index === 0) || written.lead.includes("#"));
      text += space(
        keepsLead
          ? shifted(written.lead, written.column, column)
          : shifted(index === 0 ? first : next, was, column),
      );
      text += this.entry(node, entry, { column, inFlow: true });
      text += (index < node.entries.length - 1 || lastComma ? "," : "") + (written?.closing ?? "");
      inComment = Boolean(written?.closing);
    });
    text += space(shifted(close, was, column));
    return node.kind === "map" ? `{${text}}` : `[${text}]`;
  }

  /** The first use of an anchored node defines it, wherever edits have left that use. */
  private value(parent: Collection, node: YamlNode, context: Context): [Form, string] {
    if (node.anchor) {
      if (this.anchors.get(node.anchor) === node) return ["alias", `*${node.anchor}`];
      this.anchors.set(node.anchor, node);
    }
    if (node.kind === "scalar") {
      const text = this.scalar(node, context);
      return [text ? "inline" : "empty", text];
    }
    if (context.inFlow || node.flow || node.entries.length === 0)
      return ["inline", this.flow(node, context.column)];
    const inList = parent.kind === "list";
    const compact = inList && !node.anchor && (node.compact ?? true);
    // Only a list under a key may stand in its parent's column.
    const indent = node.indent === 0 && !inList && node.kind === "list" ? 0 : node.indent || 2;
    return [compact ? "compact" : "block", this.block(node, context.column + indent, compact)];
  }

  private entry(parent: Collection, { key, value, written }: Entry, context: Context): string {
    const { inFlow, column } = context;
    const kept = written?.inFlow === inFlow ? written : undefined;
    const isKey = parent.kind === "map";
    const head =
      kept?.key === key ? kept.head : isKey ? this.quoted(key, inFlow) : inFlow ? "" : "-";
    const [form, text] = this.value(parent, value, context);
    if (form !== "compact" && kept?.form === form && kept.anchor === value.anchor) {
      return (
        head +
        shifted(kept.gap, kept.column, column) +
        text +
        shifted(kept.tail, kept.column, column)
      );
    }
    const start = head + (isKey ? ":" : "");
    const anchor = value.anchor && form !== "alias" ? `&${value.anchor}` : "";
    const comment = inFlow ? "" : (/[ \t]+#.*/.exec(`${kept?.gap}\n${kept?.tail}`)?.[0] ?? "");
    if (form === "block") return [start, anchor].filter(Boolean).join(" ") + comment + text;
    if (form === "compact")
      return start.padEnd((value.kind !== "scalar" && value.indent) || 2) + text;
    return [start, anchor, text].filter(Boolean).join(" ") + comment;
  }
}

export function writeTree(tree: Tree): string {
  const text = tree.prologue + new Writer(tree.json).top(tree) + tree.epilogue;
  return withEndingsOf(tree.source, text);
}
