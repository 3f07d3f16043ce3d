import { expect, test } from "vitest";
import { editorOpener, middleOf } from "./editorPage";
import { rings, STATES } from "./rings";

const open = editorOpener();

test("the outline draws the rows in sight, and scrolls to the last", async () => {
  const { page, row, field } = await open(rings(1));
  await row("/state0").click();
  expect(await page.locator(".outline-row").count()).toBeLessThan(STATES / 4);
  await page.mouse.wheel(0, 100_000);
  await row("/state499").click();
  await expect.poll(() => field("Name").inputValue()).toBe("state499");
  expect(await row("/state100").count()).toBe(0);
});

test("a group is folded away in the outline", async () => {
  const { row, button } = await open(rings(20));
  await button("Fold group0").click();
  await row("/group0/state0").waitFor({ state: "detached" });
  const [[, first], [, second]] = [await middleOf(row("/group0")), await middleOf(row("/group1"))];
  expect(second - first).toBeLessThan(30);
});

test("in an overview, states are dragged and selected by a rectangle", async () => {
  const editor = await open(rings(1));
  const { page, box } = editor;
  const [x, y] = await middleOf(box("/state250"));
  expect(await page.locator(".box").count()).toBe(STATES);
  await editor.drag([x, y], [x + 16, y + 12]);
  await page.getByText("Unsaved changes").waitFor();
  expect((await middleOf(box("/state250")))[0]).toBeGreaterThan(x + 8);
  expect(await editor.save()).toMatch(/^ {2}\/state250: \[\d+, \d+\]$/m);

  const [[left, top], corner] = [await middleOf(box("/state0")), await middleOf(box("/state2"))];
  await editor.drag([left - 15, top - 40], corner);
  await page.getByRole("heading", { name: "3 states" }).waitFor();
  expect(await page.locator(".box").count()).toBe(STATES);
});

test("in an overview, a click picks the arrow under the pointer", async () => {
  const { page, box } = await open(rings(1));
  const [[left, y], [right]] = [await middleOf(box("/state11")), await middleOf(box("/state12"))];
  await page.mouse.click((left + right) / 2, y);
  await page.getByRole("heading", { name: "Transition", exact: true }).waitFor();
  await page.keyboard.press("Delete");
  await page.getByText("Unsaved changes").waitFor();
  await page.getByText("Text", { exact: true }).click();
  expect(await page.locator("main textarea").inputValue()).toBe(
    rings(1).replace("      - {to: state12, when: after(2)}\n", ""),
  );
});

test("in an overview, a state that was found stands out, and one that the pointer left does not", async () => {
  const editor = await open(rings(1));
  const { page, box } = editor;
  await page.mouse.move(...(await middleOf(box("/state250"))));
  await box("/state250").getByText("state250").waitFor();
  await page.mouse.move(0, 0);
  await box("/state250").getByText("state250").waitFor({ state: "detached" });

  await page.keyboard.press("Control+k");
  await editor.enter("state437");
  const halo = await box("/state437")
    .and(page.locator(".selected"))
    .evaluate(
      (found: HTMLElement) =>
        (parseFloat(getComputedStyle(found).outlineWidth) * found.getBoundingClientRect().width) /
        found.offsetWidth,
    );
  expect(halo).toBeGreaterThan(2);
});

test("the picture does not wait for the check, and claims nothing before it", async () => {
  const { page, box } = await open(rings(1));
  let answer: () => void = () => undefined;
  const allowed = new Promise<void>((resolve) => (answer = resolve));
  await page.route("**/api/check", (route) => allowed.then(() => route.continue()));
  await page.reload();
  await box("/state250").waitFor();
  expect(await page.locator(".problems").innerText()).toBe("Not checked yet");
  answer();
  await page.getByText("No problems").waitFor();
});

test("an edit takes back 'No problems' until it has been checked", async () => {
  const { page, row } = await open(rings(1));
  await page.getByText("No problems").waitFor();
  await page.route("**/api/check", () => undefined);
  await row("/state1").click();
  await page.keyboard.press("Delete");
  await page.getByText("Unsaved changes").waitFor();
  expect(await page.locator(".problems").innerText()).toBe("Not checked yet");
});
