import { expect, test } from "vitest";
import { History } from "../editor/history";
import { readTree } from "../yaml/read";
import { writeTree } from "../yaml/write";
import { copyStates, pasteStates, readCopy } from "./clipboard";
import { addState, addTransition, deleteAll, nest, stateAt } from "./edits";
import { type Machine, readMachine } from "./machine";
import { renameEvent, renameLabel, renameState, renameVariable } from "./renaming";
import { setDetail, setOptional } from "./values";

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
const ORIGIN = { x: 0, y: 0 };
const read = (text: string) => readMachine(readTree(text));

function edited(text: string, change: (machine: Machine) => unknown): string {
  const machine = read(text);
  change(machine);
  return writeTree(machine.tree);
}

const arrows = (text: string) =>
  [...read(text).transitions.values()].map(({ state, target }) => `${state.path} ${target}`);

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
  expect(edited(GUARD, (m) => renameVariable(m, m.root, "ammo", "shots"))).toBe(
    GUARD.replace(/ammo(?![('])/g, "shots"),
  );
  expect(edited(GUARD, (m) => renameVariable(m, m.root, "chase", "eager"))).toBe(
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
  const copy = copyStates(GUARD, ["/combat/chase", "/combat/shoot"], new Map());
  const text = edited(GUARD, (m) =>
    pasteStates(m, stateAt(m, "/combat"), readCopy(copy), { x: 100, y: 0 }),
  );
  expect(arrows(text)).toEqual([...arrows(GUARD), "/combat/chase2 /combat/shoot2"]);
  expect(text).toContain("goTo(chase2, fast)");
  expect(text).toContain("/combat/chase2: [110, 20]");
});

test("pasting into another FSM leaves old references as they were meant", () => {
  const copy = copyStates(GUARD, ["/combat/chase"], new Map());
  expect(arrows(edited(GUARD, (m) => pasteStates(m, m.root, readCopy(copy), ORIGIN)))).toEqual(
    arrows(GUARD),
  );
  expect(() => readCopy("hello")).toThrow("no states");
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

test("typing in one field is one step, and a value that is cleared on the way keeps its comment", () => {
  const history = new History("name: a # who\n");
  for (const name of ["", "b", "bc"])
    history.change((text) => edited(text, (m) => setOptional(m.tree.root, ["name"], name)), "name");
  expect(history.text).toBe("name: bc # who\n");
  history.undo();
  expect([history.text, history.canUndo]).toEqual(["name: a # who\n", false]);
  history.redo();
  expect(history.text).toBe("name: bc # who\n");
});
