import { useLayoutEffect, useRef } from "react";
import { withEndingsOf, withPlainEndings } from "../yaml/lineEndings";
import { useEditing } from "./context";

const LINE_HEIGHT = 20;

/** Where the part of a text ends that an earlier version does not have. */
function endOfChange(earlier: string, text: string): number {
  let head = 0;
  while (head < text.length && text[head] === earlier[head]) head++;
  let foot = 0;
  while (
    head + foot < Math.min(text.length, earlier.length) &&
    text.at(-1 - foot) === earlier.at(-1 - foot)
  )
    foot++;
  return text.length - foot;
}

/** The file itself, for what the chart cannot show: YAML's comments and anchors, and broken YAML. */
export function TextView() {
  const { file, text: whole, unreadable, replace, endTyping, view } = useEditing();
  const field = useRef<HTMLTextAreaElement>(null);
  const text = withPlainEndings(whole);
  const numbers = text.split("\n").map((_, index) => index + 1);

  // After an undo the browser would put the caret at the very end.
  const typed = useRef(text);
  useLayoutEffect(() => {
    const caret = endOfChange(typed.current, text);
    if (typed.current !== text) field.current?.setSelectionRange(caret, caret);
    typed.current = text;
  }, [text]);

  const { target } = view;
  useLayoutEffect(() => {
    if (!target?.line || !field.current) return;
    const lines = field.current.value.split("\n");
    const start = lines
      .slice(0, target.line - 1)
      .reduce((length, line) => length + line.length + 1, 0);
    field.current.focus({ preventScroll: true });
    field.current.setSelectionRange(start, start + (lines[target.line - 1]?.length ?? 0));
    field.current.parentElement?.scrollTo({ top: (target.line - 6) * LINE_HEIGHT });
  }, [target]);

  return (
    <>
      <p className={unreadable ? "banner text-note" : "stage-bar text-note muted"}>
        {unreadable
          ? `The chart cannot be drawn until this is mended: ${unreadable}`
          : `This is what will be saved as ${file}. You can edit it here.`}
      </p>
      <div className="text-view mono">
        <pre aria-hidden>{numbers.join("\n")}</pre>
        <textarea
          ref={field}
          aria-label="Text of the file"
          spellCheck={false}
          wrap="off"
          rows={numbers.length}
          value={text}
          onChange={({ target: { value } }) =>
            replace(withEndingsOf(whole, (typed.current = value)))
          }
          onKeyDown={({ key }) => key === "Enter" && endTyping()}
          onBlur={endTyping}
        />
      </div>
    </>
  );
}
