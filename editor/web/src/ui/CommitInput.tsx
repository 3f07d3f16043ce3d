import { type InputHTMLAttributes, useState } from "react";

interface Props extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  value: string;
  onCommit: (text: string) => void;
  /** Called when the field is left, changed or not. */
  onLeave?: () => void;
}

/** A field whose text counts only when it is left or Enter is pressed. Escape drops it. */
export function CommitInput({ label, value, onCommit, onLeave, ...rest }: Props) {
  const [draft, setDraft] = useState<string>();
  return (
    <input
      aria-label={label}
      spellCheck={false}
      value={draft ?? value}
      onFocus={({ target }) => {
        setDraft(value);
        target.dataset.before = value;
        target.select();
      }}
      onChange={(event) => setDraft(event.target.value)}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (key === "Escape") currentTarget.dataset.before = currentTarget.value;
        if ((key === "Enter" || key === "Escape") && !nativeEvent.isComposing) currentTarget.blur();
      }}
      onBlur={({ target }) => {
        setDraft(undefined);
        if (target.value !== target.dataset.before && target.value.trim() !== value)
          onCommit(target.value.trim());
        onLeave?.();
      }}
      {...rest}
    />
  );
}
