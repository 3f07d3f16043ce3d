import { useReactFlow } from "@xyflow/react";
import { useState } from "react";
import { afterMove, type Arrangement, foldedPoint, pinned } from "../chart/arrangement";
import { around, bounds, centre, contains, type Rect } from "../chart/geometry";
import { freeSpot, snapped, tidy } from "../chart/layout";
import { isInside, parentPath, type Point, type Positions } from "../chart/model";
import { rectsOf } from "../chart/routing";
import { sceneOf } from "../chart/scene";
import { useVisibleArea } from "../chart/useSight";
import { copyStates, pasteStates, readCopy } from "../machine/clipboard";
import { addState, addTransition, deleteAll, setPositions, stateAt } from "../machine/edits";
import { type FileState, type Machine, reread } from "../machine/machine";
import { nest } from "../machine/nesting";
import { renameState } from "../machine/renaming";
import type { MachineDocument } from "./useDocument";
import type { Place, View } from "./useView";

const NEW_BOX = { width: 120, height: 56 };

/** What the toolbar, the keys and the mouse can do to the chart. */
export function useCommands(
  { edit, project, file, machine: shown }: MachineDocument,
  view: View,
  arrangement: Arrangement,
  go: (place: Place) => void,
) {
  const { scene, positions, folded } = arrangement;
  const flow = useReactFlow();
  const visibleArea = useVisibleArea();
  const [renaming, setRenaming] = useState<string>();
  const [fitKey, setFitKey] = useState(0);
  const selected = new Set(view.selection);
  const states = scene.boxes
    .filter((box) => box.role === "state" && selected.has(box.id))
    .map((box) => box.id);
  /** The selected states, without those that are inside another. */
  const chosen = states.filter(
    (path) => !selected.has(parentPath(path)) || !isInside(parentPath(path), view.level),
  );

  /** Changes an FSM. Its boxes are pinned first, so that the file shows them as they are now. */
  function rearrange(level: string, change: (machine: Machine, parent: FileState) => string[]) {
    edit((unpinned) => {
      setPositions(unpinned, pinned(arrangement, level));
      const machine = reread(unpinned);
      view.select(change(machine, stateAt(machine, level)));
    });
  }

  /** The boxes of one FSM, where its file has them. */
  const rectsIn = (level: string) => rectsOf(sceneOf(shown.root, level), folded);

  /** Finds room in the open FSM near the middle of the view. */
  function roomFor({ width, height }: Pick<Rect, "width" | "height">): Point {
    const middle = foldedPoint(arrangement, view.level, centre(visibleArea()));
    return freeSpot(around(middle, width, height), [...rectsIn(view.level).values()]);
  }

  function paste(copied: string, level = view.level) {
    rearrange(level, (machine, parent) => {
      const copy = readCopy(machine.sources, copied);
      const area = bounds(
        copy.root.children.map(({ path }) => ({
          x: 0,
          y: 0,
          ...copy.positions.get(path),
          ...NEW_BOX,
        })),
      );
      const spot =
        level === view.level ? roomFor(area) : freeSpot(area, [...rectsIn(level).values()]);
      return pasteStates(machine, parent, copy, { x: spot.x - area.x, y: spot.y - area.y });
    });
  }

  function copy(): string | undefined {
    let copied: string | undefined;
    project.run(() => (copied = copyStates(project.texts, file, chosen, folded)));
    return copied;
  }

  const move = (moved: Positions) =>
    edit((machine) => setPositions(machine, afterMove(arrangement, moved)));
  return {
    chosen,
    renaming,
    setRenaming,
    fitKey,
    copy,
    paste,
    move,
    selectAll: () => view.select(stateAt(shown, view.level).children.map(({ path }) => path)),

    duplicate() {
      const copied = chosen[0] && copy();
      if (chosen[0] && copied) paste(copied, parentPath(chosen[0]));
    },

    nudge(dx: number, dy: number) {
      const moved = [...positions].filter(([id]) => selected.has(id));
      if (moved.length > 0)
        move(new Map(moved.map(([id, { x, y }]) => [id, { x: x + dx, y: y + dy }])));
    },

    /** Opens a state: the file of the part that it uses, or else its inside. */
    enter(path: string) {
      const { uses } = stateAt(shown, path);
      if (uses) go({ file: uses });
      else view.open(path);
    },

    /** Adds a state at a point of the screen, or where there is room, and starts to name it. */
    addState(pointer?: Point) {
      const point = pointer && flow.screenToFlowPosition(pointer);
      const rects = rectsOf(scene, positions);
      const isAround = (id: string) =>
        point && contains(rects.get(id) ?? around(point, 0, 0), point);
      const level =
        scene.boxes.findLast(({ id, unfolded }) => unfolded && isAround(id))?.id ?? view.level;
      const at = point
        ? snapped(around(foldedPoint(arrangement, level, point), NEW_BOX.width, NEW_BOX.height))
        : roomFor(NEW_BOX);
      rearrange(level, (machine, parent) => {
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
      if (edit((machine) => deleteAll(machine, view.selection))) view.select([]);
    },

    nest() {
      const [level, other] = new Set(chosen.map(parentPath));
      if (other) project.notify("Only siblings can be nested together.");
      if (other || !level) return;
      const rects = rectsIn(level);
      const middle = centre(bounds(chosen.flatMap((path) => rects.get(path) ?? [])));
      const others = [...rects].filter(([id]) => !chosen.includes(id)).map(([, rect]) => rect);
      rearrange(level, (machine, parent) => {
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
      const levels = new Set(scene.boxes.map(({ level }) => level));
      edit((machine) =>
        levels.forEach((level) => setPositions(machine, tidy(sceneOf(machine.root, level)))),
      );
      setFitKey(fitKey + 1);
    },
  };
}

export type Commands = ReturnType<typeof useCommands>;
