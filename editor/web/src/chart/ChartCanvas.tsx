import {
  Background,
  MiniMap,
  type NodeChange,
  Panel,
  ReactFlow,
  SelectionMode,
  useReactFlow,
  useStoreApi,
} from "@xyflow/react";
import "@xyflow/react/dist/base.css";
import { Maximize, Minus, Plus } from "lucide-react";
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../ui/Button";
import { Arrows } from "./Arrows";
import "./chart.css";
import { fitted, MIN_ZOOM } from "./fitting";
import { SNAP } from "./layout";
import { isInside, parentPath, type Point, type Positions } from "./model";
import { follow, rectsOf } from "./routing";
import type { SceneArrow } from "./scene";
import { BoxContext, type BoxNode, type BoxSurroundings, StateBox } from "./StateBox";
import type { Arrangement } from "./arrangement";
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
const FRAME_STYLE = { pointerEvents: "none" } as const;
const NO_NODES: BoxNode[] = [];
const AT_REST: Positions = new Map();
const SNAP_GRID: [number, number] = [SNAP, SNAP];
const PAN_BUTTONS = [1, 2];
const ADD_KEYS = ["Control", "Meta"];

function useFit({ scene, positions, routes }: Arrangement): () => void {
  const store = useStoreApi();
  const flow = useReactFlow();
  return () => {
    const { clientWidth = 0, clientHeight = 0 } = store.getState().domNode ?? {};
    const rects = [
      ...rectsOf(scene, positions).values(),
      ...[...routes.values()].map((route) => route.label),
    ];
    void flow.setViewport(fitted(rects, clientWidth, clientHeight));
  };
}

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
  const [dragged, setDragged] = useState(AT_REST);
  const fit = useFit(arrangement);
  const frames = scene.boxes.filter((box) => box.unfolded).length;
  const { large, far, arrows } = useSight(arrangement);

  // One gesture can report several changes before the next render.
  const latest = useRef({ selection, onSelect, onOpen, onFold, fit });
  useLayoutEffect(() => {
    latest.current = { selection, onSelect, onOpen, onFold, fit };
  });
  useLayoutEffect(() => {
    if (ready) latest.current.fit();
  }, [ready, level, frames, fitKey]);

  useKeepInSight(arrangement, selection, fit);

  const resting = useMemo(() => {
    const selected = new Set(selection);
    return scene.boxes.map((box): BoxNode => {
      const size = { width: box.width, height: box.height };
      const position = positions.get(box.id) ?? { x: 0, y: 0 };
      return {
        id: box.id,
        type: "box",
        data: { box },
        position,
        ...size,
        measured: size,
        selected: selected.has(box.id),
        ariaLabel: box.title,
        // Only its title takes the pointer, and arrows are drawn over it.
        ...(box.unfolded && { zIndex: -1, style: FRAME_STYLE }),
      };
    });
  }, [scene, positions, selection]);
  const nodes = useMemo(
    () =>
      resting.map((node) => {
        const position = dragged.get(node.id);
        return position ? { ...node, position } : node;
      }),
    [resting, dragged],
  );

  // During a drag only the arrows at the moved boxes are drawn again, and they keep their shapes.
  const draggedIds = [...dragged.keys()].join("\n");
  const [still, moving] = useMemo(() => {
    const ids = new Set(draggedIds.split("\n"));
    const moves = ({ from, to }: SceneArrow) => ids.has(from) || ids.has(to);
    return [arrows.filter((arrow) => !moves(arrow)), scene.arrows.filter(moves)];
  }, [scene, arrows, draggedIds]);
  const movingRoutes = useMemo(() => {
    const rects = rectsOf(scene, new Map([...positions, ...dragged]));
    return new Map(
      moving.flatMap((arrow) => {
        const [route, from, to] = [
          routes.get(arrow.id),
          rects.get(arrow.from),
          rects.get(arrow.to),
        ];
        return route && from && to ? [[arrow.id, follow(arrow, route, from, to)] as const] : [];
      }),
    );
  }, [scene, positions, routes, moving, dragged]);

  function onNodesChange(changes: NodeChange<BoxNode>[]) {
    const selected = new Set(latest.current.selection.filter((id) => positions.has(id)));
    const moved = new Map<string, Point>();
    for (const change of changes) {
      if (change.type === "select") selected[change.selected ? "add" : "delete"](change.id);
      if (change.type === "position" && change.position) moved.set(change.id, change.position);
    }
    if (changes.some((change) => change.type === "select")) {
      latest.current.selection = [...selected];
      onSelect([...selected]);
    }
    if (moved.size === 0) return;
    const dragging = changes.some((change) => change.type === "position" && change.dragging);
    // Otherwise React Flow takes in the new positions only after the next paint.
    if (dragging) flushSync(() => setDragged(withContents(moved)));
    else setDragged(AT_REST);
    if (!dragging) onMove?.(moved);
  }

  /** What stands in a frame moves with it. */
  function withContents(moved: Positions): Positions {
    const all = new Map(moved);
    for (const frame of scene.boxes.filter(({ id, unfolded }) => unfolded && moved.has(id))) {
      const [from, to] = [positions.get(frame.id), moved.get(frame.id)];
      for (const { id } of scene.boxes.filter(
        (box) => box.level === frame.id || isInside(box.level, frame.id),
      )) {
        const at = positions.get(id);
        if (at && from && to) all.set(id, { x: at.x + to.x - from.x, y: at.y + to.y - from.y });
      }
    }
    return all;
  }

  const pick = useCallback((id: string) => latest.current.onSelect([id]), []);
  const open = useCallback((path: string) => latest.current.onOpen(path), []);
  const fold = useCallback((path: string) => latest.current.onFold(path), []);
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
        onInit={() => {
          fit();
          setReady(true);
        }}
        onNodesChange={onNodesChange}
        onPaneClick={() => onSelect([])}
        onNodeDoubleClick={(_, { data: { box } }) => {
          if (box.role === "outside") onOpen(parentPath(box.state.path));
          else if (box.role === "state" && box.state.children.length > 0) onEnter(box.id);
        }}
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
        {moving.length > 0 && (
          <Arrows
            arrows={moving}
            routes={movingRoutes}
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
