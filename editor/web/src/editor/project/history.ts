import type { Texts } from "../../machine/sources";

const MOST_STEPS = 500;

/** One edit: the texts of the files that it touched. A file that it made had none before. */
type Step = { file: string; before: string | undefined; after: string }[];

const touches = (file: string) => (step: Step) => step.some((change) => change.file === file);

/**
 * The texts of a folder's files with their earlier and later versions. Every edit is a new text,
 * so all can be undone. Each file has its own order of steps; a step in several is undone whole.
 */
export class History {
  private past: Step[] = [];
  private future: Step[] = [];
  /** The field being typed in, and how things stood before its first key. */
  private typing?: { field: string; texts: Texts; past: Step[] };

  constructor(public texts: Texts = new Map()) {}

  canUndo = (file: string) => this.past.some(touches(file));
  canRedo = (file: string) => this.future.some(touches(file));

  /**
   * Makes new texts from the present ones. Changes by the same `field` are one step, and each starts
   * from the texts before the first: a value that is cleared and typed again keeps its line.
   */
  change(make: (texts: Texts) => Texts, field?: string): string[] {
    const { texts, past } =
      field !== undefined && this.typing?.field === field
        ? this.typing
        : { texts: this.texts, past: this.past };
    const step = [...make(texts)]
      .map(([file, after]) => ({ file, before: texts.get(file), after }))
      .filter(({ before, after }) => before !== after);
    this.typing = field === undefined ? undefined : { field, texts, past };
    this.texts =
      step.length > 0
        ? new Map([...texts, ...step.map(({ file, after }) => [file, after] as const)])
        : texts;
    this.past = step.length > 0 ? [...past, step].slice(-MOST_STEPS) : past;
    this.future = this.future.filter((later) => !step.some(({ file }) => touches(file)(later)));
    return step.map(({ file }) => file);
  }

  /** Takes in a file that has appeared, or drops one. That is no step. */
  set(file: string, text: string | undefined): void {
    this.put(file, text);
    [this.past = [], this.future = []] = [this.past, this.future].map((steps) =>
      steps.filter((step) => !touches(file)(step)),
    );
  }

  endTyping(): void {
    this.typing = undefined;
  }

  /** A file that the step made goes again, unless it `stays`. */
  undo(file: string, stays: (file: string) => boolean = () => false): void {
    const step = this.past.findLast(touches(file));
    if (!step) return;
    this.requireUnchanged(step, ({ after }) => after);
    this.past = this.past.filter((each) => each !== step);
    this.future.push(step);
    for (const { file, before } of step)
      if (before !== undefined || !stays(file)) this.put(file, before);
  }

  redo(file: string): void {
    const step = this.future.findLast(touches(file));
    if (!step) return;
    this.requireUnchanged(step, ({ before, after }) => before ?? after);
    this.future = this.future.filter((each) => each !== step);
    this.past = [...this.past, step];
    for (const { file, after } of step) this.put(file, after);
  }

  private requireUnchanged(step: Step, expected: (change: Step[number]) => string): void {
    const changed = step.find(
      (change) => (this.texts.get(change.file) ?? expected(change)) !== expected(change),
    );
    if (changed)
      throw new Error(
        `That step is also in ${changed.file}, which has changed since. Undo there first.`,
      );
  }

  private put(file: string, text: string | undefined): void {
    const texts = new Map(this.texts);
    if (text === undefined) texts.delete(file);
    else texts.set(file, text);
    this.texts = texts;
    this.endTyping();
  }
}
