import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";

function show(dialog: HTMLDialogElement | null) {
  if (!dialog || dialog.open) return;
  dialog.showModal();
  // The browser would focus Close, which Enter or a space then presses.
  (dialog.querySelector<HTMLElement>("input, textarea, select, .primary") ?? dialog).focus();
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}) {
  return (
    <dialog ref={show} tabIndex={-1} aria-label={title} onClose={onClose}>
      <header className="row">
        <h2 className="grow">{title}</h2>
        <Button label="Close" icon={X} compact onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}
