import { useStore } from "@xyflow/react";
import { useMemo } from "react";
import { bounds, overlap } from "./geometry";
import type { SceneArrow } from "./scene";
import type { Arrangement } from "./useArrangement";

/** With more boxes than this, drawing what cannot be seen or read makes a drag slow. */
const MOST_DRAWN_WHOLE = 60;
/** The area in sight is rounded outwards to this, so that panning seldom changes it. */
const STEP = 200;

/** What is worth drawing: whether small text is too far to read, and the arrows in sight. */
export function useSight({ scene, routes }: Arrangement): {
  large: boolean;
  far: boolean;
  arrows: SceneArrow[];
} {
  const large = scene.boxes.length > MOST_DRAWN_WHOLE;
  const far = useStore(({ transform }) => transform[2] < (large ? 0.4 : 0.25));
  const edges = useStore(({ transform: [x, y, zoom], width, height }) =>
    large && !far
      ? [-x, -y, width - x, height - y].map((edge) => Math.floor(edge / zoom / STEP) * STEP).join()
      : "",
  );
  const arrows = useMemo(() => {
    if (!edges) return scene.arrows;
    const [x = 0, y = 0, right = 0, bottom = 0] = edges.split(",").map(Number);
    const area = { x, y, width: right + STEP - x, height: bottom + STEP - y };
    return scene.arrows.filter(({ id }) => {
      const route = routes.get(id);
      return (
        route &&
        overlap(
          area,
          bounds([route.label, ...route.curve.map((point) => ({ ...point, width: 0, height: 0 }))]),
        )
      );
    });
  }, [scene, routes, edges]);
  return { large, far, arrows };
}
