import { useMemo, useState } from "react";
import { type Arrangement, Arranger } from "./arrangement";
import type { ChartState, Positions } from "./model";

/** Arranges the inside of the state at `level`, with the given states unfolded in place. */
export function useArrangement(
  root: ChartState,
  level: string,
  stored: Positions,
  unfolded: ReadonlySet<string>,
): Arrangement {
  const [arranger] = useState(() => new Arranger());
  return useMemo(
    () => arranger.arrange(root, level, stored, unfolded),
    [arranger, root, level, stored, unfolded],
  );
}
