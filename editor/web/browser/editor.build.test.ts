import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { editorOpener, GUARD, hfsm, middleOf } from "./editorPage";

const open = editorOpener();
const content = (text: string) => ({ ...(parse(text) as object), layout: undefined });

test("a nested machine is built by mouse and keyboard, simulated, and passes hfsm test", async () => {
  const editor = await open({}, "dog.yaml");
  const { page, box, row, field, button } = editor;

  await button("New machine").click();
  await editor.enter("dog");

  await button("Add variable").click();
  await editor.enter("hunger");
  await field("Default").fill("1");
  await button("Add event").click();
  await editor.enter("whistle");
  for (const [name, x, y] of [
    ["sniff", 450, 650],
    ["eat", 850, 650],
  ] as const) {
    await page.mouse.dblclick(x, y);
    await editor.enter(name);
  }

  // By a drag, with a condition that is completed.
  await box("/idle").hover();
  await editor.drag(await middleOf(box("/idle").locator(".port")), await middleOf(box("/sniff")));
  await page.keyboard.type("hun");
  await page.keyboard.press("Tab");
  await editor.enter(" > 5");

  // By a shift-click, with a condition from rows.
  await box("/sniff").click();
  await box("/eat").click({ modifiers: ["Shift"] });
  await button("Rows").click();
  await field("Variable or call").selectOption("after()");
  await field("Arguments").fill("0.1");
  await button("Add a test").click();
  await field("Variable or call").last().selectOption({ label: "Something else…" });
  await field("Expression").fill("watched()");
  await page.getByRole("group", { name: "Test 2" }).getByRole("button", { name: "not" }).click();
  await button("Typed").click();

  await editor.drag([300, 580], [1000, 720]);
  await page.keyboard.press("Control+g");
  await editor.enter("forage");
  await box("/forage").dblclick();
  await box("/forage/eat").click();
  await field("On enter 1").click();
  await editor.enter("hunger = 0");

  // Across levels, and to itself.
  await row("/idle").click({ modifiers: ["Shift"] });
  await field("Event").selectOption("whistle");
  await box("/forage/sniff").click();
  await box("/forage/sniff").click({ modifiers: ["Shift"] });
  await editor.enter("after(9)");
  await page.getByLabel("Breadcrumb").getByText("dog").click();

  expect(content(await editor.save())).toEqual({
    events: ["whistle"],
    variables: { hunger: { type: "float", default: 1 } },
    states: {
      idle: { transitions: [{ to: "sniff", when: "hunger > 5" }] },
      forage: {
        states: {
          sniff: {
            transitions: [
              { to: "eat", when: "after(0.1) and not watched()" },
              { to: "sniff", when: "after(9)" },
            ],
          },
          eat: { enter: "hunger = 0", transitions: [{ to: "idle", event: "whistle" }] },
        },
      },
    },
  });

  const active = () => page.getByLabel("Active states").textContent();
  await button("Simulate").click();
  await field("watched()").click();
  await field("hunger").click();
  await editor.enter("7");
  await button("Step").click();
  await expect.poll(active).toBe("/forage/sniff");
  await button("Play").click();
  await page.getByText(/frame [1-9]\d/).waitFor();
  expect(await active()).toBe("/forage/sniff");
  await field("watched()").click();
  await expect.poll(active).toBe("/forage/eat");
  await button("Pause").click();
  expect(await field("hunger").inputValue()).toBe("0");
  await button("Send whistle").click();
  await button("Step").click();
  await expect.poll(active).toBe("/idle");
  await button("Save as scenario").click();
  await editor.enter("a whistle calls it back");
  await page.getByText("hfsm test").waitFor();
  expect(readFileSync(editor.file.replace(".yaml", ".test.yaml"), "utf8")).toContain(
    "a whistle calls it back",
  );
  expect(hfsm("test", editor.file.replace(".yaml", ".test.yaml"))).toContain("1 passed, 0 failed");
});

