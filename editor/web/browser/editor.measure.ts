import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { editorOpener, GUARD, middleOf } from "./editorPage";
import { rings, STATES } from "./rings";

const open = editorOpener();

/** In the page: notes when each new chart, and then the verdict on it, has been painted. */
function watchFrames() {
  const seen = new Set<Element>();
  const note = (name: string, element: Element | null) => {
    if (!element || seen.has(element)) return;
    seen.add(element);
    setTimeout(() => performance.mark(name));
  };
  const look = () => {
    const problems = document.querySelector(".problems");
    note("picture", document.querySelector('.chart[style*="opacity: 1"]'));
    if (!problems?.textContent.includes("Not checked yet")) note("verdict", problems);
    requestAnimationFrame(look);
  };
  look();
  addEventListener(
    "click",
    ({ timeStamp }) => performance.mark("click", { startTime: timeStamp }),
    true,
  );
}

/** A new window keeps Chromium busy for a second, which is not the editor's time. */
async function prepare(page: Page): Promise<void> {
  await page.addInitScript(watchFrames);
  await page.waitForTimeout(1500);
}

/** The time of a mark, counted from the last click, or else from the start of the navigation. */
function timeOf(page: Page, name: string): Promise<number> {
  return page.evaluate(async (wanted) => {
    const last = (each: string) => performance.getEntriesByName(each).at(-1)?.startTime ?? 0;
    while (last(wanted) <= last("click")) await new Promise((done) => setTimeout(done, 100));
    return last(wanted) - last("click");
  }, name);
}

const report = (line: string) => process.stdout.write(`${line}\n`);
const inMillis = (time: number) => `${time.toFixed(0)} ms`;

async function opening(page: Page): Promise<string> {
  const [picture, verdict] = [await timeOf(page, "picture"), await timeOf(page, "verdict")];
  return `picture in ${inMillis(picture)}, problems in ${inMillis(verdict)}`;
}

test.each([
  [`${STATES} states on one level`, rings(1)],
  [`${STATES} states in 20 groups`, rings(20)],
  ["one state", "states: {idle: {}}\n"],
])("opening %s", async (shape, text) => {
  const { page } = await open(text, "machine.yaml", prepare);
  report(`${shape}, in a new page: ${await opening(page)}`);
  expect(await page.locator(".box").count()).toBe(text.match(/^ {2}\w/gm)?.length ?? 1);
});

test.each([
  ["on one level", 1, STATES],
  ["in 20 groups", 20, 20],
])(`choosing ${STATES} states %s`, async (shape, groups, boxes) => {
  const files = { "guard.yaml": GUARD, "large.yaml": rings(groups) };
  const { page, listed } = await open(files, "guard.yaml", prepare);
  await opening(page);
  await page.waitForTimeout(1000);
  await listed("large.yaml").click();
  report(`${STATES} states ${shape}, from the list: ${await opening(page)}`);
  expect(await page.locator(".box").count()).toBe(boxes);
});

test.each([
  ["on one level", 1, "/state250", 0],
  ["on one level, zoomed in", 1, "/state250", 8],
  ["in 20 groups", 20, "/group7", 0],
])(`dragging among ${STATES} states %s`, async (shape, groups, dragged, zooms) => {
  const { page, box, button } = await open(rings(groups));
  await box(dragged).waitFor();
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
  report(
    `${STATES} states ${shape}: drag at ${frames.toFixed(0)} frames a second, first drop in ${inMillis(dropped)}`,
  );
});
