import { useEffect, useEffectEvent } from "react";
import { SNAP } from "../chart/layout";
import { parentPath } from "../chart/model";
import { confirmTyping } from "../ui/unconfirmed";
import type { Editing } from "./context";
import type { Project } from "./project/Project";
import type { Linking } from "./useLinking";

export const MOD = navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl+";

type Keymap = Record<string, (() => unknown) | undefined>;

const hasFocus = (selector: string) => document.activeElement?.matches(selector) === true;
const inDialog = () => document.querySelector("dialog[open]") !== null;

/** Keys work on the chart only while the canvas, its tools or the outline have the focus. */
const chartHasFocus = () =>
  hasFocus("[data-chart-keys], [data-chart-keys] :not(input, textarea, select)") && !inDialog();

/** Gives the chart the focus again, after something in it that had the focus has gone. */
export function focusChart(): void {
  document.querySelector<HTMLElement>(".canvas-holder")?.focus({ preventScroll: true });
}

function useKeys(keymap: () => Keymap) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const chord = `${event.ctrlKey || event.metaKey ? "mod+" : ""}${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
    const action = event.altKey ? undefined : keymap()[chord];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** Saving, searching, and undoing in a file. A field whose text is not in the file undoes its own typing. */
export function usePageKeys(project: Project, file: string | undefined, search: () => void) {
  useKeys(() => {
    const undoes =
      file !== undefined &&
      !inDialog() &&
      !hasFocus("input:not([type=checkbox], [data-confirmed])");
    return {
      "mod+s": () => {
        confirmTyping();
        void project.save();
      },
      "mod+k": inDialog() ? undefined : search,
      ...(undoes && {
        "mod+z": () => project.undo(file),
        "mod+shift+z": () => project.redo(file),
        "mod+y": () => project.redo(file),
      }),
    };
  });
}

/** The keys that edit the chart. */
export function useChartKeys({ commands, view }: Editing, linking: Linking, editable: boolean) {
  const [first] = commands.chosen;
  const keymap: Keymap = {
    n: () => commands.addState(),
    t: () => linking.begin(linking.fromSelection()),
    a: () => linking.begin(linking.fromAny()),
    o: () => first && commands.enter(first),
    u: () => first && view.fold(first),
    f2: () => commands.setRenaming(first),
    delete: () => commands.remove(),
    backspace: () => commands.remove(),
    arrowleft: () => commands.nudge(-SNAP, 0),
    arrowright: () => commands.nudge(SNAP, 0),
    arrowup: () => commands.nudge(0, -SNAP),
    arrowdown: () => commands.nudge(0, SNAP),
    "mod+a": commands.selectAll,
    "mod+d": () => commands.duplicate(),
    "mod+g": () => commands.nest(),
    escape: () =>
      linking.link
        ? linking.cancel()
        : view.selection.length > 0
          ? view.select([])
          : view.open(parentPath(view.level)),
  };
  useKeys(() => {
    if (!editable || !chartHasFocus()) return {};
    // What has the focus may go with what the key does.
    const withFocus = (action?: () => unknown) => () => {
      focusChart();
      action?.();
    };
    return Object.fromEntries(
      Object.entries(keymap).map(([chord, action]) => [chord, withFocus(action)]),
    );
  });

  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    if (!editable || !chartHasFocus() || !event.clipboardData) return;
    if (event.type === "paste") return commands.paste(event.clipboardData.getData("text/plain"));
    const copied = first === undefined ? undefined : commands.copy();
    if (!copied) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", copied);
    if (event.type === "cut") commands.remove();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["copy", "cut", "paste"] as const)
      document.addEventListener(type, (event) => onClipboard(event), listening);
    return () => listening.abort();
  }, []);
}
