import { Send, Zap } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { Section } from "../../ui/Section";
import type { Simulation, Snapshot } from "./useSimulation";

function ValueInput({
  name,
  type,
  value,
  onSet,
}: {
  name: string;
  type: string;
  value: string;
  onSet: (value: string) => void;
}) {
  if (type === "trigger")
    return (
      <Button
        label={`Set ${name}`}
        icon={Zap}
        pressed={value === "true"}
        onClick={() => onSet("true")}
      />
    );
  if (type === "bool")
    return (
      <input
        type="checkbox"
        aria-label={name}
        checked={value === "true"}
        onChange={({ target }) => onSet(String(target.checked))}
      />
    );
  if (type === "entity" || type === "object") return <code className="muted">{value}</code>;
  return <CommitInput label={name} className="mono" value={value} onCommit={onSet} />;
}

function setting(name: string, type: string, value: string): string {
  if (type === "trigger") return `trigger(${name})`;
  const quote = type !== "string" ? "" : value.includes("'") ? '"' : "'";
  return `${name} = ${quote}${value}${quote}`;
}

function EventRow({ event, command }: { event: string; command: Simulation["command"] }) {
  const [payload, setPayload] = useState("");
  return (
    <div className="input-row">
      <code className="clip">{event}</code>
      <div className="row">
        <input
          aria-label={`Payload of ${event}`}
          placeholder="payload"
          value={payload}
          onChange={({ target }) => setPayload(target.value)}
        />
        <Button
          label={`Send ${event}`}
          icon={Send}
          compact
          onClick={() => command(`send(${event}${payload.trim() && `, ${payload}`})`)}
        />
      </div>
    </div>
  );
}

/** What the game would supply: variables, events and the answers of its functions. */
export function Inputs({ snapshot, simulation }: { snapshot: Snapshot; simulation: Simulation }) {
  const { variables, events, functions } = snapshot;
  return (
    <>
      {variables.length > 0 && (
        <Section title="Variables">
          {variables.map(({ state, name, type, value }) => (
            <div key={`${state} ${name}`} className="input-row">
              <span className="clip" title={state}>
                <code>{name}</code> <span className="muted">{state !== "/" && state}</span>
              </span>
              {state === "/" ? (
                <ValueInput
                  {...{ name, type, value }}
                  onSet={(text) => simulation.command(setting(name, type, text))}
                />
              ) : (
                <code title="Only the machine's own variables can be set from here">{value}</code>
              )}
            </div>
          ))}
        </Section>
      )}
      {events.length > 0 && (
        <Section title="Events">
          {events.map((event) => (
            <EventRow key={event} event={event} command={simulation.command} />
          ))}
        </Section>
      )}
      {functions.length > 0 && (
        <Section title="The game's answers">
          {functions.map(({ name, numeric, answer }) => (
            <div key={name} className={numeric ? "input-row" : "input-row narrow"}>
              <code className="clip" title={name}>
                {name}()
              </code>
              <ValueInput
                name={`${name}()`}
                type={numeric ? "float" : "bool"}
                value={answer}
                onSet={(text) => simulation.command(`answer(${name}, ${text})`)}
              />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}
