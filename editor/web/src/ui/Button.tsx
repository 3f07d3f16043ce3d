import type { LucideIcon } from "lucide-react";
import { classes } from "./classes";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** Shows only the icon; the label becomes the tooltip. */
  compact?: boolean;
  primary?: boolean;
  /** Has no border until it is pointed at. */
  quiet?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  keys?: string;
  /** Submits its form, as Enter in a field then does. */
  submit?: boolean;
  /** Takes the second click of a double click too, as a step or a zoom does. */
  repeats?: boolean;
  /** Leaves the focus in the field that has it, whose leaving might move this button away. */
  keepsFocus?: boolean;
  onClick?: () => void;
}

export function Button({
  label,
  icon: Icon,
  compact,
  primary,
  quiet,
  pressed,
  disabled,
  keys,
  submit,
  repeats,
  keepsFocus,
  onClick,
}: Props) {
  return (
    <button
      type={submit ? "submit" : "button"}
      className={classes("button", compact && "compact", primary && "primary", quiet && "quiet")}
      aria-label={label}
      aria-pressed={pressed}
      title={keys ? `${label} (${keys})` : compact ? label : undefined}
      disabled={disabled}
      onMouseDown={keepsFocus ? (event) => event.preventDefault() : undefined}
      onClick={(event) => (event.detail > 1 && !repeats ? event.preventDefault() : onClick?.())}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {!compact && label}
    </button>
  );
}
