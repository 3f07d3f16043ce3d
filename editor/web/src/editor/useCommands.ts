import { useReactFlow, useStoreApi } from "@xyflow/react";
import { useState } from "react";
import { around, bounds, centre, contains, grown, type Rect } from "../chart/geometry";
import { freeSpot, snapped, tidy } from "../chart/layout";
import type { Point, Positions } from "../chart/model";
import { rectsOf } from "../chart/routing";
import type { Arrangement } from "../chart/useArrangement";
import { copyStates, pasteStates, readCopy } from "../machine/clipboard";
import { addState, addTransition, deleteAll, nest, setPositions, stateAt } from "../machine/edits";
import { type FileState, type Machine, readMachine } from "../machine/machine";
import { renameState } from "../machine/renaming";
import type { MachineDocument } from "./useDocument";
import type { View } from "./useView";

const NEW_BOX = { width: 120, height: 56 };

/** What the toolbar, the keys and the mouse can do to the chart. */
export function useCommands(
  { edit, text }: MachineDocument,
  view: View,
  { scene, positions }: Arrangement,
) {
  const flow = useReactFlow();
  const store = useStoreApi();
  const [renaming, setRenaming] = useState<string>();
  const [fitKey, setFitKey] = useState(0);
  const rects = rectsOf(scene, positions);
  const children = scene.boxes.filter((box) => box.role === "state").map((box) => box.id);
  const chosen = children.filter((path) => view.selection.includes(path));

  /** Changes the open FSM. Its boxes are pinned first, so that the file shows them as they are now. */
  function rearrange(change: (machine: Machine, parent: FileState) => string[]) {
    edit((unpinned) => {
      setPositions(unpinned, positions);
      const machine = readMachine(unpinned.tree);
      view.select(change(machine, stateAt(machine, view.level)));
    });
  }

  function visibleArea(): Rect {
    const {
      width,
      height,
      transform: [x, y, zoom],
    } = store.getState();
    return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
  }

  /** Finds room near the middle of the view, and shows all if that room is out of sight. */
  function roomFor({ width, height }: { width: number; height: number }): Point {
    const spot = freeSpot(around(centre(visibleArea()), width, height), [...rects.values()]);
    if (!contains(grown(visibleArea(), -60), centre({ ...spot, width, height })))
      setFitKey(fitKey + 1);
    return spot;
  }

  function paste(copied: string) {
    rearrange((machine, parent) => {
      const copy = readCopy(copied);
      const area = bounds(
        copy.root.children.map(({ path }) => ({
          x: 0,
          y: 0,
          ...copy.positions.get(path),
          ...NEW_BOX,
        })),
      );
      const spot = roomFor(area);
      return pasteStates(machine, parent, copy, { x: spot.x - area.x, y: spot.y - area.y });
    });
  }

  const copy = () => copyStates(text, chosen, positions);
  return {
    chosen,
    renaming,
    setRenaming,
    fitKey,
    copy,
    paste,
    duplicate: () => chosen.length > 0 && paste(copy()),
    selectAll: () => view.select(children),
    move: (moved: Positions) => edit((machine) => setPositions(machine, moved)),

    /** Adds a state at a point of the screen, or where there is room, and starts to name it. */
    addState(pointer?: Point) {
      const at = pointer
        ? snapped(around(flow.screenToFlowPosition(pointer), NEW_BOX.width, NEW_BOX.height))
        : roomFor(NEW_BOX);
      rearrange((machine, parent) => {
        const path = addState(machine, parent, at);
        setRenaming(path);
        return [path];
      });
    },

    rename(path: string, name: string) {
      if (edit((machine) => renameState(machine, stateAt(machine, path), name)))
        view.followRenaming(path, name);
    },

    remove() {
      edit((machine) => deleteAll(machine, view.selection));
      view.select([]);
    },

    nest() {
      if (chosen.length === 0) return;
      const middle = centre(bounds(chosen.flatMap((path) => rects.get(path) ?? [])));
      const others = [...rects].filter(([id]) => !chosen.includes(id)).map(([, rect]) => rect);
      rearrange((machine, parent) => {
        const path = nest(
          machine,
          parent,
          chosen,
          freeSpot(around(middle, NEW_BOX.width, NEW_BOX.height), others),
        );
        setRenaming(path);
        return [path];
      });
    },

    connect(source: string, any: boolean, target: string) {
      edit((machine) =>
        view.select([
          addTransition(machine, stateAt(machine, source), any, stateAt(machine, target)),
        ]),
      );
    },

    tidy() {
      edit((machine) => setPositions(machine, tidy(scene)));
      setFitKey(fitKey + 1);
    },
  };
}

export type Commands = ReturnType<typeof useCommands>;
