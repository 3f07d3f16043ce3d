import { useStoreApi } from "@xyflow/react";
import { useLayoutEffect, useMemo, useState } from "react";
import type { Arrangement } from "./arrangement";
import { isInside, type Positions } from "./model";
import { follow, rectsOf } from "./routing";

const AT_REST: Positions = new Map();

/** What stands in a frame moves with it. */
function withContents({ scene, positions }: Arrangement, moved: Positions): Positions {
  const all = new Map(moved);
  for (const frame of scene.boxes.filter(({ id, unfolded }) => unfolded && moved.has(id))) {
    const [from, to] = [positions.get(frame.id), moved.get(frame.id)];
    for (const { id, level } of scene.boxes) {
      const at = level === frame.id || isInside(level, frame.id) ? positions.get(id) : undefined;
      if (at && from && to) all.set(id, { x: at.x + to.x - from.x, y: at.y + to.y - from.y });
    }
  }
  return all;
}

/**
 * Shows a drag. The boxes are shifted behind React Flow's back, since it would look at every other
 * box in each frame. Only the arrows at them are drawn again, and those keep their shapes.
 */
export function useDragging(arrangement: Arrangement) {
  const { scene, positions, routes } = arrangement;
  const store = useStoreApi();
  const [dragged, setDragged] = useState(AT_REST);
  const joined = [...dragged.keys()].join("\n");
  const ids = useMemo(() => new Set(joined ? joined.split("\n") : []), [joined]);

  useLayoutEffect(() => {
    const all =
      dragged.size > 0
        ? store.getState().domNode?.querySelectorAll<HTMLElement>(".react-flow__node, .distant")
        : [];
    const elements = [...(all ?? [])].filter(({ dataset }) => dragged.has(dataset.id ?? ""));
    for (const { dataset, style } of elements) {
      const [from, to] = [positions.get(dataset.id ?? ""), dragged.get(dataset.id ?? "")];
      if (from && to) style.translate = `${to.x - from.x}px ${to.y - from.y}px`;
    }
    return () => elements.forEach(({ style }) => (style.translate = ""));
  }, [store, positions, dragged]);

  const arrows = useMemo(
    () => scene.arrows.filter(({ from, to }) => ids.has(from) || ids.has(to)),
    [scene, ids],
  );
  const rects = useMemo(() => rectsOf(scene, positions), [scene, positions]);
  const movingRoutes = new Map(
    arrows.flatMap((arrow) => {
      const [route, from, to] = [routes.get(arrow.id), rects.get(arrow.from), rects.get(arrow.to)];
      if (!route || !from || !to) return [];
      return [
        [
          arrow.id,
          follow(
            arrow,
            route,
            { ...from, ...dragged.get(arrow.from) },
            { ...to, ...dragged.get(arrow.to) },
          ),
        ] as const,
      ];
    }),
  );
  return {
    ids,
    arrows,
    routes: movingRoutes,
    show: (moved: Positions) => setDragged(withContents(arrangement, moved)),
    end: () => setDragged(AT_REST),
  };
}
