import { type ChartTransition, isInside, lastName } from "../chart/model";

export const FADE_SECONDS = 5;

const WHOLE = new Intl.NumberFormat("en");

export const count = (value: number) => WHOLE.format(value);

export const seconds = (value: number) => `${value.toFixed(2)} s`;

/** Cuts a float's text to what the eye can follow. Any other text is left as it is. */
export function brief(text: string): string {
  if (!/^-?\d+\.\d+(E-?\d+)?$/.test(text)) return text;
  const value = Number(text);
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2)));
}

export function share(part: number, whole: number): string {
  const percent = whole > 0 ? (100 * part) / whole : 0;
  return percent > 0 && percent < 0.1 ? "under 0.1%" : `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
}

export const stateName = (path: string) => lastName(path) || "root";

/** Names the states that one transition entered. A comma begins another region. */
export function descent(paths: string[]): string {
  const joint = (path: string, before?: string) =>
    before === undefined ? "" : isInside(path, before) ? " › " : ", ";
  return paths.map((path, i) => joint(path, paths[i - 1]) + lastName(path)).join("");
}

export function destination({ kind, target }: ChartTransition): string {
  return target === undefined ? "pop" : `${kind === "push" ? "push " : ""}${lastName(target)}`;
}
