import { useMemo, useReducer, useState } from "react";
import { messageOf } from "../api";
import { type Machine, readMachine } from "../machine/machine";
import { readTree } from "../yaml/read";
import { writeTree } from "../yaml/write";
import { History } from "./history";

function read(text: string): { machine: Machine; unreadable?: string } {
  try {
    return { machine: readMachine(readTree(text)) };
  } catch (error) {
    return { machine: readMachine(readTree("")), unreadable: messageOf(error) };
  }
}

/** The text being edited, the machine in it, and the ways to change it. */
export function useDocument(initial: string, notify: (message: string) => void) {
  const [history] = useState(() => new History(initial));
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const actions = useMemo(() => {
    const run = (action: () => void) => {
      try {
        action();
        return true;
      } catch (error) {
        notify(messageOf(error));
        return false;
      } finally {
        refresh();
      }
    };
    const edited = (text: string, change: (machine: Machine) => void) => {
      const tree = readTree(text);
      change(readMachine(tree));
      return writeTree(tree);
    };
    return {
      /** Runs a change on a fresh tree. If it throws, nothing changes, its message is shown, and this gives false. */
      edit: (change: (machine: Machine) => void, field?: string) =>
        run(() => history.change((text) => edited(text, change), field)),
      replace: (text: string, field?: string) => run(() => history.change(() => text, field)),
      endTyping: () => history.endTyping(),
      undo: () => run(() => history.undo()),
      redo: () => run(() => history.redo()),
      /** The text at this moment, which may be newer than the last render's. */
      currentText: () => history.text,
    };
  }, [history, notify]);
  const { text, canUndo, canRedo } = history;
  return { text, canUndo, canRedo, ...useMemo(() => read(text), [text]), ...actions };
}

export type MachineDocument = ReturnType<typeof useDocument>;
