import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { append, move, remove, setText } from "../machine/values";
import { readTree } from "./read";
import { type Collection, type Keys, scalar, type YamlNode } from "./tree";
import { writeTree } from "./write";

const STYLES = {
  comments: `# head\n\n---\nname:   guard   # who\n\n# the states\nstates: # inline\n    # first\n    idle:\n    walk:  # empty\n        enter: a()\n        # trailing\n\n    run: {}\n# end\n`,
  lists: `a:\n- one\n-   to: x   # c\n    when: y\n-\n  # inside\n  to: z\n- - p\n  - q\n-\nb: [ x , 'y''s', "z" , ]\n`,
  anchors: `a: &shared # why\n  x: &n 1\n  y: [&item {k: v}, *item, *n]\nb: *shared\nc:\n  &late\n  z: 1\nd:\n  - &t\n    to: x\n  - *t\ne: &none\nf: *none\n`,
  scalars: `a: |\n  line one\n\n  line two\nb: >-\n  folded\n  text\n# after\nc: plain that\n  goes on\nd:\n  "on the next line"\ne: ~\n"quoted key": 1.50\n12: 0x10\n`,
  flow: `a: {\n  x: 1, # one\n  y: {p, q: }, \n  z: [\n    1,\n    2 # two\n  ]\n}\nb: []\n`,
  json: `{\n  "name": "guard",\n  "states": {\n    "idle": {"transitions": [{"to": "idle", "when": true}]},\n    "walk":{}\n  }\n}\n`,
  windows: "\ufeffname: guard\r\nstates:\r\n  idle: # ü 😀\r\n    enter: a()\r\n",
  oldMac: "name: guard\rstates:\r  idle: # ü\r    enter: a()\r",
  indented: "  name: guard\n  states:\n    idle: {enter: a()}",
};

function edited(text: string, change: (root: Collection) => void): string {
  const tree = readTree(text);
  change(tree.root);
  return writeTree(tree);
}

function places(node: YamlNode, keys: Keys = []): { node: YamlNode; keys: Keys }[] {
  const inner =
    node.kind === "scalar"
      ? []
      : node.entries.flatMap(({ key, value }, index) =>
          places(value, [...keys, node.kind === "map" ? key : index]),
        );
  return [{ node, keys }, ...inner];
}

const meaning = (root: YamlNode) =>
  places(root).map(({ node, keys }) => [keys, node.kind === "scalar" ? node.text : node.kind]);

describe.each(Object.entries(STYLES))("a file with %s", (_, text) => {
  test("is written as it was read", () => {
    expect(edited(text, () => undefined)).toBe(text);
  });

  test("means what was intended after any edit at any place", () => {
    for (const { node, keys } of places(readTree(text).root).slice(1)) {
      const changes: ((root: Collection) => void)[] = [
        (root) => setText(root, keys, "min(a, b) # no: comment"),
        (root) => remove(root, keys),
        (root) => append(root, keys, scalar("more")),
        (root) => move(root, keys, 0, 1),
        (root) => node.kind !== "list" && setText(root, [...keys, "new", "deep"], "1"),
      ];
      for (const change of changes) {
        const tree = readTree(text);
        change(tree.root);
        const written = writeTree(tree);
        expect(() => readTree(written), written).not.toThrow();
        expect(meaning(readTree(written).root), written).toEqual(meaning(tree.root));
        if (text === STYLES.json)
          expect(() => JSON.parse(written) as unknown, written).not.toThrow();
      }
    }
  });
});

test("a changed value keeps the rest of its line", () => {
  expect(edited(STYLES.comments, (root) => setText(root, ["name"], "scout"))).toBe(
    STYLES.comments.replace("guard", "scout"),
  );
  expect(edited(STYLES.windows, (root) => setText(root, ["name"], "scout"))).toBe(
    STYLES.windows.replace("guard", "scout"),
  );
});

test.each([
  "!hit",
  "a, b",
  "null",
  "",
  " padded",
  "x: y",
  'it\'s "so"',
  "two\nlines",
  "*star",
  "- dash",
  "[",
  "a #b",
])("the text %j survives", (text) => {
  const written = edited("block: x\nflow: {k: x}\n", (root) => {
    setText(root, ["block"], text);
    setText(root, ["flow", "k"], text);
  });
  expect(parse(written)).toEqual({ block: text, flow: { k: text } });
});

test("comments move with their item", () => {
  expect(edited("l:\n  # a\n  - a # one\n  - b\n", (root) => move(root, ["l"], 0, 1))).toBe(
    "l:\n  - b\n  # a\n  - a # one\n",
  );
});

test("an anchor that is deleted moves to its first alias", () => {
  expect(edited("a: &x\n  k: 1\nb:\n  c: *x\n  d: *x\n", (root) => remove(root, ["a"]))).toBe(
    "b:\n  c: &x\n    k: 1\n  d: *x\n",
  );
});

test("a negation that YAML took for a tag is shown, and quoted when edited", () => {
  expect(meaning(readTree("when: !hit\n").root).at(-1)).toEqual([["when"], "!hit"]);
  expect(edited("when: !hit\n", (root) => setText(root, ["when"], "!hurt"))).toBe(
    'when: "!hurt"\n',
  );
});

test("a file of comments alone keeps them", () => {
  expect(edited("# soon", (root) => setText(root, ["name"], "x"))).toBe("# soon\nname: x\n");
});

test.each(["a: [1", "- list", "a: &x {b: *x}", "a: 1\na: 2"])("%j is refused", (text) => {
  expect(() => readTree(text)).toThrow();
});
