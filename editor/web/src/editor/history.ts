const MOST_STEPS = 500;

/** The text of a file with its earlier and later versions. Every edit is a new text, so all can be undone. */
export class History {
  private past: string[] = [];
  private future: string[] = [];
  /** The field being typed in, and the text from before its first key. */
  private typing?: { field: string; base: string; steps: number };

  constructor(public text: string) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /**
   * Makes a new text from the present one. Changes by the same `field` are one step, and each starts
   * from the text before the first: a value that is cleared and typed again keeps its line.
   */
  change(make: (text: string) => string, field?: string): void {
    const goesOn = field !== undefined && this.typing?.field === field ? this.typing : undefined;
    const { base, steps } = goesOn ?? { base: this.text, steps: this.past.length };
    const text = make(base);
    this.typing = field === undefined ? undefined : { field, base, steps };
    if (text === this.text) return;
    this.past = [...this.past.slice(0, steps), ...(text === base ? [] : [base])];
    this.future = [];
    this.text = text;
    if (!this.typing) this.past = this.past.slice(-MOST_STEPS);
  }

  endTyping(): void {
    this.typing = undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: string[], to: string[]): void {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.text = text;
    this.endTyping();
  }
}
