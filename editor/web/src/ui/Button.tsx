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
      onClick={onClick}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {!compact && label}
    </button>
  );
}
