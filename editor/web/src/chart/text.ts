const context =
  typeof OffscreenCanvas === "undefined" ? null : new OffscreenCanvas(1, 1).getContext("2d");

export const NAME_FONT = { size: 14, weight: 600 };
export const SMALL_FONT = { size: 12, weight: 400 };
type Font = typeof NAME_FONT;

const MOST_REMEMBERED = 20_000;
const widths = new Map<string, number>();
const letterWidths = new Map<Font, number[]>();

function measured(pen: NonNullable<typeof context>, text: string, { size, weight }: Font): number {
  const key = `${size} ${text}`;
  let width = widths.get(key);
  if (width === undefined) {
    pen.font = `${weight} ${size}px "Inter Variable", system-ui, sans-serif`;
    if (widths.size > MOST_REMEMBERED) widths.clear();
    widths.set(key, (width = pen.measureText(text).width));
  }
  return width;
}

/** The width in pixels; an estimate where there is no browser. */
export function textWidth(text: string, font: Font): number {
  if (!context) return text.length * font.size * 0.55;
  if (/[^ -~]/.test(text)) return Math.ceil(measured(context, text, font));
  // Measuring is slow, and ASCII letters hardly change each other's widths.
  const letters = letterWidths.get(font) ?? [];
  letterWidths.set(font, letters);
  let width = 0;
  for (let at = 0; at < text.length; at++)
    width += letters[text.charCodeAt(at)] ??= measured(context, text.charAt(at), font);
  return Math.ceil(width);
}

const LINE_WIDTH = 150;
const MOST_LINES = 4;
const MOST_CHARACTERS = 36;

/** Breaks a label into short lines, by preference before `and` and `or`. */
export function wrap(text: string): string[] {
  const fits = (line: string) => textWidth(line, SMALL_FONT) <= LINE_WIDTH;
  const pieces = text
    .trim()
    .split(/\s+(?=(?:and|or)\s)/)
    .flatMap((clause) =>
      clause.length <= MOST_CHARACTERS ? [clause.replace(/\s+/g, " ")] : clause.split(/\s+/),
    );
  const lines: string[] = [];
  for (const piece of pieces.filter(Boolean)) {
    const joined = `${lines.at(-1)} ${piece}`;
    if (lines.length > 0 && fits(joined)) lines[lines.length - 1] = joined;
    else lines.push(piece.length > MOST_CHARACTERS ? `${piece.slice(0, MOST_CHARACTERS)}…` : piece);
  }
  return lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]} …`]
    : lines;
}
