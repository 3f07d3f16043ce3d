import { ChevronDown, ChevronUp, CircleCheck, CircleX, Info, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { useEditing } from "./context";
import type { Problem } from "./problems";

const ICONS = { error: CircleX, warning: TriangleAlert, note: Info };

export function ProblemText({ problem: { severity, message } }: { problem: Problem }) {
  const Icon = ICONS[severity];
  return (
    <span className={`problem ${severity}`}>
      <Icon size={14} aria-label={severity} />
      <span>{message.charAt(0).toUpperCase() + message.slice(1)}</span>
    </span>
  );
}

/** A line that counts the problems, and opens into a list that leads to each. */
export function ProblemList({ checked }: { checked: boolean }) {
  const { problems, file, go } = useEditing();
  const [open, setOpen] = useState(false);
  const counts = Object.keys(ICONS)
    .map((severity) => ({
      severity,
      count: problems.filter((problem) => problem.severity === severity).length,
    }))
    .filter(({ count }) => count > 0);
  return (
    <footer className="problems" aria-label="Problems">
      <button
        type="button"
        className="problems-summary row"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {!checked && counts.length === 0 && <span className="muted">Not checked yet</span>}
        {checked && counts.length === 0 && (
          <span className="row muted">
            <CircleCheck size={14} color="var(--good)" />
            No problems
          </span>
        )}
        {counts.map(({ severity, count }) => (
          <span
            key={severity}
            className={`pill ${severity}`}
          >{`${count} ${severity}${count > 1 ? "s" : ""}`}</span>
        ))}
        <span className="grow clip muted">{!open && problems[0]?.message}</span>
        {counts.length > 0 && (open ? <ChevronDown size={14} /> : <ChevronUp size={14} />)}
      </button>
      {open && (
        <ul>
          {problems.map((problem, index) => {
            return (
              <li key={index}>
                <button type="button" onClick={() => go(problem)}>
                  <ProblemText problem={problem} />
                  <span className="muted">{`${problem.statePath} ${problem.file === file ? "" : problem.file} line ${problem.line}`}</span>
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </footer>
  );
}
