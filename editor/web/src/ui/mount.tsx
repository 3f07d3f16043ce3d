import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import "./theme.css";
import "./controls.css";

/** Shows a page once the font is there: the canvas measures its text. */
export async function mount(page: ReactNode | Promise<ReactNode>): Promise<void> {
  await document.fonts.load('12px "Inter Variable"').catch(() => []);
  const root = document.getElementById("root");
  if (root) createRoot(root).render(await page);
}
