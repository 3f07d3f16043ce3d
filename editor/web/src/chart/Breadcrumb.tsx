import { ChevronRight } from "lucide-react";
import { lastName, parentPath } from "./model";

interface Props {
  machine: string;
  level: string;
  onOpen: (path: string) => void;
}

function trail(path: string): string[] {
  return path === "/" ? [path] : [...trail(parentPath(path)), path];
}

/** Leads back up. Where room is short, it takes a line of its own, and then more. */
export function Breadcrumb({ machine, level, onOpen }: Props) {
  return (
    <nav className="breadcrumb row" aria-label="Breadcrumb">
      {trail(level).map((path) => (
        <span key={path} className="row">
          {path !== "/" && <ChevronRight size={13} aria-hidden />}
          <button
            type="button"
            className="clip"
            aria-current={path === level}
            data-state={path === "/" ? undefined : path}
            onClick={() => onOpen(path)}
          >
            {lastName(path) || machine}
          </button>
        </span>
      ))}
    </nav>
  );
}
