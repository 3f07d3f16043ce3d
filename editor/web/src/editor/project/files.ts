import { pathTo } from "../../machine/sources";

/** Told by the text and not by its tree, so that a file stays what it is while its YAML is broken. */
export function holdsScenarios(text: string): boolean {
  return (
    !/^\ufeff?(states|extends)\s*:/m.test(text) &&
    /^(\ufeff|\{\s*| {0,2}(?="))?"?(steps|machine)"?\s*:/m.test(text)
  );
}

/** The text of a new machine, or of a variant of another file. */
export function newMachine(file: string, base = ""): string {
  const content = base ? { extends: pathTo(base, file) } : { states: { idle: {} } };
  if (file.endsWith(".json")) return `${JSON.stringify(content, undefined, 2)}\n`;
  const path = content.extends ?? "";
  return base
    ? `extends: ${/^[\p{L}\p{N}_./-]+$/u.test(path) ? path : JSON.stringify(path)}\n`
    : "states:\n  idle: {}\n";
}

/** The path of a new file as it was typed, with `.yaml` if it has no ending. Throws if it cannot be one. */
export function newPath(typed: string, taken: readonly string[]): string {
  const name = typed.trim().replaceAll("\\", "/").normalize();
  const path = /\.(ya?ml|json)$/.test(name) ? name : `${name}.yaml`;
  if (!path.split("/").every((part) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u.test(part)))
    throw new Error(
      "Give a name such as worker or parts/walk: letters, digits, _ and -, inside this folder.",
    );
  if (taken.some((other) => other.toLowerCase() === path.toLowerCase()))
    throw new Error(`${path} exists. Choose another name.`);
  return path;
}
