import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchBrowser, openPage, PROJECT, serve, type Served } from "./harness";

const JAR = join(PROJECT, "examples/target/examples.jar");

let browser: Browser;
let game: Served;
let page: Page;
let faults: string[];

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());
afterEach(async () => {
  game.stop();
  await page.close();
  expect(faults).toEqual([]);
});

async function debug(javaArguments: string[]) {
  faults = [];
  game = await serve(javaArguments);
  page = await openPage(browser, game.address, faults);
  await page.locator(".box").first().waitFor();
}

const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
const text = (selector: string) => page.locator(selector).first().innerText();
const expectText = (selector: string) => expect.poll(() => text(selector));
const frame = async () => Number(await page.locator("[data-frame]").getAttribute("data-frame"));
const select = (path: string) =>
  page.locator(`.outline-row[data-state="${path}"] .outline-name`).click();
const why = (id: string) => `.entity [data-explains="${id}"]`;
const style = (path: string, name: string) =>
  page
    .locator(`.box[data-state="${path}"]`)
    .evaluate((box, key) => Number(box.style.getPropertyValue(key)), name);
const fill = (path: string) =>
  page
    .locator(`.box[data-state="${path}"]`)
    .evaluate((box) => getComputedStyle(box).backgroundColor);

async function enter(label: string, value: string) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

async function step() {
  const before = await frame();
  await press("Step");
  await expect.poll(frame).toBe(before + 1);
}

async function countIn(path: string) {
  const [badge] = await page.locator(`.outline-row[data-state="${path}"] .pill`).allInnerTexts();
  return Number(badge?.replace(",", "") ?? 0);
}

test("the running crowd is counted, held, stepped and explained", async () => {
  await debug(["-jar", JAR, "--headless", "--debug", "--agents", "2000"]);
  await expect.poll(() => style("/alive/calm", "--hot")).toBeGreaterThan(0.5);

  await select("/alive/combat");
  await press("Break on entry");
  await expectText(".status").toMatch(/at a break\s+Entity \d+ entered \/alive\/combat/);
  const caught = /Entity \d+/.exec(await text(".status"))?.[0];
  expect(await text(".entity h2")).toBe(caught);
  expect((await countIn("/alive")) + (await countIn("/dead"))).toBe(2000);
  expect(await text('[data-stay="/alive/combat"]')).toContain("0.00 s");
  await press("Remove the breakpoint");
  await page.setViewportSize({ width: 960, height: 800 });
  const crumbs = await page
    .locator(".breadcrumb button")
    .evaluateAll((all) =>
      all.map((step) => step.scrollWidth <= step.clientWidth && step.textContent),
    );
  expect(crumbs).toEqual(["guard", "alive"]);
  await page.setViewportSize({ width: 1440, height: 900 });

  await enter("health", "lots");
  await expectText(".refusal").toBe("'health' takes a number, not 'lots'.");
  await enter("health", "-5");
  await expectText(why("/alive#transitions#0")).toMatch(/dead\s+next\s+health <= 0\s+health -5/);
  await expectText(why("/alive/combat#transitions#0")).toContain("alive → dead comes first.");

  await step();
  await page.locator('[data-stay="/dead"]').waitFor();
  expect(await style("/alive/combat", "--fade")).toBeGreaterThan(0.9);
  expect(await fill("/alive/combat")).toBe(await fill("/alive/flee"));
  expect(await page.locator(".just-left .active").count()).toBe(0);
  await page.locator("button.log-line", { hasText: "alive → dead" }).click();
  await expectText(".log-pass").toMatch(/taken[^]*flee\s+outranked/);

  await press("Go on");
  await expect.poll(() => style("/alive/combat", "--fade")).toBeLessThan(0.8);
  await select("/alive/calm");
  await press("Watch one");
  await expectText(".entity h2").not.toBe(caught);
  expect(await page.locator(".log-pass").count()).toBe(0);
  await enter("Entity id", "99999");
  await expectText(".refusal").toContain("Entity 99999 has no machine.");

  game.stop();
  await expectText(".status").toBe("disconnected");
});

test("a true condition that is not taken says why, and users' text stays text", async () => {
  await debug(["-cp", JAR, join(import.meta.dirname, "Sentries.java")]);
  await expectText(".side.left").toMatch(/door\s+2\s+sentry\s+3/);
  await enter("Entity id", "1");
  await expectText(".breadcrumb").toBe("sentry");
  expect(await text('.box[data-state="/watch"]')).toContain("<script>");
  expect(await page.getByLabel("motto").inputValue()).toBe("<img src=x onerror=alert(1)>");
  await expectText(why("/watch#transitions#3")).toContain("It waits for the event alarm.");
  await expectText(why("/watch#transitions#1")).toContain("IllegalStateException: no target");

  await page.getByLabel("tired").click();
  await expectText(why("/watch#transitions#0")).toContain("watch blocks the way to sleep.");
  await page.getByLabel("angry").click();
  await expectText(why("/watch#transitions#1")).toMatch(/held by the leaveWhen of watch:\s+ready/);
  await expectText(".log").toMatch(/watch → fight\s+not taken: held/);

  await page.keyboard.press("F8");
  await expectText(".status").toBe("at a break");
  await page.getByLabel("ready").click();
  await expectText(why("/watch#transitions#2")).toContain("watch → fight comes first.");
  await step();
  await page.locator('[data-stay="/fight/arms/aim"]').waitFor();
  await expectText(".queue").toMatch(/reload 3\s+in 600.00 s/);

  await page.getByLabel("Event", { exact: true }).selectOption("stun");
  await press("Send");
  await expectText(".queue").toMatch(/stun\s+due/);
  await step();
  await expectText('[data-stay="/fight"]').toContain("paused");
  await expectText(why("/dazed#transitions#0")).toMatch(/timer 0\s+drawn [5-8]\d\d/);
  await expectText(".log").toMatch(/fight → push dazed\s+on stun/);
  expect(await text(".log")).toContain("watch → fight › legs › run, arms › aim");
});

test("a job is shown with exact and live values, and a faulted entity can be found", async () => {
  await debug(["-cp", JAR, join(import.meta.dirname, "Sentries.java")]);
  await page.getByTitle("Watch a faulted one").click();
  await expectText(".entity header").toMatch(/Entity 6\s+faulted/);
  await enter("Entity id", "5");
  await expectText('[data-stay="/gather/plan"]').toContain("awaits findPath");
  expect(await page.getByLabel("Tags and components").textContent()).toBe("busyPlanning");
  expect(await text(why("/gather/plan#implied#0"))).toMatch(
    /finish with failure[^]*failWhen[^]*distance < 11\s+distance 10\.999\s[^]*hp 7/,
  );
  expect(await page.getByLabel("version").inputValue()).toBe("1.10");
  await press("Send");
  await expectText(".queue").toMatch(/order\s+deferred/);

  const laps = page.getByLabel("laps");
  await laps.focus();
  const focusedAt = await laps.inputValue();
  await expect.poll(() => laps.inputValue()).not.toBe(focusedAt);
  await page.keyboard.type(focusedAt);
  await page.keyboard.press("Enter");
  await expectText(".log").toMatch(
    new RegExp(`${focusedAt} → \\d+: the game overwrote your edit[^]*→ ${focusedAt}, set here`),
  );
});
