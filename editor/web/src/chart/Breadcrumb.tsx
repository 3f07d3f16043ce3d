import { ChevronRight } from "lucide-react";
import { Fragment } from "react";
import { lastName, parentPath } from "./model";

interface Props {
  machine: string;
  level: string;
  onOpen: (path: string) => void;
}

function trail(path: string): string[] {
  return path === "/" ? [path] : [...trail(parentPath(path)), path];
}

export function Breadcrumb({ machine, level, onOpen }: Props) {
  return (
    <nav className="breadcrumb row grow" aria-label="Breadcrumb">
      {trail(level).map((path) => (
        <Fragment key={path}>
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
        </Fragment>
      ))}
    </nav>
  );
}
