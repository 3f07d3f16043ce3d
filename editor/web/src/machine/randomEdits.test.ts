import { expect, test } from "vitest";
import { parse } from "yaml";
import { childPath, isInside, parentPath } from "../chart/model";
import { History } from "../editor/project/history";
import { ORIGIN, read } from "../testing/folder";
import { Seeded, seeds } from "../testing/seeded";
import { copyStates, pasteStates, readCopy } from "./clipboard";
import { deleteAll, edited, stateAt } from "./edits";
import type { Machine } from "./machine";
import { nest } from "./nesting";
import { renameDeclaration, renameState } from "./renaming";

const NAMES = ["a", "b", "c", "d"];

/** A machine whose names repeat at every level, and which shares subtrees, lists and actions. */
function randomMachine(random: Seeded): string {
  const anchors = { states: [] as string[], transitions: [] as string[], update: [] as string[] };
  let serial = 0;
  const shared = (kind: keyof typeof anchors, make: () => string) => {
    if (anchors[kind].length > 0 && random.chance(3)) return `*${random.pick(anchors[kind])}`;
    const [anchor, text] = [`x${serial++}`, make()];
    anchors[kind].push(anchor);
    return `&${anchor} ${text}`;
  };
  const children = (depth: number): string =>
    `{${NAMES.slice(0, 2 + random.below(2))
      .map((name) => `${name}: ${state(depth)}`)
      .join(", ")}}`;
  const state = (depth: number) => {
    const keys = [
      `transitions: ${shared("transitions", () => `[{to: ${random.pick(["a", "b", "/a", "/b"])}, when: t${serial}()}]`)}`,
    ];
    if (depth === 0) keys.push("variables: {v: int}");
    keys.push(`update: ${shared("update", () => "v = v + 1")}`);
    if (depth < 2 && random.chance())
      keys.push(`states: ${shared("states", () => children(depth + 1))}`);
    return `{${keys.join(", ")}}`;
  };
  return `states:\n${["a", "b", "c"].map((name) => `  ${name}: ${state(0)} # ${name}\n`).join("")}`;
}

interface Plain {
  states?: Record<string, Plain>;
  variables?: Record<string, string>;
  update?: string;
  transitions?: { to: string }[];
}

/** For each state, its targets and its action, by the manual's rules and from YAML's own reading. */
function meaning(text: string): Map<string, { targets: string[]; counts: boolean }> {
  const all = new Map<string, Plain & { visible: string[] }>();
  const walk = (path: string, state: Plain, outer: string[]) => {
    const visible = [...outer, ...Object.keys(state.variables ?? {})];
    all.set(path, { ...state, visible });
    for (const [name, child] of Object.entries(state.states ?? {}))
      walk(childPath(path, name), child, visible);
  };
  walk("/", parse(text, { maxAliasCount: -1 }) as Plain, []);
  const target = (from: string, to: string) => {
    const near = to.startsWith("/") ? to : childPath(parentPath(from), to);
    const endings = [...all.keys()].filter((path) => path.endsWith(`/${to}`));
    return all.has(near) ? near : endings.length === 1 ? (endings[0] ?? "") : `nothing for ${to}`;
  };
  return new Map(
    [...all].map(([path, { transitions = [], update = "", visible }]) => [
      path,
      {
        targets: transitions.map(({ to }) => target(path, to)),
        counts: visible.some((name) => update === `${name} = ${name} + 1`),
      },
    ]),
  );
}

interface Edit {
  change: (machine: Machine) => unknown;
  /** What becomes of the last name in the path of the edited state, and of its other uses. */
  becomes?: (name: string) => string | undefined;
}

function randomEdit(random: Seeded, text: string, path: string): Edit {
  const fresh = `n${random.below(1000)}`;
  const siblings = stateAt(read(text), parentPath(path)).children.map(({ name }) => name);
  const name = random.pick([fresh, ...NAMES.filter((each) => !siblings.includes(each))]);
  const owner = `/${path.split("/")[1]}`;
  const [variable] = Object.keys(
    (parse(text, { maxAliasCount: -1 }) as Plain).states?.[owner.slice(1)]?.variables ?? {},
  );
  const group = ["group", ...seeds(9).map((number) => `group${number + 2}`)].find(
    (each) => !siblings.includes(each),
  );
  const copy = () => copyStates(new Map([["m.yaml", text]]), "m.yaml", [path], new Map());
  return random.pick<Edit>([
    { change: (m) => renameState(m, stateAt(m, path), name), becomes: () => name },
    {
      change: (m) => nest(m, stateAt(m, parentPath(path)), [path], ORIGIN),
      becomes: (old) => `${group}/${old}`,
    },
    {
      change: (m) => siblings.length > 1 && deleteAll(m, [path]),
      becomes: (old) => (siblings.length > 1 ? undefined : old),
    },
    {
      change: (m) =>
        pasteStates(m, stateAt(m, parentPath(path)), readCopy(m.sources, copy()), ORIGIN),
    },
    { change: (m) => variable && renameDeclaration(m, stateAt(m, owner), variable, fresh) },
  ]);
}

test("after random edits all else means what it meant, and undo gives back the same bytes", () => {
  for (const seed of seeds(120)) {
    const random = new Seeded(seed);
    const original = randomMachine(random);
    const history = new History(new Map([["m.yaml", original]]));
    for (let step = 0; step < 5; step++) {
      const text = history.texts.get("m.yaml") ?? "";
      const { states } = read(text);
      const { path, declared } = random.pick([...states.values()].slice(1));
      const uses = [...states.values()].filter((state) => state.declared.entry === declared.entry);
      const { change, becomes = (name) => name } = randomEdit(random, text, path);
      history.change((texts) => edited(texts, "m.yaml", change));

      const follow = (old: string) => {
        const use = uses.find((each) => each.path === old || isInside(old, each.path));
        const name = use && becomes(use.name);
        return use
          ? name && childPath(parentPath(use.path), name) + old.slice(use.path.length)
          : old;
      };
      const result = history.texts.get("m.yaml") ?? "";
      const now = meaning(result);
      for (const [old, { targets, counts }] of meaning(text)) {
        const moved = follow(old);
        // A reference that meant nothing may come to mean anything.
        if (!moved || targets.some((target) => target.startsWith("nothing"))) continue;
        expect(
          now.get(moved),
          `seed ${seed}, ${old} after an edit of ${path}\n${text}\n${result}`,
        ).toEqual({
          targets: targets.flatMap((target) => follow(target) ?? []),
          counts,
        });
      }
    }
    while (history.canUndo("m.yaml")) history.undo("m.yaml");
    expect(history.texts.get("m.yaml")).toBe(original);
  }
});
