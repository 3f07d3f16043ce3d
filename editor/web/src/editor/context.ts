import { createContext, useContext } from "react";
import type { Problem } from "./problems";
import type { Commands } from "./useCommands";
import type { MachineDocument } from "./useDocument";
import type { View } from "./useView";

export interface Editing extends MachineDocument {
  view: View;
  commands: Commands;
  problems: Problem[];
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("This belongs inside the editor.");
  return editing;
}
