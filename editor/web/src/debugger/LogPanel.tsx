import {
  ArrowRight,
  Ban,
  Info,
  type LucideIcon,
  Pencil,
  PencilOff,
  TriangleAlert,
  Variable,
  X,
  Zap,
} from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Segments } from "../ui/Segments";
import { Explanations } from "./Explanations";
import { count, descent, destination, stateName } from "./format";
import type { LogEntry } from "./protocol";
import { VERDICTS } from "./verdicts";

const FILTERS = ["all", "transitions", "events", "variables"] as const;
type Filter = (typeof FILTERS)[number];

const KINDS: Record<LogEntry["kind"], { icon: LucideIcon; filter?: Filter }> = {
  TRANSITION: { icon: ArrowRight, filter: "transitions" },
  PASSED_OVER: { icon: Ban, filter: "transitions" },
  EVENT: { icon: Zap, filter: "events" },
  VARIABLE: { icon: Variable, filter: "variables" },
  EDIT: { icon: Pencil, filter: "variables" },
  OVERWRITTEN: { icon: PencilOff, filter: "variables" },
  NOTE: { icon: Info },
  PROBLEM: { icon: TriangleAlert },
};

interface Props {
  log: LogEntry[];
  held: boolean;
  regionOf: (path: string) => string;
}

function wording(
  { kind, subject, values, times, why: [why] }: LogEntry,
  regionOf: Props["regionOf"],
) {
  const [first = "", second = ""] = values;
  const { event = "", when = "" } = why?.transition ?? {};
  switch (kind) {
    case "TRANSITION": {
      const entered =
        descent(values) ||
        (why && why.transition.kind !== "pop" ? destination(why.transition) : "finished");
      const pushed = why?.transition.kind === "push" ? "push " : "";
      return {
        text: `${regionOf(subject || first)}${subject ? stateName(subject) : "start"} → ${pushed}${entered}`,
        detail: [event && `on ${event}`, when].filter(Boolean).join(" if "),
      };
    }
    case "PASSED_OVER":
      return {
        text: `${regionOf(subject)}${stateName(subject)} → ${why ? destination(why.transition) : ""}`,
        detail: `not taken: ${why ? VERDICTS[why.verdict].word : ""}`,
      };
    case "EVENT":
      return { text: subject, detail: first === "0" ? "" : `payload ${first}` };
    case "VARIABLE": {
      const summed = times > 1 ? `, in ${count(times)} changes` : "";
      return { text: subject, detail: values.length > 0 ? `${first} → ${second}${summed}` : "set" };
    }
    case "EDIT":
      return { text: subject, detail: `${first} → ${second}, set here` };
    case "OVERWRITTEN":
      return { text: subject, detail: `${first} → ${second}: the game overwrote your edit` };
    default:
      return { text: subject, detail: "" };
  }
}

/** The watched entity's log, latest first. A transition opens to show what its pass saw. */
export function LogPanel({ log, held, regionOf }: Props) {
  const [filter, setFilter] = useState<Filter>("all");
  const [opened, setOpened] = useState<LogEntry>();
  // The lines stand still under the pointer, or nobody could click one in a running game.
  const [pointedAt, setPointedAt] = useState<LogEntry[]>();
  if (held && pointedAt) setPointedAt(undefined);
  const shown = (held ? log : (pointedAt ?? log))
    .filter(({ kind }) => filter === "all" || (KINDS[kind].filter ?? filter) === filter)
    .reverse();
  return (
    <section className="log" aria-label="Log">
      <div className="grow log-column">
        <header className="row">
          <h2 className="grow clip">
            Log {pointedAt && <span className="muted">stands still under the pointer</span>}
          </h2>
          <Segments label="Show" options={FILTERS} value={filter} onChange={setFilter} />
        </header>
        <ol
          onPointerMove={() => setPointedAt(pointedAt ?? log)}
          onPointerLeave={() => setPointedAt(undefined)}
        >
          {shown.map((entry) => {
            const Icon = KINDS[entry.kind].icon;
            const { text, detail } = wording(entry, regionOf);
            const canOpen = entry.why.length > 0;
            const Line = canOpen ? "button" : "div";
            return (
              <li key={entry.serial}>
                <Line
                  className={classes(
                    "log-line row",
                    entry.kind.toLowerCase(),
                    opened?.serial === entry.serial && "selected",
                  )}
                  title={`${text} ${detail}`}
                  onClick={canOpen ? () => setOpened(entry) : undefined}
                >
                  <span className="muted figure log-frame" title={`${entry.seconds.toFixed(2)} s`}>
                    {count(entry.frame)}
                  </span>
                  <Icon size={13} aria-hidden />
                  <span className="clip log-text">{text}</span>{" "}
                  <code className="clip grow muted">{detail}</code>
                  {canOpen && <span className="log-why">why</span>}
                </Line>
              </li>
            );
          })}
          {shown.length === 0 && <li className="log-line row muted">Nothing has happened yet.</li>}
        </ol>
      </div>
      {opened && (
        <div className="log-column log-pass" role="group" aria-label="The pass">
          <header className="row">
            <h2 className="grow">In frame {count(opened.frame)}</h2>
            <Button label="Close" icon={X} compact onClick={() => setOpened(undefined)} />
          </header>
          <Explanations explanations={opened.why} regionOf={regionOf} past />
        </div>
      )}
    </section>
  );
}
