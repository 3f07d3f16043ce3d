import { FoldVertical, UnfoldVertical } from "lucide-react";
import { Button } from "../ui/Button";
import type { Arrangement } from "./arrangement";
import { allStates, isInside, parentPath } from "./model";

/** The paths of the states that show their children in place. */
export type Unfolded = ReadonlySet<string>;

export const NONE_UNFOLDED: Unfolded = new Set();

export function toggled(unfolded: Unfolded, path: string): Unfolded {
  return new Set(
    unfolded.has(path) ? [...unfolded].filter((each) => each !== path) : [...unfolded, path],
  );
}

/** The level to open for the children of a state to be seen: the open one, if they are seen there. */
export function levelShowing(fsm: string, level: string, unfolded: Unfolded): string {
  let path = fsm;
  while (isInside(path, level) && unfolded.has(path)) path = parentPath(path);
  return path === level ? level : fsm;
}

/** Unfolds all states in sight, or if they are, folds them. */
export function FoldButton({
  arrangement,
  onChange,
}: {
  arrangement: Arrangement;
  onChange: (unfolded: Unfolded) => void;
}) {
  const nested = arrangement.scene.boxes.filter(
    ({ role, state }) => role === "state" && state.children.length > 0,
  );
  const unfolds = nested.length === 0 || nested.some((box) => !box.unfolded);
  const paths = () => nested.flatMap(({ state }) => allStates(state)).map(({ path }) => path);
  return (
    <Button
      label={unfolds ? "Unfold all" : "Fold all"}
      icon={unfolds ? UnfoldVertical : FoldVertical}
      compact
      disabled={nested.length === 0}
      onClick={() => onChange(unfolds ? new Set(paths()) : NONE_UNFOLDED)}
    />
  );
}
