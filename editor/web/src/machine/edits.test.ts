import { expect, test } from "vitest";
import { afterEdit as edited, arrowsOf, ORIGIN, read } from "../testing/folder";
import { copyStates, pasteStates, readCopy } from "./clipboard";
import { addState, addTransition, deleteAll, stateAt } from "./edits";
import { nest } from "./nesting";
import {
  removeDeclaration,
  renameDeclaration,
  renameEvent,
  renameLabel,
  renameState,
} from "./renaming";
import { setDetail, setOptional, setType } from "./values";

const GUARD = `events: [noise, hit]
variables:
  ammo: int # shots
  chase: bool
initial: combat
states:
  calm:
    blocks: combat
    handle:
      noise: [send(noise), say('noise ammo')]
    transitions:
      - {to: chase, event: noise, when: chase and not in(combat/chase), label: fast}
  # The fight.
  combat:
    states:
      chase:
        enter: ammo = ammo - 1
        labels:
          fast: label(fast)
        transitions:
          - {to: shoot, when: ammo > ammo()}
          - {to: /calm, when: since(chase) > 1}
      shoot:
        exit: goTo(chase, fast)
layout:
  /calm: [0, 0]
  /combat/chase: [10, 20]
  /calm in /combat: [5, 5]
`;
const arrows = (text: string) => arrowsOf(read(text));
const copied = (text: string, ...paths: string[]) =>
  copyStates(new Map([["m.yaml", text]]), "m.yaml", paths, new Map());

test("renaming a state updates every use, and not a variable of that name", () => {
  const expected = GUARD.replaceAll("chase", "hunt")
    .replace("hunt: bool", "chase: bool")
    .replace("when: hunt", "when: chase")
    .replace("in(combat/hunt)", "in(hunt)");
  expect(edited(GUARD, (m) => renameState(m, stateAt(m, "/combat/chase"), "hunt"))).toBe(expected);
  expect(edited(GUARD, (m) => renameState(m, stateAt(m, "/calm"), "at-ease"))).toBe(
    GUARD.replaceAll("calm", "at-ease"),
  );
  expect(edited(GUARD, (m) => renameState(m, stateAt(m, "/combat"), "war"))).toBe(
    GUARD.replace("in(combat/chase)", "in(chase)").replaceAll("combat", "war"),
  );
});

test("a new name that makes a reference mean another state lengthens that reference", () => {
  expect(arrows(edited(GUARD, (m) => renameState(m, stateAt(m, "/calm"), "chase")))[0]).toBe(
    "/chase /combat/chase",
  );
});

