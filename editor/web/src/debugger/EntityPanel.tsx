import { Crosshair, X } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { Marks } from "../ui/Marks";
import { Section } from "../ui/Section";
import { Events } from "./Events";
import { Explanations } from "./Explanations";
import { FADE_SECONDS, seconds, stateName } from "./format";
import type { Chart, Command, Entity } from "./protocol";
import { Owned, Variables } from "./Variables";

function Chooser({ command }: { command: Command }) {
  const [text, setText] = useState("");
  return (
    <form
      className="chooser"
      onSubmit={(event) => {
        event.preventDefault();
        command("watch", { entity: Number(text) });
        setText("");
      }}
    >
      <input
        aria-label="Entity id"
        placeholder="Entity id ↵"
        inputMode="numeric"
        required
        pattern="\d{1,9}"
        title="The id of an entity: a whole number"
        value={text}
        onChange={(event) => setText(event.target.value.trim())}
      />
    </form>
  );
}

function States({ entity, onPick }: { entity: Entity; onPick: (path: string) => void }) {
  const present = entity.states.filter(({ path, presence }) => path !== "/" && presence !== "LEFT");
  const left = entity.states
    .filter(({ path, presence }) => path !== "/" && presence === "LEFT")
    .sort((one, other) => one.seconds - other.seconds);
  const { deactivated, manual, interval, timeScale } = entity.pace;
  const pace = [
    deactivated && "Deactivated: it gets no frames.",
    manual && "It gets frames only when the game steps it.",
    interval > 1 && `It gets one frame in ${interval}.`,
    timeScale !== 1 && `Its time scale is ${timeScale}.`,
  ].filter(Boolean);
  return (
    <>
      <ul className="stays">
        {present.map(({ path, presence, seconds: timer, label, succeeded, task }) => (
          <li key={path} data-stay={path}>
            <button
              type="button"
              className={`row ${presence.toLowerCase()}`}
              style={{ paddingLeft: (path.split("/").length - 2) * 14 + 6 }}
              onClick={() => onPick(path)}
            >
              <span className="dot" />
              <span className="clip grow">
                {stateName(path)}
                {label && <span className="muted"> · label {label}</span>}
              </span>
              {task && (
                <span className="pill" title="Its task has not answered">
                  awaits {task}
                </span>
              )}
              {succeeded !== undefined && (
                <span className={succeeded ? "pill active" : "pill error"}>
                  {succeeded ? "succeeded" : "failed"}
                </span>
              )}
              {presence === "PAUSED" && <span className="pill paused">paused</span>}
              {presence === "EXITED" && <span className="pill plain">exited</span>}
              <span className="muted figure">{seconds(timer)}</span>
            </button>
          </li>
        ))}
        {present.length === 0 && <li className="muted">It is in no state.</li>}
      </ul>
      <Marks tags={entity.tags} components={entity.components} />
      <ul className="just-left row" aria-label="Just left">
        <li className="muted">Just left</li>
        {left.map(({ path, seconds: ago }) => (
          <li
            key={path}
            className="pill"
            title={path}
            style={{ opacity: 1 - (0.9 * ago) / FADE_SECONDS }}
          >
            {stateName(path)}
          </li>
        ))}
        {left.length === 0 && <li className="muted">–</li>}
      </ul>
      {pace.length > 0 && <p className="muted">{pace.join(" ")}</p>}
    </>
  );
}

interface Props {
  entity?: Entity;
  /** That of the entity's machine. */
  chart?: Chart;
  regionOf: (path: string) => string;
  selection: readonly string[];
  command: Command;
  onPick: (path: string) => void;
}

/** The watched entity. What can be edited comes first, where nothing above it changes in height. */
export function EntityPanel({ entity, chart, regionOf, selection, command, onPick }: Props) {
  const { events = [], constants = [] } = chart ?? {};
  return (
    <aside className="side right entity" aria-label="Entity">
      <header className="stage-bar">
        <h2>{entity ? `Entity ${entity.id}` : "Entity"}</h2>
        {entity && entity.status !== "running" && (
          <span className={entity.status === "faulted" ? "pill error" : "pill plain"}>
            {entity.status}
          </span>
        )}
        <span className="grow" />
        <Chooser command={command} />
        {entity && (
          <Button label="Stop watching" icon={X} compact onClick={() => command("watch", {})} />
        )}
      </header>
      {entity?.machine === undefined ? (
        <div className="empty">
          <Crosshair size={26} strokeWidth={1.5} aria-hidden />
          <h3>{entity ? "This entity is gone" : "No entity is watched"}</h3>
          <p>
            {entity
              ? "It was deleted, or its machine was removed. Its log is still below."
              : "Type an id above, or select a state and watch one of the entities in it."}
          </p>
        </div>
      ) : (
        <div className="entity-body" key={entity.choice}>
          {entity.variables.length > 0 && (
            <Section title="Variables">
              <Variables entity={entity} command={command} />
            </Section>
          )}
          {(events.length > 0 || entity.queued > 0) && (
            <Section title="Queued events">
              <Events entity={entity} events={events} command={command} />
            </Section>
          )}
          <Section title="States and timers">
            <States entity={entity} onPick={onPick} />
          </Section>
          <Section title="Why, and why not">
            <Explanations explanations={entity.transitions} {...{ regionOf, selection }} />
            {entity.transitions.length === 0 && (
              <p className="muted">No transition leaves its states.</p>
            )}
          </Section>
          {constants.length > 0 && (
            <Section title="Constants" startClosed>
              <ul className="variables">
                {constants.map(({ state, name, value }) => (
                  <li key={`${state} ${name}`}>
                    <Owned state={state} name={name} />
                    <span />
                    <code className="clip">{value}</code>
                  </li>
                ))}
              </ul>
            </Section>
          )}
        </div>
      )}
    </aside>
  );
}
