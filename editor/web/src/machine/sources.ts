import { readTree } from "../yaml/read";
import { copyOf, type Tree } from "../yaml/tree";
import { writeTree } from "../yaml/write";

/** The texts of a folder's files, by their paths from that folder. */
export type Texts = ReadonlyMap<string, string>;

export const baseName = (file: string) => file.slice(file.lastIndexOf("/") + 1);
export const stem = (file: string) => baseName(file).replace(/\.[^.]*$/, "");

/** The file that a path means where another file names it. */
export function fileFrom(file: string, written: string): string {
  const names = file.split("/").slice(0, -1);
  for (const name of written.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "." && name !== "") names.push(name);
  }
  return names.join("/");
}

/** The path by which one file names another. */
export function pathTo(target: string, file: string): string {
  const [from, to] = [file.split("/").slice(0, -1), target.split("/")];
  let common = 0;
  while (common < from.length && from[common] === to[common]) common++;
  return [...from.slice(common).map(() => ".."), ...to.slice(common)].join("/");
}

/** Each key that is typed edits the same text again, and copying its tree is far quicker than parsing. */
const recent = new Map<string, Tree>();
const MOST_RECENT = 4;

function freshTree(text: string): Tree {
  const tree = recent.get(text) ?? readTree(text);
  recent.delete(text);
  recent.set(text, tree);
  for (const old of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(old);
  return { ...tree, root: copyOf(tree.root) };
}

/** Reads each file into a tree when it is first asked for. An edit changes these trees. */
export class Sources {
  /** What an edit has to tell of its side effects. */
  readonly notes: string[] = [];

  /** @param trees those of earlier texts, if nothing is going to edit them */
  constructor(
    readonly texts: Texts,
    private readonly trees = new Map<string, Tree>(),
  ) {}

  has(file: string): boolean {
    return this.texts.has(file) || this.trees.get(file)?.source === "";
  }

  /** Throws if the file's YAML is broken. A file that is not there is empty. */
  tree(file: string): Tree {
    const text = this.texts.get(file) ?? "";
    const known = this.trees.get(file);
    const tree = known?.source === text ? known : freshTree(text);
    this.trees.set(file, tree);
    return tree;
  }

  /** The files whose trees have been edited, with their new texts. */
  changes(): Texts {
    return new Map(
      [...this.trees]
        .filter(([, tree]) => tree.source.trim() || tree.root.entries.length > 0)
        .map(([file, tree]) => [file, writeTree(tree)] as const)
        .filter(([file, text]) => text !== this.texts.get(file)),
    );
  }
}
