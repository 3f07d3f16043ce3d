import {
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { withPlainEndings } from "./lineEndings";
import {
  type Collection,
  type Context,
  type Entry,
  type Form,
  map,
  type Tree,
  type YamlNode,
} from "./tree";

type Parsed = YAMLMap.Parsed | YAMLSeq.Parsed;

/** An entry before it is read: where its key or dash stands, and its value. */
interface Item {
  key: string;
  start: number;
  headEnd: number;
  value: ParsedNode | null;
}

const BLANK = /(?:\s|#[^\n]*)*/y;
const COMMENT_ON_LINE = /[ \t]+#[^\n]*/y;
const NEXT_COMMENT_LINE = /\n\s*#[^\n]*/y;

class Reader {
  private readonly anchors = new Map<string, YamlNode>();

  constructor(private readonly text: string) {}

  /** Reads the top map. */
  tree(top: YAMLMap.Parsed): Pick<Tree, "root" | "prologue" | "epilogue"> {
    const start = top.flow ? top.range[0] : (this.items(top)[0]?.start ?? 0);
    const [root, end] = this.collection(top, start, { column: 0, inFlow: false });
    return { root, prologue: this.text.slice(0, start), epilogue: this.text.slice(end) };
  }

  private lineEnd(from: number): number {
    const end = this.text.indexOf("\n", from);
    return end < 0 ? this.text.length : end;
  }

  private matchAt(sticky: RegExp, at: number): string {
    sticky.lastIndex = at;
    return sticky.exec(this.text)?.[0] ?? "";
  }

  /** Passes over white space and comments. */
  private skip(from: number): number {
    return from + this.matchAt(BLANK, from).length;
  }

  /** The comment lines from `start` on that are indented deeper than a column. */
  private commentsUnder(column: number, start: number): string {
    for (let end = start; ;) {
      const lines = this.matchAt(NEXT_COMMENT_LINE, end);
      const hash = lines.indexOf("#");
      if (!lines || hash - lines.lastIndexOf("\n") - 1 <= column)
        return this.text.slice(start, end);
      end += lines.length;
    }
  }

  private items(node: Parsed): Item[] {
    if (isMap(node)) {
      return node.items.map(({ key, value }) => {
        if (!isScalar(key)) throw new Error("A key must be a plain name.");
        return { key: key.source, start: key.range[0], headEnd: key.range[1], value };
      });
    }
    if (node.flow)
      return node.items.map((value) => ({
        key: "",
        start: value.range[0],
        headEnd: value.range[0],
        value,
      }));
    const dashes = (node.srcToken as CST.BlockSequence).items.flatMap((item) =>
      item.start.filter((token) => token.type === "seq-item-ind"),
    );
    return node.items.map((value, index) => {
      const start = dashes[index]?.offset ?? 0;
      return { key: "", start, headEnd: start + 1, value };
    });
  }

  private collection(node: Parsed, from: number, outer: Context): [Collection, number] {
    const read: Collection = {
      kind: isMap(node) ? "map" : "list",
      flow: node.flow === true,
      entries: [],
    };
    const items = this.items(node);
    if (!read.flow) {
      const start = items[0]?.start ?? 0;
      const column = this.text
        .slice(this.text.lastIndexOf("\n", start) + 1, start)
        .replace("\ufeff", "").length;
      read.indent = column - outer.column;
      read.compact = from === start;
      return [
        read,
        items.reduce((at, item) => this.entry(read, item, at, { column, inFlow: false }), from),
      ];
    }
    if (!"[{".includes(this.text.charAt(from)))
      throw new Error("Text with ': ' inside [ ] needs quotes.");
    const open = this.matchAt(COMMENT_ON_LINE, from + 1);
    let at = from + 1 + open.length;
    let lastComma = false;
    items.forEach((item, index) => {
      // An item of a list starts at its anchor.
      const start = this.skip(at);
      at = this.entry(read, read.kind === "list" ? { ...item, start, headEnd: start } : item, at, {
        column: outer.column,
        inFlow: true,
      });
      const written = read.entries[index]?.written;
      if (!written) return;
      lastComma = this.text.charAt(this.skip(at)) === ",";
      if (lastComma) {
        written.tail = this.text.slice(at, this.skip(at));
        at = this.skip(at) + 1;
      }
      written.closing = this.matchAt(COMMENT_ON_LINE, at);
      at += written.closing.length;
    });
    const [first = "", next] = read.entries.map(
      (entry) => /\n?[ \t]*$/.exec(entry.written?.lead ?? "")?.[0],
    );
    const close = this.text.slice(at, node.range[1] - 1);
    const { column } = outer;
    read.spacing = { open, first, next: next ?? (first || " "), close, lastComma, column };
    return [read, node.range[1]];
  }

  /** Adds an entry whose lead starts at `from`, and returns where it ends. */
  private entry(into: Collection, item: Item, from: number, context: Context): number {
    const { form, start, node, end } = this.value(item, context);
    const tailEnd =
      context.inFlow || form === "block" || form === "compact" ? end : this.lineEnd(end);
    const written: Entry["written"] = {
      ...context,
      lead: this.text.slice(from, item.start),
      head: this.text.slice(item.start, item.headEnd),
      gap: this.text.slice(item.headEnd, start),
      tail: this.text.slice(end, tailEnd),
      closing: context.inFlow ? "" : this.commentsUnder(context.column, tailEnd),
      key: item.key,
      form,
      anchor: node.anchor,
      first: into.entries.length === 0,
    };
    into.entries.push({ key: item.key, value: node, written });
    return tailEnd + written.closing.length;
  }

  private value(
    { value, headEnd }: Item,
    context: Context,
  ): { form: Form; start: number; node: YamlNode; end: number } {
    if (isAlias(value)) {
      const node = this.anchors.get(value.source);
      if (!node) throw new Error(`The alias *${value.source} has no anchor before it.`);
      return { form: "alias", start: value.range[0], node, end: value.range[1] };
    }
    let read;
    if (isMap(value) || isSeq(value)) {
      const first = this.items(value)[0]?.start ?? 0;
      const afterAnchor = value.anchor ? this.text.indexOf(`&${value.anchor}`, headEnd) : headEnd;
      const start = value.flow ? value.range[0] : Math.min(first, this.lineEnd(afterAnchor));
      const [node, end] = this.collection(value, start, context);
      read = {
        form: value.flow
          ? ("inline" as const)
          : node.compact
            ? ("compact" as const)
            : ("block" as const),
        start,
        node,
        end,
      };
    } else {
      read = this.scalar(value, headEnd, context);
    }
    if (value?.anchor) {
      read.node.anchor = value.anchor;
      this.anchors.set(value.anchor, read.node);
    }
    return read;
  }

  private scalar(value: ParsedNode | null, headEnd: number, context: Context) {
    const [from, to] = value?.range ?? [headEnd, headEnd];
    // YAML takes a leading ! for a tag. It is kept as the negation that it was meant to be.
    const tagged = value?.tag !== undefined;
    const start = tagged ? this.text.indexOf("!", headEnd) : from;
    const source = this.text.slice(start, to).trimEnd();
    const text = tagged ? source : isScalar(value) && value.value !== null ? value.source : null;
    const node: YamlNode = { kind: "scalar", text, written: { ...context, source, text } };
    if (source) return { form: "inline" as const, start, node, end: start + source.length };
    const end =
      headEnd +
      (/^[ \t]*:?(?:[ \t]*&[^\s,\]}]+)?/
        .exec(this.text.slice(headEnd, this.lineEnd(headEnd)))?.[0]
        .trimEnd().length ?? 0);
    return { form: "empty" as const, start: end, node, end };
  }
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text.replace("\ufeff", "")) === "object";
  } catch {
    return false;
  }
}

/** Reads a document whose top is a map, or throws an error that says why it cannot. */
export function readTree(source: string): Tree {
  const text = withPlainEndings(source);
  const document = parseDocument(text, { keepSourceTokens: true });
  if (document.errors[0]) throw new Error(document.errors[0].message.split(/:?\n/)[0]);
  const top = document.contents;
  if (top === null || (isScalar(top) && top.source === "")) {
    return {
      root: map(),
      prologue: text.replace(/([^\n\ufeff])$/, "$1\n"),
      epilogue: "\n",
      source,
      json: false,
    };
  }
  if (!isMap(top)) throw new Error("A machine file is a map with keys such as 'states'.");
  return { ...new Reader(text).tree(top), source, json: isJson(text) };
}