test("renaming a variable leaves calls, text and states alone", () => {
  expect(edited(GUARD, (m) => renameDeclaration(m, m.root, "ammo", "shots"))).toBe(
    GUARD.replace(/ammo(?![('])/g, "shots"),
  );
  expect(edited(GUARD, (m) => renameDeclaration(m, m.root, "chase", "eager"))).toBe(
    GUARD.replace("chase: bool", "eager: bool").replace("when: chase", "when: eager"),
  );
});

test("renaming an event or a label updates every use", () => {
  expect(edited(GUARD, (m) => renameEvent(m, "noise", "sound"))).toBe(
    GUARD.replace(/noise(?! ammo)/g, "sound"),
  );
  expect(edited(GUARD, (m) => renameLabel(m, stateAt(m, "/combat/chase"), "fast", "run"))).toBe(
    GUARD.replaceAll("fast", "run"),
  );
});

test.each(["combat", "two words", "a/b", ""])("a state cannot be named %j", (name) => {
  expect(() => edited(GUARD, (m) => renameState(m, stateAt(m, "/calm"), name))).toThrow(/name/);
});

test("renaming inside a shared subtree reaches the references into each use", () => {
  const text =
    "states:\n  left: &gun\n    states: {idle: {}}\n  right: *gun\nany:\n  - {to: right/idle, when: in(/left/idle)}\n";
  expect(edited(text, (m) => renameState(m, stateAt(m, "/left/idle"), "ready"))).toBe(
    text.replaceAll("idle", "ready"),
  );
});

test("deleting a state takes the transitions to it, and its position", () => {
  const text = edited(GUARD, (m) => deleteAll(m, ["/combat"]));
  expect(text).toBe(
    `${GUARD.split("initial")[0]}states:\n  calm:\n    handle:\n      noise: [send(noise), say('noise ammo')]\nlayout:\n  /calm: [0, 0]\n`,
  );
});

test("nesting keeps crossing transitions, comments and the entry state", () => {
  const text = edited(GUARD, (m) => nest(m, m.root, ["/combat"], ORIGIN));
  expect(arrows(text)).toEqual([
    "/calm /group/combat/chase",
    "/group/combat/chase /group/combat/shoot",
    "/group/combat/chase /calm",
  ]);
  expect(text).toContain(
    "  group:\n    states:\n      # The fight.\n      combat:\n        states:\n",
  );
  expect(text).toContain("initial: group");
  expect(text).toContain("blocks: group");
  const both = read(edited(GUARD, (m) => nest(m, m.root, ["/calm", "/combat"], ORIGIN)));
  expect(
    [...both.states.values()].filter((state) => state.entry).map((state) => state.path),
  ).toEqual(["/group", "/group/combat", "/group/combat/chase"]);
});

test("pasting mends clashing names and drops half-selected transitions", () => {
  const copy = copied(GUARD, "/combat/chase", "/combat/shoot");
  const text = edited(GUARD, (m) =>
    pasteStates(m, stateAt(m, "/combat"), readCopy(m.sources, copy), { x: 100, y: 0 }),
  );
  expect(arrows(text)).toEqual([...arrows(GUARD), "/combat/chase2 /combat/shoot2"]);
  expect(text).toContain("goTo(chase2, fast)");
  expect(text).toContain("/combat/chase2: [110, 20]");
});

test("pasting into another FSM leaves old references as they were meant", () => {
  const copy = copied(GUARD, "/combat/chase");
  expect(
    arrows(edited(GUARD, (m) => pasteStates(m, m.root, readCopy(m.sources, copy), ORIGIN))),
  ).toEqual(arrows(GUARD));
  expect(() => readCopy(read("").sources, "hello")).toThrow("no states");
});

test("new parts are written as people write them", () => {
  let text = edited("states:\n  idle: {}\n", (m) => addState(m, m.root, { x: 200, y: 0 }));
  text = edited(text, (m) => addTransition(m, stateAt(m, "/idle"), false, stateAt(m, "/state")));
  text = edited(text, (m) => setOptional(m.tree.root, ["variables", "speed"], "float"));
  text = edited(text, (m) =>
    setDetail(m.tree.root, ["variables", "speed"], "type", "default", "2"),
  );
  expect(text).toBe(
    "variables:\n  speed: {type: float, default: 2}\nstates:\n  idle:\n    transitions:\n      - {to: state}\n  state: {}\n\nlayout:\n  /state: [200, 0]\n",
  );
});

const GUNS = `states:
  guns:
    type: parallel
    states:
      left: &gun
        states:
          idle:
            transitions: {to: firing, when: a()}
          firing:
            transitions: {to: idle, when: b()}
      right: *gun
`;

test("nesting inside a shared subtree leaves each use with its own targets", () => {
  const text = edited(GUNS, (m) =>
    nest(m, stateAt(m, "/guns/left"), ["/guns/left/firing"], ORIGIN),
  );
  expect(arrows(text)).toEqual(
    ["left", "right"].flatMap((gun) => [
      `/guns/${gun}/idle /guns/${gun}/group/firing`,
      `/guns/${gun}/group/firing /guns/${gun}/idle`,
    ]),
  );
});

test("a shared list changes only where the renamed or deleted name is meant", () => {
  const text = `states:
  one:
    variables: {n: int}
    states:
      wait: {update: &count n = n + 1, transitions: &leave [{to: move, when: true}]}
      move: {}
  two:
    variables: {n: int}
    states:
      wait: {update: *count, transitions: *leave}
      move: {}
`;
  for (const [mine, other] of [
    ["one", "two"],
    ["two", "one"],
  ]) {
    const untouched = `/${other}/wait /${other}/move`;
    const renamed = edited(text, (m) => renameState(m, stateAt(m, `/${mine}/move`), "run"));
    expect(arrows(renamed).sort()).toEqual([`/${mine}/wait /${mine}/run`, untouched].sort());
    expect(arrows(edited(text, (m) => deleteAll(m, [`/${mine}/move`])))).toEqual([untouched]);
    const counted = read(
      edited(text, (m) => renameDeclaration(m, stateAt(m, `/${mine}`), "n", "k")),
    );
    expect([mine, other].map((name) => stateAt(counted, `/${name}/wait`).code)).toEqual([
      "k = k + 1",
      "n = n + 1",
    ]);
  }
});

test.each([
  ["select: random\nstates: {a: {weight: 1}, b: {weight: 5}, c: {weight: 10}}", "weights"],
  ["states: {a: {blocks: c}, b: {}, c: {}}", "a blocks"],
  ["states: {a: {}, b: {}, c: {blocks: a}}", "c blocks"],
  ["states: {c: {}, a: {type: exit}, b: {}}", "exit state"],
  ["states: {a: {transitions: {pop: true, when: true}}, b: {}, c: {}}", "pops"],
  ["states: {a: {}, b: {}, c: {transitions: {push: b, when: true}}}", "pushed"],
  ["states: {a: {}, b: {}, c: {enter: setEntry(b)}}", "setEntry(b)"],
  ["any: {to: c, when: after(1)}\nstates: {a: {}, b: {}, c: {}}", "current child"],
  ["type: sequence\nstates: {a: {}, b: {}, c: {}}", "follow each other"],
])("nesting a and b in %j is refused with the reason", (text, reason) => {
  expect(() => edited(text, (m) => nest(m, m.root, ["/a", "/b"], ORIGIN))).toThrow(reason);
});

test("a state that blocks all that is nested blocks the new state once", () => {
  const text = edited("states: {a: {blocks: b}, b: {}, c: {blocks: [a, b]}}", (m) =>
    nest(m, m.root, ["/a", "/b"], ORIGIN),
  );
  expect(text).toContain("{a: {blocks: b}, b: {}}}, c: {blocks: [group]}");
});

test("an argument stays text or stays a variable, whatever is renamed, pasted or removed", () => {
  const text = "variables: {v: int}\nstates:\n  a:\n    enter: [playSound(jump), count(v)]\n";
  expect(edited(text, (m) => renameDeclaration(m, m.root, "v", "jump"))).toContain(
    "[playSound('jump'), count(jump)]",
  );
  expect(() => edited(text, (m) => removeDeclaration(m, m.root, "variables", "v"))).toThrow(
    "count(v) would become text",
  );
  const pasted = edited(text, (m) =>
    pasteStates(m, m.root, readCopy(m.sources, "states: {b: {enter: say(v)}}"), ORIGIN),
  );
  expect(pasted).toContain("say('v')");
});

test("a new type drops only what it cannot have", () => {
  const text = "variables:\n  v: {type: float, default: 2, transient: true}\n";
  expect(edited(text, (m) => setType(m.tree.root, ["variables", "v"], "int"))).toBe(
    text.replace("float", "int"),
  );
  expect(edited(text, (m) => setType(m.tree.root, ["variables", "v"], "bool"))).toContain(
    "{type: bool, transient: true}",
  );
});

test("renaming reaches the keys of jobs, constants and conditional actions", () => {
  const text = `events: [go, halt]
constants: {far: 2, further: far * 2}
variables: {d: {type: float, default: far}}
states:
  a:
    defer: [go]
    task: seek(far)
    succeedWhen: d > far
    enter:
      - if: d > far
        then: [send(go), {if: in(b), then: d = far}]
    transitions: {to: b, event: [halt, go], when: reached(b)}
  b: {}
`;
  expect(edited(text, (m) => renameDeclaration(m, m.root, "far", "range"))).toBe(
    text.replace(/\bfar\b/g, "range"),
  );
  expect(edited(text, (m) => renameEvent(m, "go", "run"))).toBe(text.replace(/\bgo\b/g, "run"));
  expect(edited(text, (m) => renameState(m, stateAt(m, "/b"), "z"))).toBe(
    text.replace(/\bb\b/g, "z"),
  );
});

test("YAML that is pasted into JSON becomes JSON", () => {
  const copy =
    "states:\n  b: # why\n    enter: [go(), 'x = 1']\n    transitions: {to: b, when: true}\n  c:\n";
  const text = edited('{"states": {"a": {}}}', (m) =>
    pasteStates(m, m.root, readCopy(m.sources, copy), ORIGIN),
  );
  expect(JSON.parse(text)).toEqual({
    states: {
      a: {},
      b: { enter: ["go()", "x = 1"], transitions: { to: "b", when: true } },
      c: null,
    },
  });
});

test("a state can take the name of a stale line of the layout", () => {
  const text = "states: {a: {}}\nlayout:\n  /old: [1, 1]\n  /a: [2, 2]\n";
  expect(edited(text, (m) => renameState(m, stateAt(m, "/a"), "old"))).toBe(
    "states: {old: {}}\nlayout:\n  /old: [2, 2]\n",
  );
});

test("mixed line endings stay, and an edit of nothing changes nothing", () => {
  const text = "states:\r\n  a: {}\n  b: {}\r\n  c:\n    transitions: {to: a, when: true}\n";
  expect(edited(text, (m) => deleteAll(m, []))).toBe(text);
  expect(edited(text, (m) => renameState(m, stateAt(m, "/a"), "z"))).toBe(
    text.replace(/\ba\b/g, "z"),
  );
});
