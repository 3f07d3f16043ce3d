import { expect, test } from "vitest";
import { parse } from "yaml";
import { editorOpener, GUARD, hfsm } from "./editorPage";

const open = editorOpener();
const content = (text: string) => ({ ...(parse(text) as object), layout: undefined });

test("a worker with a job and a variant of it are built in an empty folder, simulated, and pass hfsm test", async () => {
  const editor = await open({}, "worker.yaml");
  const { page, box, field, button } = editor;
  const addState = async (name: string) => {
    await button("Add state").click();
    await editor.enter(name);
  };

  await button("New machine").click();
  await editor.enter("worker");
  await button("Add constant").click();
  await editor.enter("chopTime");
  await field("Value of chopTime").fill("2");
  await button("Add event").click();
  await editor.enter("order");
  await addState("gather");
  await field("Type").selectOption("sequence");
  await button("Job").click();
  await field("Defers 1").fill("order");
  await button("Tags and components").click();
  await field("Tag 1").fill("busy");
  await field("Component 1").fill("Working");
  await button("Add variable").click();
  await editor.enter("logs");
  await field("Add a transition").selectOption("/idle");
  await editor.enter("succeeded() or failed()");
  await box("/idle").click();
  await box("/gather").click({ modifiers: ["Shift"] });
  await field("Event").selectOption("order");

  await box("/gather").click();
  await page.keyboard.press("o");
  await addState("plan");
  await field("Task").fill("findPath()");
  await addState("chop");
  await field("Succeeds when").fill("after(chopTime)");
  await button("Add an if to On enter").click();
  await field("On enter 1 if").fill("logs > 2");
  await field("On enter 1 then 1").fill("rest()");
  await page.locator(".outline-top").click();
  await box("/gather").click();
  await button("Extract to a file").click();
  await page.keyboard.press("Enter");
  await editor.listed("parts/gather.yaml").waitFor();

  await button("New machine").click();
  await page.keyboard.type("veteran");
  await field("Variant of").last().selectOption("worker.yaml");
  await button("Make it").click();
  await page.getByText("Edits here go to veteran.yaml").waitFor();
  await page.locator('.box.inherited[data-state="/gather"]').waitFor();
  await field("Value of chopTime").fill("0.5");
  await page.getByText("replaces 2 of").waitFor();
  await button("Unfold all").click();
  await page.getByText("No problems").waitFor();

  const active = () => page.getByLabel("Active states").textContent();
  await button("Simulate").click();
  await button("Send order").click();
  await button("Step").click();
  await expect.poll(active).toBe("/gather/plan");
  expect(
    await page.locator(".box.active").evaluateAll((all) => all.map((each) => each.dataset.state)),
  ).toEqual(["/gather", "/gather/plan"]);
  expect(await page.getByLabel("Tags and components").textContent()).toBe("busyWorking");
  await field("/gather/logs").fill("3");
  await button("Send order").click();
  await button("Succeed").click();
  await button("Step").click();
  await expect.poll(active).toBe("/gather/chop");
  await page.getByText("do rest").waitFor();
  await page.getByText("order (deferred)").waitFor();
  await field("Command").fill("tick(0.25, 4)");
  await page.keyboard.press("Enter");
  await expect.poll(active).toBe("/gather/plan");

  await button("Save as scenario").click();
  await editor.enter("a veteran chops quickly");
  await page.getByText("hfsm test").waitFor();
  await button("Close").click();
  await button("Run all scenarios").click();
  await editor.listed("veteran.test.yaml").getByText("1 passed").waitFor();
  expect(hfsm("test", editor.folder)).toContain("1 passed, 0 failed");
  expect(editor.onDisk("veteran.yaml")).toBe(
    "extends: worker.yaml\n\nconstants:\n  chopTime: 0.5\n",
  );
  expect(content(editor.onDisk("parts/gather.yaml"))).toMatchObject({
    type: "sequence",
    states: {
      plan: { task: "findPath()" },
      chop: { succeedWhen: "after(chopTime)", enter: [{ if: "logs > 2", then: "rest()" }] },
    },
  });
});

const FOLDER = {
  "soldier.yaml":
    "states:\n  march:\n    use: parts/walk.yaml\n    transitions: {to: rest, when: finished()}\n  rest: {use: parts/doze.yaml}\n",
  "parts/walk.yaml":
    "states:\n  stride:\n    transitions: {to: there, when: arrived()}\n  there: {type: exit}\n",
  "parts/doze.yaml": "tags: asleep\n",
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
    "parts/doze",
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
  expect(await listed("parts/doze.yaml").locator(".pill.error").count()).toBe(0);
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
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 20, { steps: 4 });
  expect([
    (await box("/alive/calm").locator(".box-name").boundingBox())?.x !== title?.x,
    await offset(),
  ]).toEqual([true, before]);
  await page.mouse.up();
  expect(await offset()).toBe(before);
  const { layout } = parse(await editor.save()) as { layout: object };
  expect(Object.keys(layout).sort()).toEqual(
    ["alert", "calm", "combat", "flee"].map((name) => `/alive/${name}`),
  );

  await button("Fold alive in place").click();
  expect(await page.locator(".box").count()).toBe(2);
});

test("what a part declares for its host is not called unused, as in hfsm check", async () => {
  const editor = await open({
    "job.yaml": "events: order\ndefer: order\nstates: {work: {}}\n",
    "worker.yaml":
      "variables: {spare: int}\nstates:\n  idle: {transitions: {to: job, event: order}}\n  job: {use: job.yaml}\n",
  });
  await editor.listed("worker.yaml").locator(".pill.warning").waitFor();
  expect(hfsm("check", editor.folder)).not.toContain("'order' is unused");
  expect(await editor.listed("job.yaml").innerText()).toBe("job");
});