test("a dialog without fields stays open at Enter, and keeps keys from the chart", async () => {
  const { page, button } = await open(GUARD);
  await button("Mouse and keys").click();
  for (const key of ["Enter", "Space", "n"]) await page.keyboard.press(key);
  expect(await page.getByRole("dialog").isVisible()).toBe(true);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator(".box.state").count()).toBe(2);
});

test("states are copied to another FSM, moved and deleted, and all of it is undone", async () => {
  const editor = await open(GUARD);
  const { page, box, row } = editor;
  await row("/alive/calm/idle").click();
  await box("/alive/calm/patrol").click({ modifiers: ["Control"] });
  await page.keyboard.press("Control+c");
  await page.locator(".outline-top").click();
  await page.keyboard.press("Control+v");
  await page.keyboard.press("Control+d");
  await box("/patrol2").waitFor();
  expect(await editor.overlaps()).toEqual([]);
  const pasted = await editor.save();
  expect(parse(pasted)).toMatchObject({
    states: {
      idle: { transitions: [{ to: "patrol" }] },
      idle2: { transitions: [{ to: "patrol2" }] },
    },
  });
  expect(pasted).toContain("\n  patrol2:\n    update: move(1)\n\n");

  await box("/dead").click();
  const [x, y] = await middleOf(box("/dead"));
  await editor.drag([x, y], [x + 60, y - 60]);
  const moved = (await editor.save()).split("\n").filter((line) => !pasted.includes(line));
  expect(moved).toEqual([expect.stringContaining("/dead: [")]);

  await page.keyboard.press("Delete");
  expect(await editor.save()).not.toContain("dead");
  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  expect(await editor.save()).toBe(GUARD);
  await page.keyboard.press("Control+Shift+z");
  await box("/patrol").waitFor();
});

test("the inspector reaches the less usual keys", async () => {
  const editor = await open(
    "events: go\nvariables: {jump: trigger}\nstates:\n  a:\n    transitions: [{to: b, when: after(1)}, {to: b, when: jump}]\n  b:\n",
  );
  const { page, box, field, button } = editor;
  await button("Details of jump").click();
  await field("Hold").fill("0.15");
  await button("Options").click();
  await field("Priority").selectOption("inner-first");

  await box("/a").click();
  await button("Move transition 2 up").click();
  await field("Another hook or event").selectOption("event go");
  await field("On event go 1").fill("bark()");
  await button("Add label").click();
  await field("default step 1").fill("wait(1)");
  await field("default step 2").fill("sit()");
  await button("Move default step 2 up").click();
  await button("Behaviors").click();
  await field("Behavior 1").fill("gravity(9.8)");
  await button("Java class for gravity(9.8)").click();
  expect(await page.getByRole("dialog").textContent()).toContain(
    "class Gravity implements Behavior",
  );
  await button("Close").click();
  await button("Animation").click();
  await field("Play an animation").check();
  await field("Speed").fill("2");
  await button("Options").click();
  await field("Weight").fill("3");
  await field("Leave when").fill("min(1, 2) > 0");
  await field("Blocks 1").fill("b");

  await page.locator(".arrow-label", { hasText: "after(1)" }).click();
  await button("push").click();
  await field("Every").fill("0.25");
  await field("Carry the timer's overshoot over").check();
  expect(content(await editor.save())).toEqual({
    priority: "inner-first",
    events: "go",
    variables: { jump: { type: "trigger", hold: 0.15 } },
    states: {
      a: {
        weight: 3,
        leaveWhen: "min(1, 2) > 0",
        blocks: "b",
        animation: { speed: 2 },
        behavior: "gravity(9.8)",
        handle: { go: ["bark()"] },
        labels: { default: ["sit()", "wait(1)"] },
        transitions: [
          { to: "b", when: "jump" },
          { push: "b", when: "after(1)", every: 0.25, carry: true },
        ],
      },
      b: null,
    },
  });
});
