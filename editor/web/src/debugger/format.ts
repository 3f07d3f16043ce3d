import {
  allStates,
  type ChartState,
  type ChartTransition,
  isInside,
  lastName,
} from "../chart/model";

export const FADE_SECONDS = 5;

const WHOLE = new Intl.NumberFormat("en");

export const count = (value: number) => WHOLE.format(value);

export const seconds = (value: number) => `${value.toFixed(2)} s`;

export function share(part: number, whole: number): string {
  const percent = whole > 0 ? (100 * part) / whole : 0;
  return percent > 0 && percent < 0.1 ? "under 0.1%" : `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
}

export const stateName = (path: string) => lastName(path) || "root";

/** Names the states that one transition entered, with the regions between. A comma begins another region. */
export function descent(paths: string[]): string {
  const step = (path: string, index: number) => {
    const outer = paths.slice(0, index).findLast((before) => isInside(path, before));
    const names =
      outer === undefined ? lastName(path) : path.slice(outer.length + 1).replaceAll("/", " › ");
    return (index === 0 ? "" : outer === paths[index - 1] ? " › " : ", ") + names;
  };
  return paths.map(step).join("");
}

/** Gives for a state the regions in which it lies, as the start of a line: `left: `, or nothing. */
export function regionNamer(root: ChartState | undefined): (path: string) => string {
  const regions = (root ? allStates(root) : []).flatMap(({ type, children }) =>
    type === "parallel" ? children : [],
  );
  return (path) => {
    const names = regions.filter((region) => isInside(path, region.path)).map(({ name }) => name);
    return names.length > 0 ? `${names.join("/")}: ` : "";
  };
}

export function destination({ kind, target }: ChartTransition): string {
  if (kind === "succeed" || kind === "fail")
    return kind === "succeed" ? "finish with success" : "finish with failure";
  return target === undefined ? "pop" : `${kind === "push" ? "push " : ""}${lastName(target)}`;
}
