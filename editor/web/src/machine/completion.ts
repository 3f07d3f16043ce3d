import { nodeAt } from "../yaml/tree";
import {
  eventsOf,
  type FileState,
  homeOf,
  type Machine,
  referenceTo,
  visibleVariables,
} from "./machine";
import { keysOf } from "./values";
import { scan, snippetsOf } from "./words";

/** What a field holds, which decides what is offered in it. */
export type Slot = "condition" | "value" | "action" | "step" | "event" | "state" | "label";

export interface Offer {
  /** What is inserted; a call has empty brackets. */
  text: string;
  hint: string;
}

/** The hint of a call of the game's own code, whose arguments are not known. */
export const GAMES = "the game's";

function calls(signatures: string): Offer[] {
  return signatures.split(/(?<=\)) /).map((signature) => ({
    text: signature.replace(/\(.*/, "()"),
    hint: /\((.*)\)/.exec(signature)?.[1] ?? "",
  }));
}

export const TESTS = calls(
  "after(seconds) updates(count) physicsUpdates(count) finished() exited() animationFinished() in(state) since(state) payload()",
);
const ARITHMETIC = calls("min(a, b) max(a, b) abs(x) int(x)");
const RANDOM = calls("random(min, max)");
const WAITS = calls("wait(seconds) waitUntil(condition)");
const ACTIONS = calls(
  "trigger(name) send(event, payload, delay) raise(event, payload) cancel(event) consume() goTo(state, label) push(state, label) " +
    "pushQueued(state, label) pop(state) end(state) exitState(state) finish(state) stop() restart() label(name) " +
    "setEntry(state) setExit(state) setOnlyExit(state) setNormal(state)",
);
const BUILT_IN = new Set(
  [TESTS, ARITHMETIC, RANDOM, WAITS, ACTIONS].flat().map((offer) => offer.text),
);

/** The game's code that the machine calls already: as whole actions, or within expressions. */
export function gameCalls(machine: Machine, asActions: boolean): Offer[] {
  const conditions = new Set(
    [...machine.transitions.values()].map(({ node }) => nodeAt(node, ["when"])),
  );
  const names = [...machine.states.values()].flatMap(snippetsOf).flatMap(({ node }) =>
    scan(node.text ?? "")
      .words.filter(
        (word) =>
          word.meaning === "call" && (word.start === 0 && !conditions.has(node)) === asActions,
      )
      .map((word) => `${word.text}()`),
  );
  return [...new Set(names)]
    .filter((text) => !BUILT_IN.has(text))
    .map((text) => ({ text, hint: GAMES }));
}

export interface Completion {
  /** Where the word being typed starts. */
  start: number;
  offers: Offer[];
}

/** Offers ways to go on from the text before the caret. */
export function complete(
  machine: Machine,
  state: FileState,
  any: boolean,
  slot: Slot,
  before: string,
): Completion {
  const named = (names: string[], hint: string) => names.map((text) => ({ text, hint }));
  const meaning =
    slot === "event" || slot === "state" || slot === "label" ? slot : scan(before).expected;
  const typed =
    (meaning === "state" ? /[\p{L}\p{N}_/-]*$/u : /[\p{L}\p{N}_]*$/u).exec(before)?.[0] ?? "";
  const start = before.length - typed.length;
  const variables = visibleVariables(state).map(({ name, type }) => ({ text: name, hint: type }));
  const acts = slot === "action" || slot === "step";

  let all: Offer[];
  if (meaning === "event") all = named(eventsOf(machine), "event");
  else if (meaning === "label")
    all = named(keysOf(nodeAt(state.source.value, ["labels"])), "label");
  else if (meaning === "variable") all = variables.filter((offer) => offer.hint === "trigger");
  else if (meaning === "state") {
    const states =
      slot === "state" ? homeOf(state, any).children : [...machine.states.values()].slice(1);
    all = named(
      states.map((target) => referenceTo(machine, target, homeOf(state, any))),
      "state",
    );
  } else if (acts && start === 0)
    all = [
      ...variables,
      ...gameCalls(machine, true),
      ...(slot === "step" ? WAITS : []),
      ...ACTIONS,
    ];
  else
    all = [
      ...variables,
      ...gameCalls(machine, false),
      ...TESTS,
      ...ARITHMETIC,
      ...(acts ? RANDOM : []),
      ...named(["and", "or", "not", "true", "false", "none"], ""),
    ];

  const offers = all.filter(({ text }) => text.toLowerCase().startsWith(typed.toLowerCase()));
  return { start, offers: offers.some(({ text }) => text === typed) ? [] : offers };
}
