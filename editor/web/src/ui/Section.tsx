import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  title: string;
  /** Controls at the right of the title. */
  actions?: ReactNode;
  startClosed?: boolean;
  /** Opens it whenever this becomes another object. */
  wanted?: object;
  children: ReactNode;
}

/** A part of a side panel that can be folded away. */
export function Section({ title, actions, startClosed, wanted, children }: Props) {
  const [open, setOpen] = useState(!startClosed);
  const [seen, setSeen] = useState<object>();
  if (wanted && wanted !== seen) {
    setSeen(wanted);
    setOpen(true);
  }
  return (
    <section className="section" aria-label={title}>
      <header>
        <button
          type="button"
          className="section-title"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight size={13} aria-hidden />
          {title}
        </button>
        <span className="row" onClick={() => setOpen(true)}>
          {actions}
        </span>
      </header>
      {open && <div className="section-body">{children}</div>}
    </section>
  );
}
