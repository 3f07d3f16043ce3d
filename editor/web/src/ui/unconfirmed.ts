import { useSyncExternalStore } from "react";

/** Takes the text that has been typed into the focused field and does not count yet. */
let confirm: (() => void) | undefined;
const listeners = new Set<() => void>();

export function setUnconfirmed(action: (() => void) | undefined): void {
  confirm = action;
  for (const listener of listeners) listener();
}

export function confirmTyping(): void {
  confirm?.();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Whether a field holds text that closing the page would lose. */
export function useUnconfirmed(): boolean {
  return useSyncExternalStore(subscribe, () => confirm !== undefined);
}
