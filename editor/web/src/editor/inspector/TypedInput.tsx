import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import type { Offer } from "../../machine/builtIns";
import type { Completion } from "../../machine/completion";
import { classes } from "../../ui/classes";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  /** Keeps line breaks, and uses the type of running text. */
  prose?: boolean;
  autoFocus?: boolean;
  complete?: (before: string) => Completion;
  onChange: (text: string) => void;
  onLeave?: () => void;
}

/** A field that reports each key, grows with its text and offers completions. */
export function TypedInput({
  label,
  value,
  placeholder,
  prose,
  autoFocus,
  complete,
  onChange,
  onLeave,
}: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const caret = useRef<number>(undefined);
  const [draft, setDraft] = useState<string>();
  const [completion, setCompletion] = useState<Completion & { index: number }>();
  const offers = completion?.offers ?? [];

  useLayoutEffect(() => {
    if (caret.current !== undefined) field.current?.setSelectionRange(caret.current, caret.current);
    caret.current = undefined;
  });

  function offer(before: string, asked: boolean) {
    const found = complete?.(before);
    const begun = found && found.start < before.length;
    // Enter takes an offer only after a word is begun or an arrow key has chosen one.
    setCompletion(found && (asked || begun) ? { ...found, index: begun ? 0 : -1 } : undefined);
  }

  function change(text: string) {
    setDraft(text);
    onChange(text.trim());
  }

  function accept({ text, takesArguments }: Offer) {
    if (!field.current || !completion) return;
    const { value: typed, selectionStart } = field.current;
    const after = typed.slice(selectionStart);
    const inserted = after.startsWith("(") ? text.replace("()", "") : text;
    const before = typed.slice(0, completion.start) + inserted;
    caret.current = before.length - Number(inserted === text && takesArguments === true);
    change(before + after);
    setCompletion(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, currentTarget } = event;
    const chosen = completion && offers[completion.index];
    if (event.nativeEvent.isComposing) return;
    if (key === " " && event.ctrlKey)
      offer(currentTarget.value.slice(0, currentTarget.selectionStart), true);
    else if (completion && offers.length > 0 && (key === "ArrowDown" || key === "ArrowUp")) {
      const index = key === "ArrowDown" ? completion.index + 1 : Math.max(completion.index, 0) - 1;
      setCompletion({ ...completion, index: (index + offers.length) % offers.length });
    } else if (chosen && (key === "Enter" || key === "Tab")) accept(chosen);
    else if (key === "Escape" && offers.length > 0) setCompletion(undefined);
    else if (key === "Escape" || (key === "Enter" && !(prose && event.shiftKey)))
      currentTarget.blur();
    else return;
    event.preventDefault();
  }

  return (
    <div className="typed grow">
      <textarea
        ref={field}
        className={classes(!prose && "mono")}
        aria-label={label}
        rows={1}
        spellCheck={prose ?? false}
        autoFocus={autoFocus}
        placeholder={placeholder}
        // The draft only keeps the spaces at the ends. An undo changes the value under it.
        value={draft?.trim() === value ? draft : value}
        onClick={({ currentTarget }) =>
          currentTarget.value ? setCompletion(undefined) : offer("", true)
        }
        onChange={({ target }) => {
          change(target.value);
          offer(target.value.slice(0, target.selectionStart), false);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => {
          if (draft !== undefined) onLeave?.();
          setDraft(undefined);
          setCompletion(undefined);
        }}
      />
      {offers.length > 0 && (
        <ul
          className="offers"
          role="listbox"
          aria-label="Completions"
          onMouseDown={(event) => event.preventDefault()}
        >
          {offers.map((each, index) => (
            <li
              key={each.text}
              role="option"
              title={each.comment}
              aria-selected={index === completion?.index}
              ref={
                index === completion?.index
                  ? (item) => void item?.scrollIntoView({ block: "nearest" })
                  : undefined
              }
              onClick={() => accept(each)}
            >
              <code className="clip">{each.text}</code>
              <span className="muted">{each.hint}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
