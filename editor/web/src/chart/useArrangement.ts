import { useMemo, useState } from "react";
import { place } from "./layout";
import type { ChartState, Point, Positions } from "./model";
import { type Route, routeArrows } from "./routing";
import { type Scene, sceneOf } from "./scene";

/** A scene with a place for everything in it. */
export interface Arrangement {
  level: string;
  scene: Scene;
  positions: Positions;
  routes: ReadonlyMap<string, Route>;
}

const NONE: Positions = new Map();

/** A box that has appeared where another has gone was renamed, and stays where it was. */
function followRenaming(scene: Scene, earlier: Positions): Positions {
  const ids = new Set(scene.boxes.map((box) => box.id));
  const gone = [...earlier].filter(([id]) => !ids.has(id));
  const come = [...ids].filter((id) => !earlier.has(id));
  if (gone.length !== 1 || come.length !== 1 || !gone[0] || !come[0]) return earlier;
  return new Map<string, Point>([...earlier, [come[0], gone[0][1]]]);
}

/**
 * Arranges the inside of the state at `level`. Boxes without a `stored` position are placed once
 * and then stay, so that editing a machine does not shuffle it.
 */
export function useArrangement(
  root: ChartState,
  level: string,
  stored: Positions = NONE,
): Arrangement {
  const [placed] = useState(() => new Map<string, Positions>());
  return useMemo(() => {
    const scene = sceneOf(root, level);
    const earlier = followRenaming(scene, placed.get(level) ?? NONE);
    const positions = place(scene, new Map([...earlier, ...stored]));
    placed.set(
      level,
      new Map(
        [...positions].flatMap(([id, point]) => {
          const automatic = stored.has(id) ? earlier.get(id) : point;
          return automatic ? [[id, automatic] as const] : [];
        }),
      ),
    );
    return { level, scene, positions, routes: routeArrows(scene, positions) };
  }, [root, level, stored, placed]);
}
