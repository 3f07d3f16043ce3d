import { useEditing } from "./context";

/** The file itself, for what the chart cannot show: YAML's comments and anchors, and broken YAML. */
export function TextView() {
  const { text, unreadable, replace, endTyping } = useEditing();
  const numbers = text.split("\n").map((_, index) => index + 1);
  return (
    <>
      <p className={unreadable ? "banner text-note" : "stage-bar text-note muted"}>
        {unreadable
          ? `The chart cannot be drawn until this is mended: ${unreadable}`
          : "This is what will be saved. You can edit it here too."}
      </p>
      <div className="text-view mono">
        <pre aria-hidden>{numbers.join("\n")}</pre>
        <textarea
          aria-label="Text of the file"
          spellCheck={false}
          wrap="off"
          rows={numbers.length}
          value={text}
          onChange={({ target }) =>
            replace(
              text.includes("\r\n") ? target.value.replaceAll("\n", "\r\n") : target.value,
              "text",
            )
          }
          onKeyDown={({ key }) => key === "Enter" && endTyping()}
          onBlur={endTyping}
        />
      </div>
    </>
  );
}
