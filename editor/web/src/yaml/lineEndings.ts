/**
 * Gives the lines of a text, which end in `\n`, the endings that they have in its earlier version.
 * A new line ends like the one above it.
 */
export function withEndingsOf(earlier: string, text: string): string {
  if (!earlier.includes("\r\n")) return text;
  const old = earlier.split(/(?<=\n)/);
  const lines = text.split(/(?<=\n)/);
  const bare = (line?: string) => line?.replace("\r\n", "\n");
  const most = Math.min(old.length, lines.length);
  let head = 0;
  while (head < most && bare(old[head]) === lines[head]) head++;
  let foot = 0;
  while (head + foot < most && bare(old.at(-1 - foot)) === lines.at(-1 - foot)) foot++;

  const changed = old.slice(head, old.length - foot);
  const unused = new Map<string | undefined, string[]>();
  for (const line of changed.toReversed()) {
    const same = unused.get(bare(line)) ?? [];
    unused.set(bare(line), same);
    same.push(line);
  }
  let model = changed[0] ?? old[head - 1] ?? old[0] ?? "";
  const middle = lines.slice(head, lines.length - foot).map((line) => {
    model =
      unused.get(line)?.pop() ?? (/[^\r]\n|^\n/.test(model) ? line : line.replace("\n", "\r\n"));
    return model;
  });
  return [...old.slice(0, head), ...middle, ...old.slice(old.length - foot)].join("");
}
