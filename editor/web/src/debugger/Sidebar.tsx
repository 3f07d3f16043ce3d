import { Crosshair, Workflow, X } from "lucide-react";
import { Fragment } from "react";
import type { Decorations } from "../chart/model";
import { Outline } from "../chart/Outline";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Section } from "../ui/Section";
import { count, stateName } from "./format";
import type { Command } from "./protocol";
import type { View } from "./useView";
import type { World } from "./useWorld";

const IDLE = ["faulted", "stopped", "new"] as const;

interface Props {
  world: World;
  view: View;
  decorations?: Decorations;
  command: Command;
}

function Breakpoints({ world, view, command }: Props) {
  if (world.breakpoints.length === 0) return <p className="muted">Select a state to set one.</p>;
  return (
    <ul className="list">
      {world.breakpoints.map(({ machine, state, scope }) => (
        <li key={`${machine} ${state}`} className="row">
          <button
            type="button"
            className="row grow"
            title={`${machine} ${state}`}
            onClick={() => view.reveal(state, machine)}
          >
            <span className="box-mark" />
            <span className="clip">{stateName(state)}</span>
          </button>
          <Button
            label="Only for the watched entity"
            icon={Crosshair}
            compact
            pressed={scope === "WATCHED"}
            onClick={() =>
              command("breakpoint", { machine, state, scope: scope === "ANY" ? "WATCHED" : "ANY" })
            }
          />
          <Button
            label="Remove the breakpoint"
            icon={X}
            compact
            onClick={() => command("breakpoint", { machine, state })}
          />
        </li>
      ))}
    </ul>
  );
}

export function Sidebar(props: Props) {
  const { world, view, decorations, command } = props;
  return (
    <aside className="side left">
      <Section title="Machines">
        <ul className="list">
          {world.machines.map(({ name, counts, idle }) => (
            <Fragment key={name}>
              <li className={classes("row", name === view.machine?.name && "selected")}>
                <button type="button" className="row grow" onClick={() => view.show(name)}>
                  <Workflow size={15} className="muted" aria-hidden />
                  <b className="clip grow">{name}</b>
                  <span className="muted figure" title="Running entities">
                    {count(counts.get("/") ?? 0)}
                  </span>
                </button>
              </li>
              {IDLE.filter((status) => idle[status] > 0).map((status) => (
                <li key={status} className={`row idle ${status}`}>
                  <button
                    type="button"
                    className="row grow"
                    title={`Watch a ${status} one`}
                    onClick={() => command("watch", { machine: name, status })}
                  >
                    <span className="grow">{status}</span>
                    <span className="figure">{count(idle[status])}</span>
                  </button>
                </li>
              ))}
            </Fragment>
          ))}
        </ul>
      </Section>
      <Section title="Breakpoints">
        <Breakpoints {...props} />
      </Section>
      {view.machine && (
        <Section title="States">
          <Outline
            root={view.machine.chart.root}
            selection={view.selection}
            decorations={decorations}
            onPick={(path) => view.reveal(path)}
          />
        </Section>
      )}
    </aside>
  );
}
