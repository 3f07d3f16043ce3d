export const STATES = 500;

/** Groups of states in rings, each state with a second transition three places on. */
export function rings(groups: number): string {
  const size = STATES / groups - Number(groups > 1);
  const ring = (count: number, prefix: string, indent: string, inside: string) =>
    Array.from({ length: count }, (_, index) => {
      const to = (step: number) => prefix + ((index + step) % count);
      const lines = [
        `${to(0)}:`,
        "  update: move(1)",
        "  transitions:",
        `    - {to: ${to(1)}, when: after(2)}`,
        `    - {to: ${to(3)}, when: distance < ${index}}`,
      ];
      return lines.map((line) => `${indent}${line}\n`).join("") + inside;
    }).join("");
  const states =
    groups > 1
      ? ring(groups, "group", "  ", `    states:\n${ring(size, "state", "      ", "")}`)
      : ring(size, "state", "  ", "");
  return `variables: {distance: float}\nstates:\n${states}`;
}
