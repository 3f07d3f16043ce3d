import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editorOpener, GUARD } from "./editorPage";
import { PROJECT } from "./harness";

const open = editorOpener();

const OUTSIDE = process.env.HFSM_OUTSIDE_MACHINES ?? join(PROJECT, "../shared/outside");
const outside = existsSync(OUTSIDE)
  ? readdirSync(OUTSIDE).filter((name) => name.endsWith(".yaml"))
  : [];

test.each([
  ["guard.yaml", GUARD],
  ...outside.map((name) => [name, readFileSync(join(OUTSIDE, name), "utf8")]),
])(
  "%s opens without overlaps at any level, and an untouched save changes no byte",
  async (name, text) => {
    const editor = await open(text, name);
    const paths = await editor.page
      .locator(".outline-row")
      .evaluateAll((rows) => rows.map((row) => row.dataset.state ?? ""));
    const onePerLevel = new Map(paths.map((path) => [path.replace(/[^/]*$/, ""), path]));
    expect(onePerLevel.size).toBeGreaterThan(0);
    for (const path of onePerLevel.values()) {
      await editor.row(path).click();
      await editor.box(path).waitFor();
      expect(await editor.overlaps()).toEqual([]);
    }
    expect(await editor.save()).toBe(text);
  },
);

test("problems show as one types, and an unfinished machine is saved with one line changed", async () => {
  const commented = GUARD.replace("when: after(3)}\n", "when: after(3)} # a stroll\n");
  const editor = await open(commented);
  const { page, field } = editor;
  await page.locator(".arrow-label", { hasText: "health <= 0" }).click();
  await field("Condition").fill("helth <= 0");
  await page.getByLabel("Inspector").getByText("Did you mean 'health'?").waitFor();
  await page.locator('.box.error[data-state="/alive"]').waitFor();
  expect(await editor.save()).toBe(commented.replace("health <= 0", "helth <= 0"));

  await editor.button("Simulate").click();
  await page.getByRole("alert").getByText("helth").waitFor();
  expect(await page.locator(".arrow-label.selected").count()).toBe(0);
});

test("a change on disk is loaded, and is never overwritten unasked", async () => {
  const editor = await open(GUARD);
  const { page, box, field, button } = editor;
  writeFileSync(editor.file, GUARD.replaceAll("dead", "down"));
  await box("/down").waitFor();

  await field("Name").fill("mine");
  writeFileSync(editor.file, GUARD);
  expect(await editor.save()).toBe(GUARD);
  await button("Overwrite with mine").click();
  await expect.poll(editor.onDisk).toContain("name: mine");

  await field("Name").fill("unsaved");
  const warning = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await warning).type()).toBe("beforeunload");
  await (await warning).dismiss();
  expect(await field("Name").inputValue()).toBe("unsaved");
});

test("broken YAML is mended as text, and markup in it stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const editor = await open("states: {a: [");
  await editor.page.getByText("The chart cannot be drawn").waitFor();
  await editor.field("Text of the file").fill(`states:\n  "${markup}": {comment: "${markup}"}\n`);
  await editor.button("Design").click();
  expect(await editor.page.locator(".box").textContent()).toContain(markup + markup);
  expect(await editor.page.locator('img[src="x"]').count()).toBe(0);
});
