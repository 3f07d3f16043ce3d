import { textAt } from "../yaml/tree";
import { namesOf, type Placed } from "./layers";
import { type FileState, lineage } from "./machine";

/** A variable or a constant, which share their names. */
export interface Declaration {
  name: string;
  key: "variables" | "constants";
  /** A variable's type, or `constant`. */
  type: string;
  owner: FileState;
  /** What each file says about it. */
  said: Placed[];
}

export function declarationsOf(owner: FileState): Declaration[] {
  return (["variables", "constants"] as const).flatMap((key) =>
    [...namesOf(owner.layers, key)].map(([name, said]) => {
      const types = said.map(({ node }) => textAt(node) || textAt(node, "type"));
      return {
        name,
        key,
        type: key === "constants" ? "constant" : (types.find(Boolean) ?? ""),
        owner,
        said,
      };
    }),
  );
}

/** What a state's expressions can read, innermost first. */
export function visibleFrom(state: FileState): Declaration[] {
  return lineage(state).flatMap(declarationsOf);
}
