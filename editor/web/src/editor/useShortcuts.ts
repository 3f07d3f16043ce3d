import { useEffect, useEffectEvent } from "react";
import { parentPath } from "../chart/model";
import type { Editing } from "./context";
import type { Linking } from "./useLinking";

export const MOD = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl+";

function fieldOf(event: Event): HTMLElement | undefined {
  return event.target instanceof HTMLElement &&
    event.target.matches("input, textarea, select, dialog, dialog *")
    ? event.target
    : undefined;
}

/** The usual keys. Those that work on the chart are off unless `onChart`. */
export function useShortcuts(
  editing: Editing,
  linking: Linking,
  onChart: boolean,
  save: () => void,
) {
  const { commands, view } = editing;
  const everywhere: Record<string, () => unknown> = {
    "mod+s": save,
    "mod+z": editing.undo,
    "mod+shift+z": editing.redo,
    "mod+y": editing.redo,
  };
  const [first] = commands.chosen;
  const chart: Record<string, () => unknown> = {
    n: () => commands.addState(),
    t: () => linking.begin(linking.fromSelection()),
    o: () => first && view.open(first),
    f2: () => commands.setRenaming(first),
    delete: () => commands.remove(),
    backspace: () => commands.remove(),
    "mod+a": commands.selectAll,
    "mod+d": commands.duplicate,
    "mod+g": () => commands.nest(),
    escape: () =>
      linking.link
        ? linking.cancel()
        : view.selection.length > 0
          ? view.select([])
          : view.open(parentPath(view.level)),
  };

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const chord = `${event.ctrlKey || event.metaKey ? "mod+" : ""}${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
    const field = fieldOf(event);
    const action = everywhere[chord] ?? (onChart && !field ? chart[chord] : undefined);
    if (!action || event.altKey) return;
    event.preventDefault();
    // Leaving the field commits what it holds.
    field?.blur();
    action();
    if (chord === "mod+s") field?.focus();
  });

  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    if (!onChart || fieldOf(event) || !event.clipboardData) return;
    if (event.type === "paste") return commands.paste(event.clipboardData.getData("text/plain"));
    if (first === undefined || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", commands.copy());
    if (event.type === "cut") commands.remove();
  });

  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("keydown", (event) => onKey(event), listening);
    for (const type of ["copy", "cut", "paste"] as const)
      document.addEventListener(type, (event) => onClipboard(event), listening);
    return () => listening.abort();
  }, []);
}
