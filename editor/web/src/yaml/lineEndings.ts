/** The text with every line ending in `\n`. */
export const withPlainEndings = (text: string) => text.replace(/\r\n?/g, "\n");

/**
 * Gives the lines of a text, which end in `\n`, the endings that they have in its earlier version.
 * A new line ends like the one above it.
 */
export function withEndingsOf(earlier: string, text: string): string {
  if (!earlier.includes("\r")) return text;
  const old = earlier.split(/(?<=\n|\r(?!\n))/);
  const plain = old.map(withPlainEndings);
  const lines = text.split(/(?<=\n)/);
  const most = Math.min(old.length, lines.length);
  let head = 0;
  while (head < most && plain[head] === lines[head]) head++;
  let foot = 0;
  while (head + foot < most && plain.at(-1 - foot) === lines.at(-1 - foot)) foot++;

  const unused = new Map<string, string[]>();
  for (const line of old.slice(head, old.length - foot).reverse()) {
    const same = unused.get(withPlainEndings(line)) ?? [];
    unused.set(withPlainEndings(line), same);
    same.push(line);
  }
  const endingOf = (line = "") => /\r\n?$|\n$/.exec(line)?.[0];
  let ending = endingOf(old[head]) ?? endingOf(old[head - 1]) ?? "\n";
  const middle = lines.slice(head, lines.length - foot).map((line) => {
    const whole = unused.get(line)?.pop() ?? line.replace("\n", ending);
    ending = endingOf(whole) ?? ending;
    return whole;
  });
  return [...old.slice(0, head), ...middle, ...old.slice(old.length - foot)].join("");
}
