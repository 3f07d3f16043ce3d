import { type InputHTMLAttributes, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { setUnconfirmed } from "./unconfirmed";

interface Props extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  value: string;
  /** For a value that changes by itself: it is no work to be saved, and typing it again sets it again. */
  live?: boolean;
  onCommit: (text: string) => void;
  /** Called when the field is left, changed or not, with whether a key did that. */
  onLeave?: (byKey: boolean) => void;
}

/**
 * A field whose text counts only when it is left or Enter is pressed. Escape drops it. Until
 * something is typed it shows its value, also while it has the focus.
 */
export function CommitInput({ label, value, live, onCommit, onLeave, ...rest }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const lastKey = useRef("");
  const [draft, setDraft] = useState<string>();
  const typed = draft !== undefined;

  function commit() {
    setDraft(undefined);
    if (typed && (live || draft.trim() !== value)) onCommit(live ? draft : draft.trim());
  }
  const confirm = useEffectEvent(commit);
  useLayoutEffect(() => {
    if (!typed || live) return;
    setUnconfirmed(() => confirm());
    return () => setUnconfirmed(undefined);
  }, [typed, live]);
  useLayoutEffect(() => {
    if (!typed && document.activeElement === field.current) field.current?.select();
  }, [value, typed]);

  return (
    <input
      ref={field}
      aria-label={label}
      spellCheck={false}
      value={draft ?? value}
      data-confirmed={typed ? undefined : ""}
      onFocus={({ target }) => target.select()}
      // Unlike a change, this also comes when the same text is typed over the old.
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={(event) => {
        if ((event.key !== "Enter" && event.key !== "Escape") || event.nativeEvent.isComposing)
          return;
        // The focus may go to the chart, where the same key would do more.
        event.stopPropagation();
        lastKey.current = event.key;
        event.currentTarget.blur();
      }}
      onBlur={() => {
        if (lastKey.current === "Escape") setDraft(undefined);
        else commit();
        onLeave?.(lastKey.current !== "");
        lastKey.current = "";
      }}
      {...rest}
    />
  );
}
