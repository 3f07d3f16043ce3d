import { expect, test } from "vitest";
import { parse } from "yaml";
import { arrowsOf, editedIn, open, ORIGIN } from "../testing/folder";
import { copyStates, pasteStates, readCopy } from "./clipboard";
import { addTransition, deleteAll, restoreState, stateAt } from "./edits";
import { extract } from "./extraction";
import { nest } from "./nesting";
import { renameDeclaration, renameEvent, renameState } from "./renaming";
import { hitsIn, search } from "./search";
import { setOptional } from "./values";

const FILES = {
  "parts/walk.yaml": `constants: {speed: 1}
states:
  stride:
    update: move(speed)
    transitions: {to: /there, when: arrived()}
  there: {type: exit}
layout:
  /stride: [10, 20]
`,
  "soldier.yaml": `events: hit
constants: {speed: 2}
states:
  march:
    use: parts/walk.yaml
    constants: {speed: speed}
    transitions: {to: fight, when: reached(there)}
  fight:
    states:
      swing: {transitions: {to: parry, event: hit}}
      parry: {transitions: {to: swing, when: after(speed)}}
`,
  "archer.yaml": `extends: soldier.yaml
constants: {speed: 3}
states:
  fight:
    remove: parry
    defer: hit
    transitions: {to: march, when: near(), first: true}
  retreat: {before: fight}
`,
};

test("a variant shows what it inherits apart from what it changes", () => {
  const archer = open(FILES, "archer.yaml");
  expect(
    [...archer.states.values()].slice(1).map(({ path, origin }) => `${path} ${origin}`),
  ).toEqual([
    "/march inherited",
    "/march/stride inherited",
    "/march/there inherited",
    "/retreat undefined",
    "/fight changed",
    "/fight/swing inherited",
  ]);
  expect(arrowsOf(archer)).toEqual([
    "/march /fight",
    "/march/stride /march/there",
    "/fight /march",
  ]);
  expect(archer.positions.get("/march/stride")).toEqual({ x: 10, y: 20 });
});

test("files that use each other are drawn as far as they go", () => {
  const files = { "a.yaml": "states: {x: {use: b.yaml}}", "b.yaml": "states: {y: {use: a.yaml}}" };
  expect([...open(files, "a.yaml").states.keys()]).toEqual(["/", "/x", "/x/y"]);
});

test("an edit of an inherited state goes to the variant, and taking it back leaves no trace", () => {
  const keys = ["states", "march", "states", "stride", "failWhen"];
  const changed = editedIn(FILES, "archer.yaml", (m) => setOptional(m.tree.root, keys, "after(9)"));
  expect(changed).toEqual({
    ...FILES,
    "archer.yaml": `${FILES["archer.yaml"]}  march:\n    states:\n      stride:\n        failWhen: after(9)\n`,
  });
  expect(editedIn(changed, "archer.yaml", (m) => setOptional(m.tree.root, keys, ""))).toEqual(
    FILES,
  );

  const linked = editedIn(FILES, "archer.yaml", (m) =>
    addTransition(m, stateAt(m, "/march"), false, stateAt(m, "/retreat")),
  );
  expect(arrowsOf(open(linked, "archer.yaml")).slice(0, 2)).toEqual([
    "/march /fight",
    "/march /retreat",
  ]);
});

test("deleting an inherited state lists it under remove, from where it can come back", () => {
  const files = editedIn(FILES, "archer.yaml", (m) => deleteAll(m, ["/march"]));
  expect(parse(files["archer.yaml"] ?? "")).toMatchObject({ remove: ["march"] });
  expect(arrowsOf(open(files, "archer.yaml"))).toEqual([]);
  expect(
    open(
      editedIn(files, "archer.yaml", (m) => restoreState(m, m.root, "march")),
      "archer.yaml",
    ).states.has("/march"),
  ).toBe(true);
});

test.each<[string, keyof typeof FILES, string, string]>([
  ["/fight", "soldier.yaml", "fight", "brawl"],
  ["/fight/parry", "soldier.yaml", "parry", "block"],
  ["/there", "parts/walk.yaml", "there", "goal"],
])("renaming %s in %s reaches the files that build on it", (path, file, from, to) => {
  const expected = Object.entries(FILES).map(([name, text]) => [name, text.replaceAll(from, to)]);
  expect(editedIn(FILES, file, (m) => renameState(m, stateAt(m, path), to))).toEqual(
    Object.fromEntries(expected),
  );
});

test("a part's constant and its host's are renamed apart, and a variant follows", () => {
  const inPart = editedIn(FILES, "parts/walk.yaml", (m) =>
    renameDeclaration(m, m.root, "speed", "pace"),
  );
  expect(inPart["soldier.yaml"]).toBe(
    FILES["soldier.yaml"].replace("{speed: speed}", "{pace: speed}"),
  );
  const inHost = editedIn(FILES, "soldier.yaml", (m) =>
    renameDeclaration(m, m.root, "speed", "pace"),
  );
  expect(inHost["soldier.yaml"]).toBe(FILES["soldier.yaml"].replace(/speed(?!: speed)/g, "pace"));
  expect(inHost["archer.yaml"]).toContain("{pace: 3}");
  expect(
    editedIn(FILES, "soldier.yaml", (m) => renameEvent(m, "hit", "hurt"))["archer.yaml"],
  ).toContain("defer: hurt");
});

