import { useStore } from "@xyflow/react";
import { useMemo, useState } from "react";
import type { Arrangement } from "./arrangement";
import type { SceneBox } from "./scene";
import type { BoxNode } from "./StateBox";

/** Only its title takes the pointer, and arrows are drawn over it. */
const FRAME = { zIndex: -1, style: { pointerEvents: "none" } } as const;
const NO_BOXES: SceneBox[] = [];

/**
 * The boxes as React Flow's nodes. In an overview of many, only those that are selected or that the
 * pointer has reached are nodes, and the rest are `distant`.
 */
export function useNodes(
  { scene, positions }: Arrangement,
  selection: readonly string[],
  dragged: ReadonlySet<string>,
  isOverview: boolean,
) {
  const [reached, reach] = useState<string>();
  // A selecting rectangle finds nodes only.
  const few = useStore(({ userSelectionActive }) => isOverview && !userSelectionActive);
  const [near, distant] = useMemo(() => {
    if (!few) return [scene.boxes, NO_BOXES];
    const ids = new Set([...selection, reached]);
    const isNear = ({ id, unfolded }: SceneBox) => unfolded || ids.has(id);
    return [scene.boxes.filter(isNear), scene.boxes.filter((box) => !isNear(box))];
  }, [scene, selection, reached, few]);
  const nodes = useMemo(() => {
    const chosen = new Set(selection);
    return near.map((box): BoxNode => {
      const size = { width: box.width, height: box.height };
      return {
        id: box.id,
        type: "box",
        data: { box },
        position: positions.get(box.id) ?? { x: 0, y: 0 },
        ...size,
        measured: size,
        // Otherwise a new node is drawn even out of sight, to look for its handles.
        handles: [],
        selected: chosen.has(box.id),
        dragging: dragged.has(box.id),
        ariaLabel: box.title,
        ...(box.unfolded && FRAME),
      };
    });
  }, [near, positions, selection, dragged]);
  return { nodes, distant, reach };
}
