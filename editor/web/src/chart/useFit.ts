import { useReactFlow, useStore, useStoreApi, type Viewport } from "@xyflow/react";
import { useEffect, useRef } from "react";
import { useStable } from "../ui/useStable";
import type { Arrangement } from "./arrangement";
import { fitted } from "./fitting";
import { rectsOf } from "./routing";

/** Gives a way to show the whole chart. Until that view is moved, it follows the canvas's width. */
export function useFit({ scene, positions, routes }: Arrangement): () => void {
  const store = useStoreApi();
  const flow = useReactFlow();
  const last = useRef<Viewport & { width: number }>(undefined);
  const fit = useStable(() => {
    const { clientWidth = 0, clientHeight = 0 } = store.getState().domNode ?? {};
    const rects = [
      ...rectsOf(scene, positions).values(),
      ...[...routes.values()].map((route) => route.label),
    ];
    const viewport = fitted(rects, clientWidth, clientHeight);
    last.current = { ...viewport, width: clientWidth };
    void flow.setViewport(viewport);
  });
  // The height also changes with banners and lists, which should not move what is being clicked.
  const width = useStore((state) => state.width);
  useEffect(() => {
    const [was, { x, y, zoom }] = [last.current, flow.getViewport()];
    if (was && was.width !== width && was.x === x && was.y === y && was.zoom === zoom) fit();
  }, [width, flow, fit]);
  return fit;
}
