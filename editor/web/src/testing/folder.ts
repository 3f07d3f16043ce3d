import { edited } from "../machine/edits";
import { type Machine, readMachine } from "../machine/machine";
import { Sources } from "../machine/sources";

export type Files = Record<string, string>;

export const ORIGIN = { x: 0, y: 0 };

export const open = (files: Files, file: string) =>
  readMachine(new Sources(new Map(Object.entries(files))), file);

/** All files after an edit of one. */
export function editedIn(files: Files, file: string, change: (machine: Machine) => unknown): Files {
  return { ...files, ...Object.fromEntries(edited(new Map(Object.entries(files)), file, change)) };
}

export const read = (text: string) => open({ "m.yaml": text }, "m.yaml");

export function afterEdit(text: string, change: (machine: Machine) => unknown): string {
  return editedIn({ "m.yaml": text }, "m.yaml", change)["m.yaml"] ?? "";
}

export const arrowsOf = ({ transitions }: Machine) =>
  [...transitions.values()].map(({ state, target }) => `${state.path} ${target}`);
