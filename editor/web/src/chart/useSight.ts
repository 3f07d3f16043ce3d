import { useReactFlow, useStore, useStoreApi } from "@xyflow/react";
import { useEffect, useEffectEvent, useMemo, useRef } from "react";
import { bounds, centre, contains, overlap, type Rect } from "./geometry";
import { rectsOf } from "./routing";
import type { SceneArrow } from "./scene";
import type { Arrangement } from "./arrangement";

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

/** Gives a way to ask which part of the chart is in view. */
export function useVisibleArea(): () => Rect {
  const store = useStoreApi();
  return () => {
    const { width, height, transform } = store.getState();
    const [x, y, zoom] = transform;
    return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
  };
}

/** Fits the view if a box appears outside it, and goes to a box that is selected outside it. */
export function useKeepInSight(
  { scene, positions }: Arrangement,
  selection: readonly string[],
  fit: () => void,
) {
  const flow = useReactFlow();
  const visibleArea = useVisibleArea();
  const known = useRef(positions);
  const look = useEffectEvent((picked?: string) => {
    const area = visibleArea();
    const rects = rectsOf(scene, positions);
    const isCut = (rect: Rect) =>
      !contains(area, rect) || !contains(area, { x: rect.x + rect.width, y: rect.y + rect.height });
    const hasAppeared = [...rects].some(([id, rect]) => !known.current.has(id) && isCut(rect));
    const rect = rects.get(picked ?? "");
    known.current = positions;
    if (area.width === 0) return;
    if (hasAppeared) fit();
    else if (rect && !overlap(area, rect))
      void flow.setCenter(centre(rect).x, centre(rect).y, { zoom: flow.getZoom() });
  });
  const picked = selection.length === 1 ? selection[0] : undefined;
  useEffect(() => look(), [scene]);
  useEffect(() => look(picked), [picked]);
}
