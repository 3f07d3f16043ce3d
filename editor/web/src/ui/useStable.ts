import { useCallback, useLayoutEffect, useRef } from "react";

/** A handler that stays the same object, and does what the last render's would. */
export function useStable<A extends unknown[]>(
  handler: (...values: A) => void,
): (...values: A) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...values: A) => latest.current(...values), []);
}
