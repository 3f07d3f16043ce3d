import { expect, test } from "vitest";
import { editorOpener, GUARD, middleOf } from "./editorPage";

const open = editorOpener();

const SENTRY = `variables: {ammo: int, distance: float}
states:
  watch:
    enter: [one(), two(), three(), four()]
    transitions:
      - {to: fire, when: inZone(alert)}
  fire:
    transitions:
      - {to: watch, when: after(1)}
`;

test("keys go to the field that has the focus, and each button to its own item, once", async () => {
  const editor = await open(SENTRY);
  const { page, box, field, button } = editor;
  await box("/watch").click();
  await field("Name").fill("guard");
  await page.keyboard.press("Tab");
  expect(await editor.focused()).toBe("Type");
  await field("Name").fill("lookout");
  await field("Comment").click();
  await page.keyboard.type("nx");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Backspace");

  await field("On enter 1").fill("");
  await button("Remove On enter 3").click();
  await field("Comment").click();
  await field("On enter 3").fill("five()");
  await button("Remove On enter 1").dblclick();
  expect(await editor.save()).toBe(
    SENTRY.replaceAll("watch", "lookout").replace(
      "    enter: [one(), two(), three(), four()]",
      "    comment: n\n    enter: [four(), five()]",
    ),
  );
});

test("rows keep their fields and brackets, mark the one that is wrong, and a pop remembers its target", async () => {
  const editor = await open(SENTRY);
  const { page, field, button } = editor;
  await editor.label("inZone").click();
  await button("Rows").click();
  await field("Arguments").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("danger");
  await button("pop").click();
  await button("to").click();

  await editor.label("after(1)").click();
  await field("Arguments").fill("");
  await page.keyboard.type("(ammo + 1) * ab");
  await page.keyboard.press("Tab");
  await page.keyboard.type("distance");
  await button("Add a test").click();
  await field("Variable or call").last().selectOption({ label: "Something else…" });
  await field("Expression").fill("distance < 4 or helth < 50");
  await page.locator(".card.error").waitFor();
  expect(await page.locator(".card.error").getAttribute("aria-label")).toBe("Test 2");
  expect(await editor.save()).toBe(
    SENTRY.replace("alert", "danger").replace(
      "after(1)",
      "after((ammo + 1) * abs(distance)) and (distance < 4 or helth < 50)",
    ),
  );
});

test("arrow keys move the boxes however they were selected", async () => {
  const editor = await open(`${SENTRY}layout:\n  /watch: [0, 0]\n  /fire: [300, 0]\n`);
  const { page, box } = editor;
  const [[x, y], [right]] = [await middleOf(box("/watch")), await middleOf(box("/fire"))];
  await editor.drag([x - 30, y + 120], [right, y]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("ArrowDown");
  await editor.row("/fire").click();
  await page.keyboard.press("ArrowRight");
  expect(await editor.save()).toContain("/watch: [0, 20]\n  /fire: [310, 20]\n");
});

test("undo in the Text view keeps the focus and the place, and a problem leads to its line or field", async () => {
  const broken = `${SENTRY.replace("distance: float", "distance: {type: float, default: far}")}    wieght: 2\n`;
  const editor = await open(broken);
  const { page, field, button } = editor;
  await page.locator(".problems-summary").getByText("2 errors").click();
  const problem = (text: string) => page.locator(".problems li button", { hasText: text }).click();
  await problem("wieght");
  await page.getByLabel("Inspector").getByText("wieght: 2").waitFor();
  await problem("far");
  await expect.poll(editor.focused).toBe("Default");

  await button("Text").click();
  await problem("wieght");
  await page.keyboard.type("oops");
  await page.keyboard.press("Control+z");
  await page.keyboard.type("5");
  expect(await field("Text of the file").inputValue()).toBe(
    broken.replace("wieght: 2", "wieght: 25"),
  );
});

test("the first transition from any state is made on the canvas, and its box comes into view", async () => {
  const editor = await open(SENTRY);
  const { page, box, button } = editor;
  for (let step = 0; step < 3; step++) await button("Zoom in").click();
  await button("Add a transition from any state").click();
  await editor.row("/fire").click();
  await editor.enter("ammo > 9");
  const isWithin = async () => {
    const [inner, outer] = [
      await page.locator(".box.any").boundingBox(),
      await page.locator(".chart").boundingBox(),
    ];
    return (
      inner &&
      outer &&
      inner.x >= outer.x &&
      inner.y >= outer.y &&
      inner.x + inner.width <= outer.x + outer.width &&
      inner.y + inner.height <= outer.y + outer.height
    );
  };
  await expect.poll(isWithin).toBe(true);
  await box("/fire").waitFor();
  expect(await editor.save()).toContain("any:\n  - {to: fire, when: ammo > 9}\n");
});

test("the breadcrumb stays readable beside its tools in a narrow window", async () => {
  const { page, row, button } = await open(GUARD);
  await page.setViewportSize({ width: 960, height: 700 });
  await row("/alive/combat/attack/strike").click();
  const steps = page.getByLabel("Breadcrumb").getByRole("button");
  expect(
    await steps.evaluateAll((all) =>
      all.map((step) => step.scrollWidth <= step.clientWidth && step.textContent),
    ),
  ).toEqual(["guard", "alive", "combat", "attack"]);
  const [last, tool] = [await steps.last().boundingBox(), await button("Add state").boundingBox()];
  expect(last && tool && (last.x + last.width <= tool.x || last.y + last.height <= tool.y)).toBe(
    true,
  );
});

test("a run outlasts a look at Design, counts commanded time, and keeps what was typed", async () => {
  const editor = await open(SENTRY);
  const { page, field, button } = editor;
  const clock = () => page.locator(".clock").textContent();
  await button("Simulate").click();
  await button("Play").click();
  await page.getByText(/frame [1-9]/).waitFor();
  // An answer that is slow to come lets the next frames be asked for after the restart.
  await page.route(
    "**/simulation/start",
    (route) => void setTimeout(() => void route.continue(), 250),
  );
  await button("Restart").click();
  await expect.poll(clock).toContain("0.00 s · frame 0");
  expect(await page.getByRole("status").count()).toBe(0);

  await field("Command").fill("tick(0.5, 3)");
  await page.keyboard.press("Enter");
  await expect.poll(clock).toContain("1.50 s · frame 3");
  await field("Command").fill("goTo(fir)");
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("fire").waitFor();
  expect(await field("Command").inputValue()).toBe("goTo(fir)");

  await button("Design").click();
  await field("Comment").fill("edited");
  await button("Simulate").click();
  await expect.poll(clock).toContain("frame 0");
  await button("Step").click();
  await expect.poll(clock).toContain("frame 1");
  await button("Design").click();
  await button("Simulate").click();
  expect(await clock()).toContain("frame 1");

  for (const title of ["first", "second"]) {
    await button("Save as scenario").click();
    await page.keyboard.type("typo");
    await page.keyboard.press("Control+z");
    await editor.enter(title);
    if (title === "second") await button("Add to that file").dblclick();
    await page.getByText("hfsm test").waitFor();
    await button("Close").click();
  }
  expect(editor.onDisk()).toContain("comment: edited");
  expect(editor.onDisk("guard.test.yaml").match(/^name: .*|tick/gm)).toEqual([
    "name: first",
    "tick",
    "name: second",
    "tick",
  ]);
});
