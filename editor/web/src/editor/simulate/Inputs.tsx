import { Check, Send, X, Zap } from "lucide-react";
import { useState } from "react";
import { childPath } from "../../chart/model";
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
  return <CommitInput label={name} className="mono" live value={value} onCommit={onSet} />;
}

function setting({ state, name, type }: Snapshot["variables"][number], value: string): string {
  const quote = type !== "string" ? "" : value.includes("'") ? '"' : "'";
  if (state !== "/") return `setVariable(${childPath(state, name)}, ${quote}${value}${quote})`;
  return type === "trigger" ? `trigger(${name})` : `${name} = ${quote}${value}${quote}`;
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
          repeats
          onClick={() => void command(`send(${event}${payload.trim() && `, ${payload}`})`)}
        />
      </div>
    </div>
  );
}

/** What the game would supply: variables, events and the answers of its functions. */
export function Inputs({ snapshot, simulation }: { snapshot: Snapshot; simulation: Simulation }) {
  const { variables, constants, events, queue, functions, tasks } = snapshot;
  const command = (text: string) => void simulation.command(text);
  return (
    <>
      {tasks.length > 0 && (
        <Section title="Tasks that wait">
          {tasks.map((task) => (
            <div key={task} className="row" role="group" aria-label={`Task ${task}`}>
              <code className="clip grow">{task}</code>
              <Button
                label="Succeed"
                icon={Check}
                onClick={() => command(`succeedTask(${task})`)}
              />
              <Button label="Fail" icon={X} onClick={() => command(`failTask(${task})`)} />
            </div>
          ))}
        </Section>
      )}
      {variables.length > 0 && (
        <Section title="Variables">
          {variables.map((variable) => {
            const { state, name, type, value, from } = variable;
            return (
              <div key={`${state} ${name}`} className="input-row">
                <span className="clip" title={from ? `In the game, this is ${from}` : state}>
                  <code>{name}</code> <span className="muted">{state === "/" ? from : state}</span>
                </span>
                <ValueInput
                  name={state === "/" ? name : childPath(state, name)}
                  {...{ type, value }}
                  onSet={(text) => command(setting(variable, text))}
                />
              </div>
            );
          })}
        </Section>
      )}
      {events.length > 0 && (
        <Section title="Events">
          {events.map((event) => (
            <EventRow key={event} event={event} command={simulation.command} />
          ))}
          {queue.length > 0 && (
            <p className="muted" aria-label="Queued events">
              Queued:{" "}
              {queue
                .map(({ name, deferred }) => (deferred ? `${name} (deferred)` : name))
                .join(", ")}
            </p>
          )}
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
                onSet={(text) => command(`answer(${name}, ${text})`)}
              />
            </div>
          ))}
        </Section>
      )}
      {constants.length > 0 && (
        <Section title="Constants" startClosed>
          {constants.map(({ state, name, value }) => (
            <div key={`${state} ${name}`} className="input-row">
              <span className="clip">
                <code>{name}</code> <span className="muted">{state !== "/" && state}</span>
              </span>
              <code className="clip">{value}</code>
            </div>
          ))}
        </Section>
      )}
    </>
  );
}
