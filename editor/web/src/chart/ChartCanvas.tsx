import {
  Background,
  MiniMap,
  type NodeChange,
  Panel,
  ReactFlow,
  SelectionMode,
  useReactFlow,
  useStore,
} from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { Maximize, Minus, Plus } from "lucide-react";
import { type MouseEvent, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/Button";
import { useStable } from "../ui/useStable";
import { Arrows } from "./Arrows";
import "./chart.css";
import { DistantBoxes } from "./DistantBoxes";
import { MIN_ZOOM } from "./fitting";
import { SNAP } from "./layout";
import { parentPath, type Point, type Positions } from "./model";
import { BoxContext, type BoxNode, type BoxSurroundings, StateBox } from "./StateBox";
import type { Arrangement } from "./arrangement";
import { useDragging } from "./useDragging";
import { useFit } from "./useFit";
import { useNodes } from "./useNodes";
import { useKeepInSight, useSight } from "./useSight";

interface Props extends BoxSurroundings {
  arrangement: Arrangement;
  /** The ids of boxes and transitions. */
  selection: readonly string[];
  onSelect: (ids: string[]) => void;
  /** Called at a double click on a state that has children; by default that opens it. */
  onEnter?: (path: string) => void;
  /** Gets the positions of the dragged boxes after a drag. Without it the canvas is read-only. */
  onMove?: (positions: Positions) => void;
  /** A change of this value fits the view again, as a change of level does. */
  fitKey?: unknown;
  children?: ReactNode;
}

const NODE_TYPES = { box: StateBox };
const NO_NODES: BoxNode[] = [];
const SNAP_GRID: [number, number] = [SNAP, SNAP];
const PAN_BUTTONS = [1, 2];
const ADD_KEYS = ["Control", "Meta"];

/** Shows one FSM of a chart. It must stand inside a `ReactFlowProvider`. */
export function ChartCanvas({
  arrangement,
  selection,
  onSelect,
  onMove,
  onOpen,
  onEnter = onOpen,
  onFold,
  decorations,
  overlay,
  fitKey,
  children,
}: Props) {
  const { level, scene, positions, routes } = arrangement;
  const flow = useReactFlow();
  const [ready, setReady] = useState(false);
  const drag = useDragging(arrangement);
  const fit = useFit(arrangement);
  const frames = scene.boxes.filter((box) => box.unfolded).length;
  const { large, far, arrows } = useSight(arrangement);

  // One gesture can report several changes before the next render.
  const selected = useRef(selection);
  useLayoutEffect(() => {
    selected.current = selection;
  });
  // React Flow's own `onInit` comes only after an empty canvas has been painted.
  const canFit = useStore(({ panZoom }) => panZoom !== null);
  const show = useStable(() => {
    fit();
    setReady(true);
  });
  useLayoutEffect(() => {
    if (canFit) show();
  }, [canFit, level, frames, fitKey, show]);
  useKeepInSight(arrangement, selection, fit);

  const { nodes, distant, reach } = useNodes(arrangement, selection, drag.ids, large && far);
  const still = useMemo(
    () => arrows.filter(({ from, to }) => !drag.ids.has(from) && !drag.ids.has(to)),
    [arrows, drag.ids],
  );

  const onNodesChange = useStable((changes: NodeChange<BoxNode>[]) => {
    const chosen = new Set(selected.current.filter((id) => positions.has(id)));
    const moved = new Map<string, Point>();
    for (const change of changes) {
      if (change.type === "select") chosen[change.selected ? "add" : "delete"](change.id);
      if (change.type === "position" && change.position) moved.set(change.id, change.position);
    }
    if (changes.some((change) => change.type === "select"))
      onSelect((selected.current = [...chosen]));
    if (moved.size === 0) return;
    const dragging = changes.some((change) => change.type === "position" && change.dragging);
    // Otherwise the new positions are drawn only after the next paint.
    flushSync(() => {
      if (dragging) return drag.show(moved);
      drag.end();
      onMove?.(moved);
    });
  });
  const onNodeDoubleClick = useStable((_: unknown, { data: { box } }: BoxNode) => {
    if (box.role === "outside") onOpen(parentPath(box.state.path));
    else if (box.role === "state" && box.state.children.length > 0) onEnter(box.id);
  });
  // A pressed box must stay a node, or its drag would end.
  const onNodeMouseLeave = useStable(({ buttons }: MouseEvent) => {
    if (buttons === 0) reach(undefined);
  });
  const onPaneClick = useStable(() => onSelect([]));
  const pick = useStable((id: string) => onSelect([id]));
  const open = useStable(onOpen);
  const fold = useStable(onFold);
  const surroundings = useMemo(
    () => ({ decorations, onOpen: open, onFold: fold, overlay, far }),
    [decorations, open, fold, overlay, far],
  );
  return (
    <BoxContext value={surroundings}>
      <ReactFlow
        className="chart"
        style={{ opacity: ready ? 1 : 0 }}
        nodes={ready ? nodes : NO_NODES}
        nodeTypes={NODE_TYPES}
        {...{ onNodesChange, onPaneClick, onNodeDoubleClick, onNodeMouseLeave }}
        nodesDraggable={onMove !== undefined}
        nodesConnectable={false}
        selectionOnDrag={onMove !== undefined}
        selectionMode={SelectionMode.Partial}
        panOnDrag={onMove ? PAN_BUTTONS : true}
        selectionKeyCode={null}
        multiSelectionKeyCode={onMove ? ADD_KEYS : null}
        deleteKeyCode={null}
        disableKeyboardA11y
        nodesFocusable={false}
        elevateNodesOnSelect={false}
        zoomOnDoubleClick={false}
        onlyRenderVisibleElements={large}
        snapToGrid
        snapGrid={SNAP_GRID}
        minZoom={MIN_ZOOM}
        maxZoom={2}
        attributionPosition="bottom-center"
      >
        <Background gap={20} size={1.2} color="var(--line-strong)" />
        {ready && (
          <Arrows
            arrows={still}
            routes={routes}
            {...{ selection, decorations, far }}
            onPick={pick}
          />
        )}
        {ready && (
          <DistantBoxes
            boxes={distant}
            {...{ positions, decorations }}
            onReach={reach}
            onPick={pick}
          />
        )}
        {drag.arrows.length > 0 && (
          <Arrows
            arrows={drag.arrows}
            routes={drag.routes}
            {...{ selection, decorations, far }}
            onPick={pick}
            moving
          />
        )}
        <Panel position="bottom-left" className="zoom">
          <Button
            label="Zoom out"
            icon={Minus}
            compact
            repeats
            onClick={() => void flow.zoomOut()}
          />
          <Button label="Zoom in" icon={Plus} compact repeats onClick={() => void flow.zoomIn()} />
          <Button label="Fit to view" icon={Maximize} compact onClick={fit} />
        </Panel>
        {nodes.length > 0 && !(large && far) && (
          <MiniMap pannable zoomable style={{ width: 112, height: 72 }} nodeBorderRadius={10} />
        )}
        {children}
      </ReactFlow>
    </BoxContext>
  );
}
