/** Something that can be typed, with a few words about it. */
export interface Offer {
  /** What is inserted; a call has empty brackets. */
  text: string;
  hint: string;
  /** Whether the caret belongs between its brackets. */
  takesArguments?: boolean;
  comment?: string;
}

function calls(signatures: string): Offer[] {
  return signatures.split(/(?<=\)) /).map((signature) => {
    const hint = /\((.*)\)/.exec(signature)?.[1] ?? "";
    return { text: signature.replace(/\(.*/, "()"), hint, takesArguments: hint !== "" };
  });
}

export const TESTS = calls(
  "after(seconds) updates(count) physicsUpdates(count) finished() succeeded() failed() reached(state) exited() " +
    "animationFinished() in(state) since(state) payload()",
);
export const ARITHMETIC = calls("min(a, b) max(a, b) abs(x) int(x)");
export const RANDOM = calls("random(min, max)");
export const WAITS = calls("wait(seconds) waitUntil(condition)");
export const ACTIONS = calls(
  "trigger(name) send(event, payload, delay) raise(event, payload) cancel(event) consume() succeed() fail() " +
    "goTo(state, label) push(state, label) pushQueued(state, label) pop(state) end(state) exitState(state) " +
    "finish(state) stop() restart() label(name) setEntry(state) setExit(state) setOnlyExit(state) setNormal(state)",
);

const BY_NAME = new Map(
  [TESTS, ARITHMETIC, RANDOM, WAITS, ACTIONS]
    .flat()
    .map((offer) => [offer.text.slice(0, -2), offer]),
);

export const isBuiltIn = (name: string) => BY_NAME.has(name);

/** What a built-in calls its parameter at a position. */
export const parameterOf = (name: string, position: number) =>
  BY_NAME.get(name)?.hint.split(", ")[position];
