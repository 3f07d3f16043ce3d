import { createContext, useContext } from "react";
import type { GameWord } from "../machine/completion";
import type { Problem } from "./problems";
import type { Commands } from "./useCommands";
import type { MachineDocument } from "./useDocument";
import type { Place, View } from "./useView";

export interface Editing extends MachineDocument {
  view: View;
  commands: Commands;
  /** Those of the open machine, in whichever of its files they stand. */
  problems: Problem[];
  vocabulary: readonly GameWord[];
  /** Opens a file, and shows a place in it. */
  go: (place: Place) => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("This belongs inside the editor.");
  return editing;
}
