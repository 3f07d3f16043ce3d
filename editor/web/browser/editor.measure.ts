import { expect, test } from "vitest";
import { editorOpener, middleOf } from "./editorPage";

const open = editorOpener();
const STATES = 500;

/** Groups of states in rings, each state with a second transition three places on. */
function machine(groups: number): string {
  const size = STATES / groups - Number(groups > 1);
  const ring = (count: number, prefix: string, indent: string, inside: string) =>
    Array.from({ length: count }, (_, index) => {
      const to = (step: number) => prefix + ((index + step) % count);
      const lines = [
        `${to(0)}:`,
        "  update: move(1)",
        "  transitions:",
        `    - {to: ${to(1)}, when: after(2)}`,
        `    - {to: ${to(3)}, when: distance < ${index}}`,
      ];
      return lines.map((line) => `${indent}${line}\n`).join("") + inside;
    }).join("");
  const states =
    groups > 1
      ? ring(groups, "group", "  ", `    states:\n${ring(size, "state", "      ", "")}`)
      : ring(size, "state", "  ", "");
  return `variables: {distance: float}\nstates:\n${states}`;
}

test.each([
  ["on one level", 1, "/state250", 0],
  ["on one level, zoomed in", 1, "/state250", 8],
  ["in 20 groups", 20, "/group7", 0],
])(`${STATES} states %s`, async (shape, groups, dragged, zooms) => {
  const { page, box, button } = await open(machine(groups));
  await page.waitForFunction(
    () => document.querySelector<HTMLElement>(".chart")?.style.opacity === "1",
  );
  const opened = await page.evaluate(
    () =>
      new Promise<number>((done) =>
        requestAnimationFrame(() => setTimeout(() => done(performance.now()))),
      ),
  );
  expect(await page.locator(".outline-row").count()).toBe(STATES);

  for (let zoom = 0; zoom < zooms; zoom++) await button("Zoom in").click();
  const [x, y] = await middleOf(box(dragged));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 5, y + 5, { steps: 3 });
  // One move for each frame, sent from inside the page so that the test driver's delays do not count.
  const frames = await box(dragged).evaluate(
    async (element, [left = 0, top = 0]) => {
      const place = () => element.parentElement?.style.translate;
      const start = performance.now();
      let moved = 0;
      for (let frame = 0; frame < 120; frame++) {
        const before = place();
        const at = {
          clientX: left + 150 * Math.sin(frame / 6),
          clientY: top + 150 * Math.cos(frame / 6),
        };
        dispatchEvent(new MouseEvent("mousemove", { ...at, view: window, buttons: 1 }));
        await new Promise(requestAnimationFrame);
        if (place() !== before) moved++;
      }
      return (moved * 1000) / (performance.now() - start);
    },
    [x, y],
  );
  const dropped = await page.evaluate(async () => {
    const start = performance.now();
    dispatchEvent(new MouseEvent("mouseup", { view: window }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  });
  await page.getByText("Unsaved changes").waitFor();
  process.stdout.write(
    `${STATES} states ${shape}: open in ${(opened / 1000).toFixed(2)} s, drag at ${frames.toFixed(0)} frames a second, drop in ${(dropped / 1000).toFixed(2)} s\n`,
  );
});
