import { EdgeLabelRenderer, useStore } from "@xyflow/react";
import { memo, type MouseEvent } from "react";
import { flushSync } from "react-dom";
import { BoxFace } from "./BoxFace";
import type { Decorations, Positions } from "./model";
import type { SceneBox } from "./scene";

interface Props {
  boxes: SceneBox[];
  positions: Positions;
  decorations?: Decorations;
  /** Called before a box under the pointer can be pressed. */
  onReach: (id: string) => void;
  /** A finger taps without having reached. */
  onPick: (id: string) => void;
}

/** Below this zoom a name is less than five pixels high. */
const LEAST_ZOOM_FOR_NAMES = 0.2;

const idAt = ({ target }: MouseEvent) =>
  target instanceof Element ? target.closest<HTMLElement>(".distant")?.dataset.id : undefined;

/** Boxes that are only looked at from afar, which cost a fraction of React Flow's nodes. */
export const DistantBoxes = memo(function DistantBoxes({
  boxes,
  positions,
  decorations,
  onReach,
  onPick,
}: Props) {
  const nameless = useStore(({ transform }) => transform[2] < LEAST_ZOOM_FOR_NAMES);
  return (
    <EdgeLabelRenderer>
      <div
        className="distant-layer"
        onPointerMove={(event) => {
          const id = event.buttons === 0 && idAt(event);
          if (id) flushSync(() => onReach(id));
        }}
        onClick={(event) => {
          const id = idAt(event);
          if (id) onPick(id);
        }}
      >
        {boxes.map((box) => (
          <BoxFace key={box.id} {...{ box, decorations, nameless }} at={positions.get(box.id)} />
        ))}
      </div>
    </EdgeLabelRenderer>
  );
});
