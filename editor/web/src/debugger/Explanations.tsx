import { ArrowRight, Check, CircleHelp, TriangleAlert, X, Zap } from "lucide-react";
import { classes } from "../ui/classes";
import { destination, stateName } from "./format";
import type { Explanation, Part } from "./protocol";
import { reason, VERDICTS } from "./verdicts";

const GROUPS = { AND: "all of", OR: "one of", NOT: "not" };

function Mark({ part: { holds, error } }: { part: Part }) {
  const [Icon, word] =
    error !== undefined
      ? [TriangleAlert, "throws"]
      : holds === undefined
        ? [CircleHelp, "unknown"]
        : holds
          ? [Check, "true"]
          : [X, "false"];
  return (
    <span className={`mark ${word}`} role="img" aria-label={word} title={word}>
      <Icon size={13} strokeWidth={2.6} aria-hidden />
    </span>
  );
}

function Condition({ part }: { part: Part }) {
  const { kind, text, error, readings, progress, parts } = part;
  return (
    <li>
      <div className="part">
        <Mark part={part} />
        {kind === "TEST" ? (
          <code className="grow">{text}</code>
        ) : (
          <span className="muted" title={text}>
            {GROUPS[kind]}
          </span>
        )}
        {progress !== undefined && <progress value={progress} aria-label="Progress" />}
        <ul className="readings">
          {readings.map(({ text, value }) => (
            <li key={text} title={`${text} = ${value}`}>
              {text} <b>{value}</b>
            </li>
          ))}
        </ul>
      </div>
      {error !== undefined && <p className="part-error">{error}</p>}
      {parts.length > 0 && (
        <ul className="parts">
          {parts.map((inner, position) => (
            <Condition key={position} part={inner} />
          ))}
        </ul>
      )}
    </li>
  );
}

interface Props {
  explanations: Explanation[];
  /** Whether they tell of a pass that is over. */
  past?: boolean;
  regionOf: (path: string) => string;
  selection?: readonly string[];
}

/** Transitions in the order of a pass, each with the value of every part of its condition. */
export function Explanations({ explanations, past, regionOf, selection }: Props) {
  return (
    <ol className="explanations">
      {explanations.map((explanation) => {
        const { transition, source, verdict, condition, holders } = explanation;
        const { word, tone } = VERDICTS[verdict];
        const why = reason(explanation, explanations);
        return (
          <li
            key={transition.id}
            className={classes("explanation", tone, selection?.includes(transition.id) && "chosen")}
            data-explains={transition.id}
          >
            <header className="row" title={transition.comment || undefined}>
              <span className="muted clip">
                {regionOf(source) + (transition.any ? "any" : stateName(source))}
              </span>
              <ArrowRight size={12} className="muted" aria-hidden />
              <b className="clip grow">{destination(transition)}</b>
              {transition.event && (
                <span className="row event-name" title="Event">
                  <Zap size={12} aria-hidden />
                  {transition.event}
                </span>
              )}
              {verdict !== "FALSE" && (
                <span className={classes("pill", tone)}>
                  {past && verdict === "CHOSEN" ? "taken" : word}
                </span>
              )}
            </header>
            {transition.when && (
              <ul>
                <Condition part={condition} />
              </ul>
            )}
            {why && <p className="reason">{why}</p>}
            {holders.map((holder) => (
              <ul key={holder.state}>
                <Condition part={holder.condition} />
              </ul>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
