import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium, type Page } from "playwright-core";

export const PROJECT = resolve(import.meta.dirname, "../../..");

/** Starts the Chromium that CHROMIUM names, or the one on the PATH. */
export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export interface Served {
  address: string;
  stop: () => void;
}

/** Runs `java` with the arguments, and waits for the address that it prints. */
export async function serve(javaArguments: string[]): Promise<Served> {
  const child = spawn("java", ["-XX:TieredStopAtLevel=1", ...javaArguments], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(child.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0];
    if (address) {
      child.stdout.resume();
      return { address, stop: () => child.kill() };
    }
  }
  throw new Error(`java ${javaArguments.join(" ")} printed no address`);
}

/**
 * Opens a page. Its uncaught errors, and its requests to anywhere else, are added to `faults`.
 *
 * @param prepare gets the page while it is still blank
 */
export async function openPage(
  browser: Browser,
  address: string,
  faults: string[],
  prepare?: (page: Page) => Promise<void>,
): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(address)) faults.push(`request to ${request.url()}`);
  });
  await prepare?.(page);
  await page.goto(address);
  return page;
}
