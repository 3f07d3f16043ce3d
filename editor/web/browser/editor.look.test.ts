import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { editorOpener, GUARD } from "./editorPage";

const open = editorOpener();

const NARROW = { width: 960, height: 900 };

/** The texts that are wider than their elements. */
const cut = (elements: Locator) =>
  elements.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  );

test("names, parts and traits are shown whole, from near and from afar", async () => {
  const { page, box, button } = await open({
    "a.yaml":
      "states:\n  gather:\n    use: parts/gather.yaml\n    tags: [busy, outdoors]\n    states: {chase: {enter: run()}}\n  waitForReinforcements: {}\n",
    "parts/gather.yaml": "states: {chase: {}}\n",
  });
  await button("Unfold all").click();
  await box("/gather/chase").waitFor();
  expect(await cut(page.locator(".box .clip"))).toEqual([]);
  await page.mouse.move(300, 150);
  await page.mouse.wheel(0, 1200);
  await page.locator(".box.far").first().waitFor();
  expect(await cut(page.locator(".box-name"))).toEqual([]);
});

test("a fitted chart follows the window's width, and one that was zoomed stays", async () => {
  const { page, box, button } = await open(GUARD);
  const rightOf = (target: Locator) =>
    target.evaluate((each) => each.getBoundingClientRect().right);
  const room = async () => (await rightOf(page.locator(".chart"))) - (await rightOf(box("/alive")));
  await button("Unfold all").click();
  await box("/alive/calm").waitFor();
  await page.setViewportSize(NARROW);
  await expect.poll(room).toBeGreaterThan(0);

  await button("Zoom out").click();
  const before = await box("/alive").boundingBox();
  await page.setViewportSize({ ...NARROW, width: 1100 });
  await page.waitForTimeout(300);
  expect(await box("/alive").boundingBox()).toEqual(before);
});

test("the simulation's speed can be read in a narrow window", async () => {
  const { page, button, field } = await open(GUARD);
  await page.setViewportSize(NARROW);
  await button("Simulate").click();
  expect((await field("Speed").boundingBox())?.width).toBeGreaterThan(60);
});
