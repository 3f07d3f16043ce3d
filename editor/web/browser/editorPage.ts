import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, openPage, PROJECT, serve } from "./harness";

const COMMAND = ["-jar", join(PROJECT, "tools/target/hfsm.jar")];

export const GUARD = readFileSync(join(PROJECT, "machines/guard.yaml"), "utf8");

export function hfsm(...words: string[]): string {
  const { stdout, stderr } = spawnSync("java", ["-XX:TieredStopAtLevel=1", ...COMMAND, ...words], {
    encoding: "utf8",
  });
  return stdout + stderr;
}

export async function middleOf(target: Locator): Promise<[number, number]> {
  const box = await target.boundingBox();
  if (!box) throw new Error("It is not on the screen.");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The editor as a user meets it. */
export class EditorPage {
  constructor(
    readonly page: Page,
    readonly file: string,
  ) {}

  box = (path: string) => this.page.locator(`.box[data-state="${path}"]`);
  row = (path: string) => this.page.locator(`.outline [data-state="${path}"] .outline-name`);
  field = (label: string) =>
    this.page.getByLabel(label, { exact: true }).and(this.page.locator("input, textarea, select"));
  button = (name: string) => this.page.getByRole("button", { name, exact: true }).first();
  onDisk = () => readFileSync(this.file, "utf8");

  /** Types into whatever has the focus, and leaves it. */
  async enter(text: string): Promise<void> {
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  async drag(from: [number, number], to: [number, number]): Promise<void> {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Saves by the keyboard, and gives the file's text. */
  async save(): Promise<string> {
    const answered = this.page.waitForResponse(/api\/save$/);
    await this.page.keyboard.press("Control+s");
    await (await answered).finished();
    return this.onDisk();
  }

  /** The states and labels on the canvas that overlap another. */
  overlaps(): Promise<string[]> {
    return this.page.locator(".box, .arrow-label").evaluateAll((elements) => {
      const parts = elements.map((element) => ({
        text: element.textContent,
        rect: element.getBoundingClientRect(),
      }));
      return parts
        .filter(({ rect: a }) =>
          parts.some(
            ({ rect: b }) =>
              a !== b &&
              a.left < b.right &&
              b.left < a.right &&
              a.top < b.bottom &&
              b.top < a.bottom,
          ),
        )
        .map(({ text }) => text);
    });
  }
}

/** Gives the tests of a file a way to run `hfsm edit` on a text, or on a file that is missing. */
export function editorOpener() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  return async (text?: string, name = "guard.yaml"): Promise<EditorPage> => {
    const folder = mkdtempSync(join(tmpdir(), "hfsm-editor-"));
    const file = join(folder, name);
    if (text !== undefined) writeFileSync(file, text);
    const server = await serve([...COMMAND, "edit", "--no-browser", file]);
    const faults: string[] = [];
    onTestFinished(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      server.stop();
      rmSync(folder, { recursive: true });
      expect(faults).toEqual([]);
    });
    const page = await openPage(browser, server.address, faults);
    await page.getByLabel("Problems").waitFor();
    return new EditorPage(page, file);
  };
}
