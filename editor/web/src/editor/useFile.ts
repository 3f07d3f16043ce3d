import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ApiError, get, messageOf, post } from "../api";
import type { MachineDocument } from "./useDocument";

export interface OpenedFile {
  name: string;
  text: string;
  /** Changes with the file's bytes; empty while there is no file. */
  version: string;
}

const WATCH_MILLIS = 1000;

/** Keeps a document and its file in step: saves, notices changes on disk, and guards unsaved work. */
export function useFile(
  opened: OpenedFile,
  document: MachineDocument,
  notify: (message: string) => void,
) {
  const [saved, setSaved] = useState(opened);
  const [conflict, setConflict] = useState(false);
  const [trouble, setTrouble] = useState("");
  // An answer that was on its way during a save says nothing about the file after it.
  const saves = useRef({ begun: 0, running: false });
  const changed = document.text !== saved.text;

  function adopt(file: OpenedFile) {
    document.replace(file.text);
    setSaved(file);
    setConflict(false);
    notify(`Loaded ${file.name} as it is on disk. Undo brings back what was here.`);
  }

  async function save(overwrite = false): Promise<boolean> {
    if (saves.current.running) return false;
    saves.current = { begun: saves.current.begun + 1, running: true };
    const text = document.currentText();
    try {
      const expected = overwrite ? await get<string>("version") : saved.version;
      setSaved({
        ...saved,
        text,
        version: await post<string>("save", { text, version: expected }),
      });
      setConflict(false);
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) setConflict(true);
      notify(`Not saved. ${messageOf(error)}`);
      return false;
    } finally {
      saves.current.running = false;
    }
  }

  const watch = useEffectEvent(async () => {
    const { begun, running } = saves.current;
    if (running) return;
    const version = await get<string>("version");
    const file = version === saved.version ? saved : await get<OpenedFile>("file");
    if (begun !== saves.current.begun) return;
    if (file === saved) setConflict(false);
    else if (!file.version) setSaved({ ...saved, version: "" });
    else if (document.currentText() === saved.text) adopt(file);
    else setConflict(true);
  });
  useEffect(() => {
    const look = () =>
      void watch().then(
        () => setTrouble(""),
        (error) => setTrouble(messageOf(error)),
      );
    const timer = setInterval(look, WATCH_MILLIS);
    return () => clearInterval(timer);
  }, []);

  useEffect(() => {
    window.document.title = `${changed ? "• " : ""}${opened.name} – hfsm editor`;
    if (!changed) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [changed, opened.name]);

  const reload = () =>
    void get<OpenedFile>("file").then(adopt, (error) => notify(messageOf(error)));
  return { name: opened.name, unsaved: changed || !saved.version, conflict, trouble, save, reload };
}

export type MachineFile = ReturnType<typeof useFile>;
