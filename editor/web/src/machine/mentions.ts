import { entriesOf, itemsAt, type Keys, nodeAt, textAt } from "../yaml/tree";
import type { Layer } from "./layers";
import { codeLists, type FileState, listKey, type Machine, outlookOf, resolve } from "./machine";
import { type Declaration, visibleFrom } from "./names";
import { isName, type Meaning, scan, type Word } from "./words";

/** A text in a state that names something: an expression, an action, or a name alone. */
export interface Mention {
  state: FileState;
  layer: Layer;
  /** From the state. */
  keys: Keys;
  text: string;
  words: Word[];
  role: "name" | "key" | "expression" | "action" | "task" | "behavior";
  /** Whether its state references start among the children and not the siblings. */
  any: boolean;
  /** The keys of what cannot stay when the state that it names goes. */
  dependent?: Keys;
}

/** All texts in one layer of a state that name something. */
export function mentionsIn(state: FileState, layer: Layer): Mention[] {
  const top = layer.entry.value;
  const found: Mention[] = [];
  const whole = (meaning: Meaning, text: string) => ({ meaning, text, start: 0, end: text.length });

  function name(meaning: Meaning, keys: Keys, more: Partial<Mention> = {}, of?: string) {
    const text = textAt(top, ...keys);
    const words = [{ ...whole(meaning, text), of }];
    if (text) found.push({ state, layer, keys, text, words, role: "name", any: false, ...more });
  }
  function code(role: Mention["role"], keys: Keys, any = false) {
    const text = textAt(top, ...keys);
    const { words } = scan(text);
    if (role === "behavior" && words[0]) words[0].meaning = "call";
    // A constant is written like an argument.
    if (keys[0] === "constants" && words[0] && isName(text, "variable")) words[0].loose = true;
    if (text) found.push({ state, layer, keys, text, words, role, any });
  }
  function actions(list: Keys, any = false) {
    for (const { node, keys } of itemsAt(top, list)) {
      code(list[0] === "behavior" ? "behavior" : "action", keys, any);
      if (node.kind !== "map") continue;
      code("expression", [...keys, "if"], any);
      for (const branch of ["then", "else"]) actions([...keys, branch], any);
    }
  }

  name("state", ["initial"], { any: true, dependent: ["initial"] });
  name("state", ["before"], { dependent: ["before"] });
  for (const { keys } of itemsAt(top, ["blocks"])) name("state", keys, { dependent: keys });
  for (const { keys } of itemsAt(top, ["defer"])) name("event", keys);
  for (const { key } of entriesOf(nodeAt(top, ["constants"])))
    code("expression", ["constants", key]);
  for (const { key, value } of entriesOf(nodeAt(top, ["variables"]))) {
    const isText = textAt(value, "type") === "string";
    for (const detail of isText ? [] : ["default", "hold"])
      code("expression", ["variables", key, detail]);
  }
  for (const { key: text } of entriesOf(nodeAt(top, ["handle"])))
    found.push({
      state,
      layer,
      keys: ["handle", text],
      text,
      words: [whole("event", text)],
      role: "key",
      any: false,
    });
  for (const key of ["weight", "leaveWhen", "succeedWhen", "failWhen"]) code("expression", [key]);
  code("task", ["task"]);
  for (const list of codeLists(top)) actions(list);
  for (const any of [false, true]) {
    for (const { node, keys } of itemsAt(top, [listKey(any)])) {
      for (const kind of ["to", "push"]) name("state", [...keys, kind], { any, dependent: keys });
      for (const item of itemsAt(top, [...keys, "event"])) name("event", item.keys);
      name("label", [...keys, "label"], { any }, textAt(node, "to") || textAt(node, "push"));
      for (const key of ["when", "every"]) code("expression", [...keys, key], any);
      actions([...keys, "do"], any);
    }
  }
  return found;
}

/** The mentions in the machine's own file. */
export function ownMentions({ states }: Machine): Mention[] {
  return [...states.values()].flatMap((state) => (state.own ? mentionsIn(state, state.own) : []));
}

export function allMentions({ states }: Machine): Mention[] {
  return [...states.values()].flatMap((state) =>
    state.layers.flatMap((layer) => mentionsIn(state, layer)),
  );
}

/** The state that a reference in a mention means. */
export function stateMeant(machine: Machine, { state, any, layer }: Mention, reference: string) {
  return resolve(machine, reference, outlookOf(state, any, layer));
}

/** The variable or constant that a name in a mention means. */
export function declarationMeant(
  { state, keys, layer }: Mention,
  name: string,
): Declaration | undefined {
  return visibleFrom(state).find(({ owner, name: declared, said: [first] }) => {
    if (declared !== name) return false;
    if (owner !== state || keys[0] !== "constants") return true;
    // A constant does not see itself, and a value that a host gives does not see the part's.
    return name !== keys[1] && first?.layer.mount === layer.mount;
  });
}
