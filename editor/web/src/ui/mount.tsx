import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import "./theme.css";
import "./controls.css";

/** Shows a page once the font is there: the canvas measures its text. */
export async function mount(page: ReactNode | Promise<ReactNode>): Promise<void> {
  await document.fonts.load('12px "Inter Variable"').catch(() => []);
  const root = document.getElementById("root");
  const content = await page;
  // The canvas sets itself up in effects, and this runs them before the first paint.
  if (root) flushSync(() => createRoot(root).render(content));
}
