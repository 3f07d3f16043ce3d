import { expect, test } from "vitest";
import { parse } from "yaml";
import { editorOpener, GUARD } from "./editorPage";

const open = editorOpener();

const FOLDER = {
  "soldier.yaml":
    "states:\n  march:\n    use: parts/walk.yaml\n    transitions: {to: rest, when: finished()}\n  rest: {}\n",
  "parts/walk.yaml":
    "states:\n  stride:\n    transitions: {to: there, when: arrived()}\n  there: {type: exit}\n",
  "soldier.test.yaml":
    "name: it arrives\nmachine: soldier.yaml\nsteps:\n  - do: [start(), 'answer(arrived, true)', 'tick(1, 2)']\n    active: rest\n",
  "hfsm-vocabulary.yaml":
    "vocabulary: 1\nconditions:\n  arrived: {}\n  orderIs: {parameters: [[GATHER, REST]]}\n",
  "settings.json": '{"volume": 3}',
};

test("files are switched without loss, checked against the vocabulary, searched and tested before they are saved", async () => {
  const editor = await open(FOLDER);
  const { page, box, field, button, listed } = editor;
  expect(await page.locator("[data-file]").allInnerTexts()).toEqual([
    "parts/walk",
    "soldier",
    "soldier.test",
  ]);

  await page.getByText(/No problems|1 note/).waitFor();
  await box("/march").dblclick();
  await editor.label("arrived").click();
  await field("Condition").fill("");
  await page.keyboard.type("ord");
  await page.keyboard.press("Tab");
  await page.keyboard.type("GATHR");
  await listed("soldier.yaml").locator(".pill.error").waitFor();
  await page.getByLabel("Inspector").getByText("'GATHER'").waitFor();
  for (let key = 0; key < 3; key++) await page.keyboard.press("Backspace");
  await page.keyboard.press("Control+Space");
  await page.keyboard.press("Tab");

  await listed("soldier.test.yaml").click();
  await button("Run").click();
  await page.getByLabel("Results").getByText("FAILED it arrives").waitFor();
  await page.keyboard.press("Control+k");
  await page.keyboard.type("orderi");
  await page
    .getByLabel("call orderIs")
    .getByRole("button", { name: "parts/walk.yaml /stride" })
    .click();
  await expect.poll(editor.focused).toBe("Condition");
  expect(await field("Condition").inputValue()).toBe("orderIs(GATHER)");
  expect(editor.onDisk("parts/walk.yaml")).toBe(FOLDER["parts/walk.yaml"]);

  await page.keyboard.press("Control+z");
  await button("Run all scenarios").click();
  await listed("soldier.test.yaml").getByText("1 passed").waitFor();
  await page.getByText("Saved", { exact: true }).waitFor();
});

test("the whole guard is one picture, in which a frame moves with what it holds", async () => {
  const editor = await open(GUARD);
  const { page, box, button } = editor;
  await button("Unfold all").click();
  await box("/alive/combat/attack/strike").waitFor();
  expect(await page.locator(".arrow-label").count()).toBe(GUARD.match(/\{to: /g)?.length);

  const offset = async () => {
    const [outer, inner] = [
      await box("/alive/calm").boundingBox(),
      await box("/alive/calm/rest").boundingBox(),
    ];
    return outer && inner && Math.round(((inner.x - outer.x) / outer.width) * 100);
  };
  const before = await offset();
  const title = await box("/alive/calm").locator(".box-name").boundingBox();
  const [x, y] = [(title?.x ?? 0) + 4, (title?.y ?? 0) + 4];
  await editor.drag([x, y], [x + 30, y + 20]);
  expect(await offset()).toBe(before);
  const { layout } = parse(await editor.save()) as { layout: object };
  expect(Object.keys(layout).sort()).toEqual(
    ["alert", "calm", "combat", "flee"].map((name) => `/alive/${name}`),
  );

  await button("Fold alive in place").click();
  expect(await page.locator(".box").count()).toBe(2);
});
