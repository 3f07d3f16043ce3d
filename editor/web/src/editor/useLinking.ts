import { type MouseEvent, useCallback, useEffect, useEffectEvent, useState } from "react";
import { type Point, stateOfId } from "../chart/model";
import { anyBoxId } from "../chart/scene";
import type { Commands } from "./useCommands";
import type { View } from "./useView";

/** A transition that has its source and waits for its target. */
export interface Link {
  /** The box that it is drawn from. */
  box: string;
  source: string;
  any: boolean;
  /** Where a drag began; absent while the target is awaited as a click. */
  dragStart?: Point;
}

/** Boxes, rows of the outline and steps of the breadcrumb all carry their state's path. */
function stateOf(element: EventTarget | null): string | undefined {
  return (
    (element instanceof Element && element.closest("[data-state]")?.getAttribute("data-state")) ||
    undefined
  );
}

/** The gestures that make a transition: a drag from a port, a shift-click, or a click after T. */
export function useLinking(view: View, commands: Commands) {
  const [link, setLink] = useState<Link>();

  function fromSelection(): Link | undefined {
    const [box, another] = view.selection;
    if (box !== undefined && box === anyBoxId(stateOfId(box)))
      return { box, source: stateOfId(box), any: true };
    return box !== undefined && another === undefined && commands.chosen.includes(box)
      ? { box, source: box, any: false }
      : undefined;
  }

  const fromAny = (): Link => ({ box: anyBoxId(view.level), source: view.level, any: true });

  const drop = useEffectEvent(({ clientX: x, clientY: y }: PointerEvent) => {
    if (!link?.dragStart) return;
    if (Math.hypot(x - link.dragStart.x, y - link.dragStart.y) < 5)
      return setLink({ ...link, dragStart: undefined });
    const target = stateOf(document.elementFromPoint(x, y));
    if (target) commands.connect(link.source, link.any, target);
    setLink(undefined);
  });
  useEffect(() => {
    const listener = (event: PointerEvent) => drop(event);
    addEventListener("pointerup", listener);
    return () => removeEventListener("pointerup", listener);
  }, []);

  function onClickCapture(event: MouseEvent) {
    const navigates =
      event.target instanceof Element &&
      event.target.closest(".box-open, .outline-fold, .breadcrumb, .port");
    const from = link ?? (event.shiftKey ? fromSelection() : undefined);
    const target = stateOf(event.target);
    if (!from || navigates || !target) return;
    event.stopPropagation();
    commands.connect(from.source, from.any, target);
    setLink(undefined);
  }

  const cancel = useCallback(() => setLink(undefined), []);
  return { link, begin: setLink, cancel, fromSelection, fromAny, onClickCapture };
}

export type Linking = ReturnType<typeof useLinking>;
