import { bounds, centre, type Rect } from "./geometry";

export const MIN_ZOOM = 0.05;

const MARGIN = 24;
/** What the minimap and the zoom buttons take of the bottom corners. */
const CORNER = { width: 132, height: 92 };

/** The view of a canvas of this size that shows all the rectangles, none of them under a control. */
export function fitted(rects: Rect[], width: number, height: number) {
  const all = bounds(rects);
  const above = (bottom: number) => {
    const room = Math.min(
      (width - 2 * MARGIN) / (all.width || 1),
      (height - MARGIN - bottom) / (all.height || 1),
    );
    const zoom = Math.max(MIN_ZOOM, Math.min(1.1, room));
    return {
      x: width / 2 - centre(all).x * zoom,
      y: (height + MARGIN - bottom) / 2 - centre(all).y * zoom,
      zoom,
    };
  };
  const { x, y, zoom } = above(MARGIN);
  const isCovered = (rect: Rect) =>
    (rect.y + rect.height) * zoom + y > height - CORNER.height &&
    (rect.x * zoom + x < CORNER.width || (rect.x + rect.width) * zoom + x > width - CORNER.width);
  return above(rects.some(isCovered) ? CORNER.height : MARGIN);
}
