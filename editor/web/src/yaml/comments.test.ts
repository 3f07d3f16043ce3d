import { expect, test } from "vitest";
import { parse } from "yaml";
import { pasteStates, readCopy } from "../machine/clipboard";
import { addState, deleteAll, setPositions, stateAt } from "../machine/edits";
import type { Machine } from "../machine/machine";
import { nest } from "../machine/nesting";
import { renameDeclaration } from "../machine/renaming";
import { move, remove, setText } from "../machine/values";
import { afterEdit, ORIGIN, read } from "../testing/folder";
import { Seeded, seeds } from "../testing/seeded";

test("a state takes its own comments along, and leaves those of the state above", () => {
  const [above, gone, below] = [
    "  a:\n    enter: x()\n    # of a\n",
    "  # before b\n  b:\n    enter: y()\n    # of b\n",
    "  c: {}\n",
  ];
  expect(afterEdit(`states:\n${above}${gone}${below}`, (m) => deleteAll(m, ["/b"]))).toBe(
    `states:\n${above}${below}`,
  );
});

test.each(["|", ">-"])("no comment becomes part of the text under %s", (header) => {
  const above = `states:\n  a:\n    comment: ${header}\n      words\n`;
  expect(
    afterEdit(`${above}  b:\n    labels:\n      l: x()\n      # of b\n`, (m) =>
      deleteAll(m, ["/b"]),
    ),
  ).toBe(above);
});

test("a heading stays when the first state under it goes", () => {
  const text = "states:\n  # Peace\n\n  a: {}\n  b: {}\n\n  # War\n\n  c: {}\n";
  expect(afterEdit(text, (m) => deleteAll(m, ["/a"]))).toBe(text.replace("  a: {}\n", ""));
  expect(afterEdit(text, (m) => deleteAll(m, ["/c"]))).toBe(text.replace("\n  c: {}\n", ""));
});

test.each([0, 1, 2])("the items in brackets keep their comments when item %i goes", (index) => {
  const items = ["  a, # one\n", "  b, # two\n", "  c, # three\n"];
  const text = (lines: string[]) => `events: [ # all\n${lines.join("")}]\n`;
  expect(afterEdit(text(items), ({ tree }) => remove(tree.root, ["events", index]))).toBe(
    text(items.toSpliced(index, 1)),
  );
});

test.each([
  ">-  # why\n        v > 1 and\n        v < 5",
  "|\n        v > 1\n          or v < 0",
  '"v > 1"',
  "'v > 1 and s == ''x'''",
  "v > 1\n        and v < 3",
])("a renaming keeps the form of %j", (when) => {
  const text = `variables: {v: int}\nstates:\n  a:\n    transitions:\n      to: a\n      when: ${when}\n`;
  expect(afterEdit(text, (m) => renameDeclaration(m, m.root, "v", "speed"))).toBe(
    text.replace(/\bv\b/g, "speed"),
  );
});

/** States whose comments each name the state that they are written in or directly above. */
function commented(random: Seeded): string {
  let serial = 0;
  const maybe = (line: string) => (random.chance() ? line : "");
  const states = (pad: string, depth: number): string =>
    seeds(2 + random.below(2))
      .map(() => {
        const name = `s${serial++}`;
        const inner = `${pad}  `;
        const keys = [
          `${inner}enter: go() # ${name} tail\n${maybe(`${inner}  # ${name} deep\n`)}`,
          `${inner}comment: ${random.pick(["|", ">-"])}\n${inner}  text of ${name}\n`,
          `${inner}exit: [\n${inner}  a(), # ${name} item\n${inner}  b()\n${inner}]\n`,
          depth < 2 ? `${inner}states:\n${states(`${inner}  `, depth + 1)}` : "",
        ];
        const body = keys.filter(() => random.chance()).join("");
        const heading = random.chance(5) ? `\n${pad}# heading ${name}\n\n` : "";
        return `${heading}${maybe(`${pad}# ${name} above\n`)}${pad}${name}:${maybe(` # ${name} key`)}\n${body}${maybe(`${maybe("\n")}${inner}# ${name} closing\n`)}`;
      })
      .join("");
  return `states:\n${states("  ", 0)}`;
}

/** Each comment with the state that a reader would take it for, going by lines and indentation alone. */
function owners(text: string): Map<string, string | undefined> {
  const found = new Map<string, string | undefined>();
  const lines = text.split("\n");
  let around: { key: string; indent: number }[] = [];
  lines.forEach((line, index) => {
    const indent = line.search(/\S/);
    const key = /^ *([^\s#]+):/.exec(line)?.[1];
    if (key) around = [...around.filter((outer) => outer.indent < indent), { key, indent }];
    const comment = /# (s\d+ \w+)/.exec(line)?.[1];
    const below = new RegExp(`^ {${Math.max(indent, 0)}}(s\\d+):`).exec(
      lines[index + 1] ?? "",
    )?.[1];
    const holder = around.findLast(
      (outer) => /^s\d/.test(outer.key) && (key !== undefined || outer.indent < indent),
    );
    if (comment) found.set(comment, comment.endsWith("above") ? below : holder?.key);
  });
  return found;
}

test("in random commented files each comment stays or goes with its state", () => {
  for (const seed of seeds(80)) {
    const random = new Seeded(seed);
    let text = commented(random);
    expect(afterEdit(text, () => undefined)).toBe(text);
    for (let step = 0; step < 4; step++) {
      const { path, parent, keys } = random.pick([...read(text).states.values()].slice(1));
      const [holder, count] = [parent?.path ?? "/", parent?.children.length ?? 0];
      const change = random.pick<(m: Machine) => unknown>([
        (m) => count > 1 && deleteAll(m, [path]),
        (m) =>
          nest(m, stateAt(m, holder), [path, random.pick(parent?.children ?? []).path], ORIGIN),
        (m) => move(m.tree.root, keys.slice(0, -1), random.below(count), random.below(count)),
        (m) => setPositions(m, new Map([[path, { x: step, y: 5 }]])),
        (m) => addState(m, stateAt(m, path), ORIGIN),
        (m) =>
          pasteStates(
            m,
            stateAt(m, holder),
            readCopy(m.sources, "states:\n  p:\n    comment: |\n     pasted\n"),
            ORIGIN,
          ),
        (m) => setText(m.tree.root, [...keys, "update"], "more()"),
        (m) => remove(m.tree.root, [...keys, "exit", 1]),
      ]);
      const after = afterEdit(text, change);
      const why = `seed ${seed}\n${text}\n${after}`;
      expect(() => parse(after) as unknown, why).not.toThrow();
      const { byName, states } = read(after);
      const kept = [...owners(text).keys()].filter((comment) =>
        byName.has(comment.split(" ")[0] ?? ""),
      );
      expect(owners(after), why).toEqual(
        new Map(kept.map((comment) => [comment, comment.split(" ")[0]])),
      );
      for (const { comment } of states.values()) expect(comment, why).not.toContain("#");
      const headings = (whole: string) => whole.match(/# heading s\d+/g)?.sort() ?? [];
      const isLeaf = stateAt(read(text), path).children.length === 0;
      if (isLeaf || states.size >= read(text).states.size)
        expect(headings(after), why).toEqual(headings(text));
      text = after;
    }
  }
});
