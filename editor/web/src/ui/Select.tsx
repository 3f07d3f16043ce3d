export interface SelectProps {
  label: string;
  value: string;
  /** Each a value, or a value and its caption. */
  options: readonly (string | readonly [string, string])[];
  onChange: (value: string) => void;
}

/** A drop-down that also shows a value that is none of its options. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const pairs = options.map((option) =>
    typeof option === "string" ? ([option, option] as const) : option,
  );
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {!pairs.some(([each]) => each === value) && <option value={value}>{value}</option>}
      {pairs.map(([each, caption]) => (
        <option key={each} value={each}>
          {caption}
        </option>
      ))}
    </select>
  );
}