test("what another file would lose by an edit is refused with its name", () => {
  expect(() => editedIn(FILES, "soldier.yaml", (m) => deleteAll(m, ["/fight"]))).toThrow(
    "archer.yaml changes 'fight'",
  );
  expect(() => editedIn(FILES, "soldier.yaml", (m) => nest(m, m.root, ["/fight"], ORIGIN))).toThrow(
    "archer.yaml changes",
  );
  expect(() =>
    editedIn(FILES, "soldier.yaml", (m) => renameState(m, stateAt(m, "/fight"), "retreat")),
  ).toThrow("taken");
  expect(() =>
    editedIn(FILES, "archer.yaml", (m) => renameState(m, stateAt(m, "/march"), "x")),
  ).toThrow("comes from soldier.yaml");
  const files = {
    "base.yaml": "states: {a: {transitions: {to: deep, when: true}}, b: {states: {deep: {}}}}",
    "v.yaml": "extends: base.yaml\nstates: {c: {}}",
  };
  expect(() => editedIn(files, "v.yaml", (m) => renameState(m, stateAt(m, "/c"), "deep"))).toThrow(
    "what 'deep' means in base.yaml",
  );
});

test("a pasted state still finds its part from another folder", () => {
  const files = { ...FILES, "units/scout.yaml": "states:\n  idle: {}\n" };
  const copy = copyStates(new Map(Object.entries(files)), "soldier.yaml", ["/march"], new Map());
  const pasted = editedIn(files, "units/scout.yaml", (m) =>
    pasteStates(m, m.root, readCopy(m.sources, copy), ORIGIN),
  );
  expect(pasted["units/scout.yaml"]).toContain("use: ../parts/walk.yaml");
});

test("extracting moves what can stand alone, and the machine stays the same", () => {
  const host = `events: [order, other]
constants: {base: 2, pace: base * 2}
variables:
  danger: bool
  hp: {type: float, from: Health.hp}
states:
  idle: {}
  work:
    type: sequence
    history: shallow
    enter: [begin(), danger = false, after(pace)]
    transitions: {to: idle, when: succeeded()}
    states:
      # The way there.
      walk:
        update: move(pace)
        transitions:
          - {to: /work/chop, event: order, when: hp > 1}
          - {to: idle, when: danger}
          - {to: chop, when: true}
      chop: {}
layout:
  /work: [1, 1]
  /work/walk: [5, 5]
`;
  const files = editedIn({ "worker.yaml": host }, "worker.yaml", (m) =>
    extract(m, "/work", "parts/work.yaml"),
  );
  expect(parse(files["parts/work.yaml"] ?? "")).toEqual({
    type: "sequence",
    events: ["order"],
    constants: { base: 2, pace: "base * 2" },
    variables: { hp: { type: "float", from: "Health.hp" } },
    enter: ["begin()"],
    states: {
      walk: { update: "move(pace)", transitions: [{ to: "chop", event: "order", when: "hp > 1" }] },
      chop: {},
    },
    layout: { "/walk": [5, 5] },
  });
  expect(files["parts/work.yaml"]).toContain("states:\n  # The way there.\n  walk:\n");
  expect(parse(files["worker.yaml"] ?? "")).toMatchObject({
    states: {
      work: {
        use: "parts/work.yaml",
        history: "shallow",
        constants: { base: "base", pace: "pace" },
        enter: ["danger = false", "after(pace)"],
      },
    },
  });
  const [before, after] = [
    open({ "worker.yaml": host }, "worker.yaml"),
    open(files, "worker.yaml"),
  ];
  expect(arrowsOf(after)).toEqual(arrowsOf(before));
  expect(after.positions).toEqual(before.positions);
});

test("a search lists where a name is declared, and then where it is used", () => {
  const hits = Object.keys(FILES).flatMap((file) => hitsIn(open(FILES, file)));
  const found = (query: string) =>
    search(hits, query).map((group) =>
      group.map(({ kind, file, state }) => `${kind} ${file} ${state}`),
    );
  expect(found("HIT")).toEqual([
    ["event soldier.yaml /", "event soldier.yaml /fight/swing", "event archer.yaml /fight"],
  ]);
  expect(found("there")).toEqual([
    ["state parts/walk.yaml /there", "state parts/walk.yaml /stride", "state soldier.yaml /march"],
  ]);
  expect(found("mov")).toEqual([["call parts/walk.yaml /stride"]]);
});

test("a variant can give a state another part, and move an inherited state", () => {
  const files = {
    ...FILES,
    "fly.yaml": "states: {soar: {}}",
    "v.yaml": "extends: soldier.yaml\nstates: {march: {use: fly.yaml}, fight: {before: march}}",
  };
  expect([...open(files, "v.yaml").states.keys()].slice(1)).toEqual([
    "/fight",
    "/fight/swing",
    "/fight/parry",
    "/march",
    "/march/soar",
  ]);
});
