import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  await page.keyboard.press("Control+s");
  await button("Overwrite with mine").waitFor();
  expect(editor.onDisk()).toBe(GUARD);
  await button("Overwrite with mine").click();
  await expect.poll(() => editor.onDisk()).toContain("name: mine");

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

const TWO = "states:\n  a:\n    transitions:\n      - {to: b, when: after(1)}\n  b: {}\n";

test("work whose file is deleted, unreadable or out of reach is kept, and can be saved", async () => {
  const editor = await open(TWO);
  const { page, field, button } = editor;
  rmSync(editor.file);
  await page.getByText("was deleted or moved on disk").waitFor();
  expect(await editor.asksBeforeLeaving()).toBe(true);
  await button("Save it again").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  expect([editor.onDisk(), await editor.asksBeforeLeaving()]).toEqual([TWO, false]);

  await field("Comment").fill("mine");
  writeFileSync(editor.file, Buffer.from([0x61, 0x3a, 0x20, 0xe4, 0x0a]));
  await page.getByText("Save it as UTF-8").first().waitFor();
  await button("Overwrite with mine").click();
  await expect.poll(() => editor.onDisk()).toBe(`comment: mine\n${TWO}`);

  await field("Comment").fill("more");
  await page.route("**/api/save", () => undefined);
  await page.keyboard.press("Control+s");
  await page.getByText("Saving…").waitFor();
  await page.keyboard.press("Control+s");
  await page.getByText("Not saved yet").waitFor();
});

test("a name that is typed but not confirmed is unsaved work, which Ctrl+S saves", async () => {
  const editor = await open(TWO);
  await editor.box("/b").click();
  await editor.field("Name").fill("rest");
  await editor.page.getByText("Unsaved changes").waitFor();
  expect(await editor.asksBeforeLeaving()).toBe(true);
  expect(await editor.save()).toBe(TWO.replace(/\bb\b/g, "rest"));
  expect(await editor.focused()).toBe("Name");
});

test("the selection follows its transition when another is put before it on disk", async () => {
  const editor = await open(TWO);
  await editor.label("after(1)").click();
  writeFileSync(editor.file, TWO.replace("      - ", "      - {to: a, when: hurt()}\n      - "));
  await editor.label("hurt()").waitFor();
  expect(await editor.page.locator(".arrow-label.selected").textContent()).toContain("after(1)");
  expect(await editor.field("Condition").inputValue()).toBe("after(1)");
});
