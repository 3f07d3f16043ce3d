/** Random choices for property tests, the same on every run. */
export class Seeded {
  constructor(private state: number) {
    for (let round = 0; round < 3; round++) this.below(2);
  }

  below(limit: number): number {
    this.state = ((this.state + 1) * 48271) % 0x7fffffff;
    return this.state % limit;
  }

  chance(oneIn = 2): boolean {
    return this.below(oneIn) === 0;
  }

  pick<T>(options: readonly T[]): T {
    const option = options[this.below(options.length)];
    if (option === undefined) throw new Error("There is nothing to pick.");
    return option;
  }
}

export const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
