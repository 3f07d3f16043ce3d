import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, openPage, PROJECT, serve, type Served } from "./harness";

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
    readonly folder: string,
    /** The path of the first file. */
    readonly file: string,
  ) {}

  box = (path: string) => this.page.locator(`.box[data-state="${path}"]`);
  row = (path: string) => this.page.locator(`.outline [data-state="${path}"] .outline-name`);
  field = (label: string) =>
    this.page.getByLabel(label, { exact: true }).and(this.page.locator("input, textarea, select"));
  button = (name: string) => this.page.getByRole("button", { name, exact: true }).first();
  label = (text: string) => this.page.locator(".arrow-label", { hasText: text });
  listed = (file: string) => this.page.locator(`[data-file="${file}"] button`);
  onDisk = (file = this.file) => readFileSync(resolve(this.folder, file), "utf8");
  focused = () => this.page.evaluate(() => document.activeElement?.getAttribute("aria-label"));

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
    await this.page.keyboard.press("Control+s");
    await this.page.getByText("Saved", { exact: true }).waitFor();
    return this.onDisk();
  }

  /** Whether the browser would ask before it leaves the page. */
  asksBeforeLeaving(): Promise<boolean> {
    return this.page.evaluate(
      () => !dispatchEvent(new Event("beforeunload", { cancelable: true })),
    );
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

/** Runs `hfsm edit` on one folder for all tests of a file. Each fills it with one text, or with several files. */
export function editorOpener() {
  const top = mkdtempSync(join(tmpdir(), "hfsm-editor-"));
  const folder = join(top, "game");
  mkdirSync(folder);
  let browser: Browser;
  let server: Served;
  beforeAll(async () => {
    [browser, server] = await Promise.all([
      launchBrowser(),
      serve([...COMMAND, "edit", "--no-browser", folder]),
    ]);
  });
  afterAll(async () => {
    server.stop();
    await browser.close();
    rmSync(top, { recursive: true });
  });
  return async (
    content: string | Record<string, string>,
    name = "guard.yaml",
    prepare?: (page: Page) => Promise<void>,
  ): Promise<EditorPage> => {
    const files = Object.entries(typeof content === "string" ? { [name]: content } : content);
    for (const [path, text] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const faults: string[] = [];
    onTestFinished(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      for (const entry of readdirSync(folder)) rmSync(join(folder, entry), { recursive: true });
      expect(faults).toEqual([]);
    });
    const page = await openPage(browser, server.address, faults, prepare);
    await page.locator(".columns").waitFor();
    return new EditorPage(page, folder, join(folder, files[0]?.[0] ?? name));
  };
}
