import { ApiError, messageOf, post } from "../../api";
import { Sources, type Texts } from "../../machine/sources";
import type { Tree } from "../../yaml/tree";
import { History } from "./history";

/** A file as the server sees it. The text is left out if the page has that version. */
interface DiskFile {
  path: string;
  /** Changes with the file's bytes. */
  version: string;
  text?: string;
  /** Why it cannot be read as text. */
  unreadable?: string;
}

interface Listing {
  folder: string;
  /** The file that the command named, which need not exist. */
  first?: string;
  files: DiskFile[];
  /** Why some files are not listed. */
  incomplete?: string;
  /** Changes with the game's names. */
  vocabularies?: number;
}

export type Standing = "saved" | "edited" | "new" | "missing" | "conflict";

/** A folder's files, as they are here and on disk. It saves them, and notices changes on disk. */
export class Project {
  readonly history = new History();
  listing: Omit<Listing, "files"> = { folder: "" };
  /** Why the server could not be asked; empty while it can. */
  trouble = "";
  saving = false;
  /** The file being shown, which stays even if it goes from the disk. */
  shown: string | undefined;
  /** Counts the changes that no field made: loads from disk, undo and redo. */
  jumps = 0;

  private disk = new Map<string, DiskFile>();
  /** What the work on each file started from: as it was loaded, or last saved. */
  private readonly bases = new Map<string, DiskFile>();
  private readonly trees = new Map<string, Tree>();
  private readonly listeners = new Set<() => void>();
  private revision = 0;
  private saves = 0;

  constructor(public notify: (message: string) => void = () => undefined) {}

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
  getRevision = () => this.revision;

  /** Runs a change. If it throws, its message is shown and this gives false. */
  run(change: () => void): boolean {
    try {
      change();
      return true;
    } catch (error) {
      this.notify(messageOf(error));
      return false;
    } finally {
      this.revision++;
      for (const listener of this.listeners) listener();
    }
  }

  get texts(): Texts {
    return this.history.texts;
  }

  /** The files, to be read and not edited. Each text is parsed once. */
  sources(texts = this.texts): Sources {
    return new Sources(texts, this.trees);
  }

  /** The files whose text is nowhere but here. */
  get unsaved(): string[] {
    return [...this.texts.keys()].filter((file) => this.standing(file) !== "saved");
  }

  /** What the server needs besides the disk to see the files as they are here. */
  get drafts(): Record<string, string> {
    return Object.fromEntries(this.unsaved.map((file) => [file, this.texts.get(file) ?? ""]));
  }

  get paths(): string[] {
    return [...new Set([...this.texts.keys(), ...this.disk.keys()])].sort();
  }

  unreadable(file: string): string | undefined {
    return this.disk.get(file)?.unreadable;
  }

  standing(file: string): Standing {
    const [base, disk] = [this.bases.get(file), this.disk.get(file)];
    if (!this.texts.has(file)) return "saved";
    if (!disk) return base ? "missing" : "new";
    if (disk.version !== base?.version) return "conflict";
    return this.texts.get(file) === base.text ? "saved" : "edited";
  }

  undo(file: string): void {
    this.jumps++;
    this.run(() => this.history.undo(file, (made) => made === file || this.bases.has(made)));
  }

  redo(file: string): void {
    this.jumps++;
    this.run(() => this.history.redo(file));
  }

  /** Asks what is on disk now. A change there is loaded unless there is work here that it would replace. */
  async look(): Promise<void> {
    const { saves, saving, disk } = this;
    if (saving) return;
    try {
      const known = Object.fromEntries([...disk].map(([path, { version }]) => [path, version]));
      const { files, ...listing } = await post<Listing>("files", { known });
      const same =
        listing.vocabularies === this.listing.vocabularies &&
        files.length === disk.size &&
        files.every(({ path, version }) => known[path] === version);
      // An answer that was on its way during a save says nothing about the files after it.
      if (saves !== this.saves || disk !== this.disk || (same && !this.trouble)) return;
      this.run(() => {
        [this.listing, this.trouble] = [listing, ""];
        this.disk = new Map(
          files.map((file) => [
            file.path,
            { ...(known[file.path] === file.version && disk.get(file.path)), ...file },
          ]),
        );
        for (const path of this.paths) this.follow(path);
      });
      this.parseWhenIdle(this.paths);
    } catch (error) {
      this.run(() => (this.trouble = messageOf(error)));
    }
  }

  /** A large file takes a third of a second to parse, which should not come after the click on it. */
  private parseWhenIdle([file, ...rest]: string[]): void {
    if (file === undefined || !("requestIdleCallback" in globalThis)) return;
    requestIdleCallback(() => {
      try {
        if (this.texts.get(file)) this.sources().tree(file);
      } catch {
        // Opening the file says what is wrong with it.
      }
      this.parseWhenIdle(rest);
    });
  }

  private follow(file: string): void {
    const [base, disk, text] = [this.bases.get(file), this.disk.get(file), this.texts.get(file)];
    if (base?.version === disk?.version || disk?.unreadable) return;
    if (disk && disk.text === text) this.bases.set(file, disk);
    else if (text === base?.text && (disk || file !== this.shown)) this.takeDisk(file);
  }

  /** Replaces the text here by the one on disk, or closes a file that is not there. */
  takeDisk(file: string): void {
    const disk = this.disk.get(file);
    const text = disk?.text;
    this.jumps++;
    if (text !== undefined && this.texts.has(file)) {
      this.history.change(() => new Map([[file, text]]));
      if (file === this.shown)
        this.notify(`Loaded ${file} as it is on disk. Undo brings back what was here.`);
    } else this.history.set(file, text);
    if (disk) this.bases.set(file, disk);
    else this.bases.delete(file);
  }

  /** Saves all unsaved files, or overwrites one whatever is on disk. Gives whether all went well. */
  async save(overwritten?: string): Promise<boolean> {
    if (this.saving) {
      this.notify(
        "Not saved yet. The program that serves this page has not answered the last save.",
      );
      return false;
    }
    this.saves++;
    this.run(() => (this.saving = true));
    const failures: string[] = [];
    const { texts } = this;
    for (const path of overwritten ? [overwritten] : this.unsaved) {
      const text = texts.get(path);
      const expected = (overwritten ? this.disk : this.bases).get(path)?.version ?? "";
      try {
        const saved = {
          path,
          text,
          version: await post<string>("save", { path, text, version: expected }),
        };
        this.bases.set(path, saved);
        this.disk = new Map(this.disk).set(path, saved);
      } catch (error) {
        failures.push(`${path} was not saved. ${messageOf(error)}`);
        if (error instanceof ApiError && error.status === 0) break;
      }
    }
    this.run(() => (this.saving = false));
    if (failures.length === 0) return true;
    this.notify(failures.join(" "));
    await this.look();
    return false;
  }
}
