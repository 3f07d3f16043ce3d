import { useStore } from "@xyflow/react";
import { CircleDot, Crosshair } from "lucide-react";
import { useMemo } from "react";
import { Breadcrumb } from "../chart/Breadcrumb";
import { ChartCanvas } from "../chart/ChartCanvas";
import { FoldButton, toggled } from "../chart/folding";
import type { Decorations, Positions } from "../chart/model";
import { useArrangement } from "../chart/useArrangement";
import { Button } from "../ui/Button";
import { Segments } from "../ui/Segments";
import { count, share, stateName } from "./format";
import type { Chart, Command } from "./protocol";
import { Shares } from "./Shares";
import { COLOURINGS, type View } from "./useView";
import type { Machine } from "./useWorld";

function positionsOf({ layout }: Chart): Positions {
  return new Map(
    Object.entries(layout)
      .map(([id, [x, y]]) => [id, { x: Number(x), y: Number(y) }] as const)
      .filter(([, { x, y }]) => Math.abs(x) < 1e6 && Math.abs(y) < 1e6),
  );
}

interface Props {
  machine: Machine;
  view: View;
  decorations: Decorations;
  /** Whether the watched entity has this machine. */
  hasEntity: boolean;
  command: Command;
}

function StateTools({ machine, decorations, command, state }: Props & { state: string }) {
  const inside = machine.counts.get(state) ?? 0;
  const marked = decorations.get(state)?.marked === true;
  const place = { machine: machine.name, state };
  return (
    <>
      <b className="clip">{stateName(state)}</b>
      <span className="muted figure state-count">
        {count(inside)} · {share(inside, machine.counts.get("/") ?? 0)}
      </span>
      <Button label="Watch one" icon={Crosshair} onClick={() => command("watch", place)} />
      <Button
        label="Break on entry"
        icon={CircleDot}
        pressed={marked}
        onClick={() => command("breakpoint", { ...place, scope: marked ? undefined : "ANY" })}
      />
    </>
  );
}

/** One machine's chart, with what can be done to the selected state. */
export function Stage(props: Props) {
  const { machine, view, decorations, hasEntity } = props;
  const stored = useMemo(() => positionsOf(machine.chart), [machine.chart]);
  const arrangement = useArrangement(machine.chart.root, view.level, stored, view.unfolded);
  const size = useStore(({ width, height }) => `${width} ${height}`);
  // The stand-in for a state at another level has an id that begins with that state's path.
  const state = view.selection
    .map((id) => id.split(" in ")[0] ?? "")
    .find((path) => machine.counts.has(path));
  return (
    <>
      <div className="stage-bar state-tools">
        <Breadcrumb machine={machine.name} level={view.level} onOpen={view.open} />
        {state !== undefined && <StateTools {...props} state={state} />}
        {state !== undefined && hasEntity && <span className="divider" />}
        {hasEntity && (
          <Segments
            label="Colour the states by"
            options={COLOURINGS}
            value={view.colouring}
            onChange={view.setColouring}
          />
        )}
        <FoldButton arrangement={arrangement} onChange={view.setUnfolded} />
      </div>
      <ChartCanvas
        arrangement={arrangement}
        selection={view.selection}
        decorations={decorations}
        fitKey={`${machine.revision} ${size}`}
        onSelect={view.select}
        onOpen={view.open}
        onFold={(path) => view.setUnfolded(toggled(view.unfolded, path))}
      />
      <Shares machine={machine} selection={view.selection} onPick={view.reveal} />
    </>
  );
}
