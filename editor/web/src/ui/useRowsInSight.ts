import { type RefObject, useEffect, useState } from "react";

/** Rows are drawn in blocks of this many, with one block to spare at each end for the Tab key. */
const BLOCK = 10;

const blocksFor = (pixels: number, rowHeight: number) => Math.floor(pixels / rowHeight / BLOCK);

/** The range of rows of a long list that are in the window or near it, wherever it is scrolled. */
export function useRowsInSight(
  list: RefObject<HTMLElement | null>,
  rowHeight: number,
  count: number,
): [number, number] {
  const [passed, setPassed] = useState(0);
  const [fitting, setFitting] = useState(() => blocksFor(screen.height, rowHeight));
  useEffect(() => {
    const look = () => {
      const top = list.current?.getBoundingClientRect().top ?? 0;
      setPassed(blocksFor(Math.max(0, -top), rowHeight));
      setFitting(blocksFor(innerHeight, rowHeight));
    };
    // This also reports at once, but unlike a call here it forces no layout.
    const observer = new ResizeObserver(look);
    observer.observe(document.documentElement);
    const whileShown = new AbortController();
    addEventListener("scroll", look, { capture: true, signal: whileShown.signal });
    return () => {
      observer.disconnect();
      whileShown.abort();
    };
  }, [list, rowHeight, count]);
  return [Math.max(0, passed - 1) * BLOCK, (passed + fitting + 3) * BLOCK];
}
