import { FileCheck, Pause, Play, RotateCcw, StepForward } from "lucide-react";
import { memo, useEffect, useState } from "react";
import { isInside, parentPath } from "../../chart/model";
import { Button } from "../../ui/Button";
import { Marks } from "../../ui/Marks";
import { Section } from "../../ui/Section";
import { Select } from "../../ui/Select";
import { useEditing } from "../context";
import { Inputs } from "./Inputs";
import { SaveScenario } from "./SaveScenario";
import "./simulate.css";
import type { Happening, Simulation, Snapshot } from "./useSimulation";

const SPEEDS = [0.2, 1, 4].map((speed) => [String(speed), `${speed}×`] as const);
const SHOWN_LINES = 12;

const Entry = memo(function Entry({ seconds, command, trace }: Happening) {
  return (
    <li>
      <time>{seconds.toFixed(2)}</time>
      <div className="grow">
        {command && <b>{command}</b>}
        {trace.slice(0, SHOWN_LINES).map((line, index) => (
          <div key={index} className={`trace-${line.split(" ")[0]}`}>
            {line}
          </div>
        ))}
        {trace.length > SHOWN_LINES && <div>and {trace.length - SHOWN_LINES} more</div>}
      </div>
    </li>
  );
});

function Transport({ snapshot, simulation }: { snapshot: Snapshot; simulation: Simulation }) {
  const { view, machine } = useEditing();
  const { playing, setPlaying } = simulation;
  const { active, fault } = snapshot;
  const innermost = active.filter((path) => !active.some((other) => isInside(other, path)));
  const [following, setFollowing] = useState(false);
  const followed = following && innermost[0] ? parentPath(innermost[0]) : undefined;
  const { showInside } = view;
  useEffect(() => {
    if (followed) showInside(followed);
  }, [followed, showInside]);
  return (
    <div className="section section-body top">
      <div className="row transport">
        <Button
          label={playing ? "Pause" : "Play"}
          icon={playing ? Pause : Play}
          primary
          repeats
          disabled={fault !== undefined}
          onClick={() => setPlaying(!playing)}
        />
        <Button
          label="Step"
          icon={StepForward}
          repeats
          disabled={playing || fault !== undefined}
          onClick={() => void simulation.tick(1)}
        />
        <Button label="Restart" icon={RotateCcw} onClick={() => simulation.start(machine, true)} />
        <Select
          label="Speed"
          value={String(simulation.speed)}
          options={SPEEDS}
          onChange={(speed) => simulation.setSpeed(Number(speed))}
        />
      </div>
      <p className="muted clock">{`${snapshot.seconds.toFixed(2)} s · frame ${snapshot.frames} · ${snapshot.status === "new" ? "starts with the first frame" : snapshot.status}`}</p>
      {innermost.length > 0 && (
        <ul className="stack" aria-label="Active states">
          {innermost.map((path) => (
            <li key={path}>
              <button
                type="button"
                className="active-path clip"
                title="Show it"
                onClick={() => view.reveal(path)}
              >
                {path}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Marks tags={snapshot.tags} components={snapshot.components} />
      <label className="row check">
        <input
          type="checkbox"
          checked={following}
          onChange={({ target }) => setFollowing(target.checked)}
        />
        Follow the active state
      </label>
      {fault && (
        <p className="banner" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

export function SimulationPanel({ simulation }: { simulation: Simulation }) {
  const { machine } = useEditing();
  const { snapshot, refusal, log, start, setPlaying } = simulation;
  useEffect(() => start(machine), [start, machine]);
  useEffect(() => () => setPlaying(false), [setPlaying]);
  const [saving, setSaving] = useState(false);
  return (
    <aside className="side right inspector" aria-label="Simulation">
      <h2 className="stage-bar">
        <span className="grow">Simulation</span>
        <Button
          label="Save as scenario"
          icon={FileCheck}
          quiet
          disabled={log.length === 0}
          onClick={() => {
            simulation.setPlaying(false);
            setSaving(true);
          }}
        />
      </h2>
      {refusal && (
        <p className="banner" role="alert">
          {refusal}
        </p>
      )}
      {snapshot && (
        <>
          <Transport snapshot={snapshot} simulation={simulation} />
          <Inputs snapshot={snapshot} simulation={simulation} />
          <Section title="Log">
            <input
              aria-label="Command"
              placeholder="Any scenario command, such as goTo(idle)"
              onKeyDown={({ key, currentTarget }) => {
                if (key !== "Enter" || !currentTarget.value.trim()) return;
                const typed = currentTarget.value;
                void simulation.command(typed.trim()).then((taken) => {
                  if (taken && currentTarget.value === typed) currentTarget.value = "";
                });
              }}
            />
            <ol className="log mono">
              {log.map((entry) => (
                <Entry key={entry.id} {...entry} />
              ))}
            </ol>
          </Section>
          {saving && <SaveScenario run={snapshot.run} onClose={() => setSaving(false)} />}
        </>
      )}
    </aside>
  );
}
