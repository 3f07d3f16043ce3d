import { textAt } from "../yaml/tree";
import { ACTIONS, ARITHMETIC, isBuiltIn, type Offer, RANDOM, TESTS, WAITS } from "./builtIns";
import { itemsOf, namesOf } from "./layers";
import { eventsOf, type FileState, type Machine, outlookOf, referenceTo, resolve } from "./machine";
import { allMentions } from "./mentions";
import { visibleFrom } from "./names";
import { scan } from "./words";

/** What a field holds, which decides what is offered in it. */
export type Slot =
  "condition" | "value" | "action" | "step" | "event" | "state" | "label" | GameSlot;
type GameSlot = "task" | "behavior" | "component" | "field" | "tag";

/** A name of the game's, from its vocabulary file. */
export interface GameWord {
  name: string;
  kind: "action" | "function" | Exclude<GameSlot, "tag">;
  /** Each has the values of its enum, if it is of one. */
  parameters: { type: string; values: string[] }[];
  comment: string;
}

/** Where something is typed, and the game's names. */
export interface Scope {
  machine: Machine;
  state: FileState;
  /** Whether in the state's `any` list. */
  any: boolean;
  vocabulary: readonly GameWord[];
}

export interface Completion {
  /** Where the word being typed starts. */
  start: number;
  offers: Offer[];
}

const named = (names: Iterable<string>, hint: string) =>
  [...new Set(names)].map((text) => ({ text, hint }));

/** The names of a kind that the machine has already. */
function namesInUse(machine: Machine, kind: GameWord["kind"] | "tag"): string[] {
  const states = [...machine.states.values()];
  if (kind === "tag" || kind === "component")
    return states
      .flatMap(({ layers }) => itemsOf(layers, `${kind}s`))
      .map(({ node }) => textAt(node));
  if (kind === "field") return [];
  return allMentions(machine).flatMap(({ role, words }) =>
    words
      .filter(({ meaning, start, text }) => {
        const used = start === 0 && role !== "expression" ? role : "function";
        return meaning === "call" && used === kind && !isBuiltIn(text);
      })
      .map(({ text }) => text),
  );
}

/** The game's names of a kind: those of its vocabulary, and those that the machine has already. */
export function gameOffers(
  { machine, vocabulary }: Scope,
  kind: GameWord["kind"] | "tag",
): Offer[] {
  const isCall = kind === "action" || kind === "function" || kind === "task";
  const words = vocabulary.filter((word) => word.kind === kind);
  const known = words.map(({ name, parameters, comment }) => ({
    text: isCall || parameters.length > 0 ? `${name}()` : name,
    hint: parameters.map(({ type }) => type).join(", ") || "the game's",
    takesArguments: parameters.length > 0,
    comment,
  }));
  const others = namesInUse(machine, kind).filter(
    (name) => name && !words.some((word) => word.name === name),
  );
  return [
    ...known,
    ...named(
      others.map((name) => (isCall ? `${name}()` : name)),
      kind === "tag" ? kind : "the game's",
    ),
  ];
}

function offersFor(scope: Scope, slot: Slot, before: string, atStart: boolean): Offer[] {
  const { machine, state, any, vocabulary } = scope;
  const { open, quoted } = scan(before);
  const meaning = slot === "event" || slot === "state" || slot === "label" ? slot : open?.meaning;
  const outlook = outlookOf(state, any);
  const variables = visibleFrom(state).map(({ name, type }) => ({ text: name, hint: type }));
  const acts = slot === "action" || slot === "step";
  const parameter = vocabulary.find(({ name }) => name === open?.call)?.parameters[
    open?.position ?? 0
  ];

  if (parameter && parameter.values.length > 0) return named(parameter.values, parameter.type);
  if (quoted) return [];
  if (meaning === "event") return named(eventsOf(machine), "event");
  if (meaning === "variable") return variables.filter((offer) => offer.hint === "trigger");
  if (meaning === "label") {
    const owner = open?.of === undefined ? state : resolve(machine, open.of, outlook);
    return named(namesOf(owner?.layers ?? [], "labels").keys(), "label");
  }
  if (meaning === "state") {
    const states = slot === "state" ? outlook.home.children : [...machine.states.values()].slice(1);
    return named(
      states.map((target) => referenceTo(machine, target, outlook)),
      "state",
    );
  }
  if (slot === "component" || slot === "field" || slot === "tag") return gameOffers(scope, slot);
  if (atStart && (slot === "task" || slot === "behavior")) return gameOffers(scope, slot);
  if (atStart && acts)
    return [
      ...variables,
      ...gameOffers(scope, "action"),
      ...(slot === "step" ? WAITS : []),
      ...ACTIONS,
    ];
  return [
    ...variables,
    ...gameOffers(scope, "function"),
    ...TESTS,
    ...ARITHMETIC,
    ...(acts ? RANDOM : []),
    ...named(["and", "or", "not", "true", "false", "none"], ""),
  ];
}

/** Offers ways to go on from the text before the caret. */
export function complete(scope: Scope, slot: Slot, before: string): Completion {
  const isPath = slot === "state" || slot === "field" || scan(before).open?.meaning === "state";
  const typed = (isPath ? /[\p{L}\p{N}_/.-]*$/u : /[\p{L}\p{N}_]*$/u).exec(before)?.[0] ?? "";
  const start = before.length - typed.length;
  const offers = offersFor(scope, slot, before, start === 0).filter(({ text }) =>
    text.toLowerCase().startsWith(typed.toLowerCase()),
  );
  return { start, offers: offers.some(({ text }) => text === typed) ? [] : offers };
}
