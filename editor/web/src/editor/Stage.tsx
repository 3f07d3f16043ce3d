import { Panel, useReactFlow, ViewportPortal } from "@xyflow/react";
import { Asterisk, CopyPlus, Group, Plus, Spline, Trash2, WandSparkles } from "lucide-react";
import { useEffect, useState } from "react";
import type { Arrangement } from "../chart/arrangement";
import { Breadcrumb } from "../chart/Breadcrumb";
import { ChartCanvas } from "../chart/ChartCanvas";
import { FoldButton } from "../chart/folding";
import { centre, type Rect } from "../chart/geometry";
import { type Decorations, lastName, type Point } from "../chart/model";
import { rectsOf } from "../chart/routing";
import type { SceneBox } from "../chart/scene";
import { basisOf } from "../machine/layers";
import { Button } from "../ui/Button";
import { CommitInput } from "../ui/CommitInput";
import { useEditing } from "./context";
import { FileLink } from "./FileLink";
import type { Linking } from "./useLinking";
import { focusChart, MOD } from "./useShortcuts";

function LinkLine({ from }: { from: Rect }) {
  const flow = useReactFlow();
  const [end, setEnd] = useState<Point>();
  useEffect(() => {
    const follow = (event: PointerEvent) =>
      setEnd(
        flow.screenToFlowPosition({ x: event.clientX, y: event.clientY }, { snapToGrid: false }),
      );
    addEventListener("pointermove", follow);
    return () => removeEventListener("pointermove", follow);
  }, [flow]);
  return (
    <ViewportPortal>
      <svg className="arrows link-line">
        {end && <line x1={from.x + from.width} y1={centre(from).y} x2={end.x} y2={end.y} />}
      </svg>
    </ViewportPortal>
  );
}

function Tools({ linking }: { linking: Linking }) {
  const { commands, view } = useEditing();
  const source = linking.fromSelection();
  const none = commands.chosen.length === 0;
  return (
    <>
      <Button label="Add state" keys="N" icon={Plus} quiet onClick={() => commands.addState()} />
      <Button
        label="Add transition"
        keys="T"
        icon={Spline}
        compact
        disabled={!source}
        onClick={() => linking.begin(source)}
      />
      <Button
        label="Add a transition from any state"
        keys="A"
        icon={Asterisk}
        compact
        onClick={() => linking.begin(linking.fromAny())}
      />
      <span className="divider" />
      <Button
        label="Convert to a nested FSM"
        keys={`${MOD}G`}
        icon={Group}
        compact
        disabled={none}
        onClick={() => commands.nest()}
      />
      <Button
        label="Duplicate"
        keys={`${MOD}D`}
        icon={CopyPlus}
        compact
        disabled={none}
        onClick={() => commands.duplicate()}
      />
      <Button
        label="Delete"
        keys="Delete"
        icon={Trash2}
        compact
        disabled={view.selection.length === 0}
        onClick={() => commands.remove()}
      />
      <Button label="Tidy the layout" icon={WandSparkles} compact onClick={() => commands.tidy()} />
    </>
  );
}

interface Props {
  name: string;
  arrangement: Arrangement;
  decorations: Decorations;
  /** Absent while the chart cannot be edited. */
  linking?: Linking;
}

/** The canvas with its breadcrumb, its tools and the gestures that edit it. */
export function Stage({ name, arrangement, decorations, linking }: Props) {
  const { view, commands, machine } = useEditing();
  useEffect(() => {
    if (document.activeElement === document.body) focusChart();
  }, []);
  const { origin, uses, declared } = machine.states.get(view.level) ?? machine.root;
  const basis = uses ?? (origin ? declared.file : basisOf([declared], "extends"));
  const link = linking?.link;
  const linkStart = link && rectsOf(arrangement.scene, arrangement.positions).get(link.box);

  const overlay = ({ id, role, state }: SceneBox) =>
    commands.renaming === id ? (
      <CommitInput
        label="State name"
        className="box-rename nodrag"
        autoFocus
        value={state.name}
        onCommit={(text) => commands.rename(id, text)}
        onLeave={(byKey) => {
          commands.setRenaming(undefined);
          if (byKey) focusChart();
        }}
      />
    ) : (
      <span
        className="port nodrag nopan"
        title="Drag to make a transition"
        onPointerDown={({ clientX: x, clientY: y }) =>
          linking?.begin({ box: id, source: state.path, any: role === "any", dragStart: { x, y } })
        }
      />
    );

  return (
    <>
      <div className="stage-bar" data-chart-keys onClickCapture={focusChart}>
        <Breadcrumb machine={name} level={view.level} onOpen={view.open} />
        <div className="row tools">
          {linking && <Tools linking={linking} />}
          <FoldButton arrangement={arrangement} onChange={view.setUnfolded} />
        </div>
      </div>
      {linking && basis && (
        <p className="basis">
          Grey comes from <FileLink file={basis} />. Edits here go to <b>{machine.file}</b>.
        </p>
      )}
      <div
        className="canvas-holder"
        data-chart-keys
        tabIndex={-1}
        // The canvas keeps the browser from moving the focus, and what is clicked may not last.
        onPointerDownCapture={({ target }) =>
          target instanceof Element && !target.matches("input") && focusChart()
        }
        onDoubleClick={({ target, clientX: x, clientY: y }) => {
          if (!linking || !(target instanceof Element)) return;
          if (target.matches(".react-flow__pane")) commands.addState({ x, y });
          else
            commands.setRenaming(
              target.closest(".box.state:not(.nested, .frame)")?.getAttribute("data-state") ??
                commands.renaming,
            );
        }}
      >
        <ChartCanvas
          arrangement={arrangement}
          selection={view.selection}
          decorations={decorations}
          fitKey={commands.fitKey}
          onSelect={(ids) => {
            if (ids.length === 0) linking?.cancel();
            view.select(ids);
          }}
          onOpen={view.open}
          onEnter={linking && ((path) => commands.enter(path))}
          onFold={view.fold}
          onMove={linking && commands.move}
          overlay={linking && overlay}
        >
          {linkStart && <LinkLine from={linkStart} />}
          {link && (
            <Panel position="top-center" className="canvas-hint">
              From <b>{link.any ? "any state" : lastName(link.source)}</b>: choose the target here
              or in the outline. Esc cancels.
            </Panel>
          )}
        </ChartCanvas>
        {linking && arrangement.scene.boxes.length === 0 && (
          <p className="empty-canvas muted">Double-click anywhere to add a state</p>
        )}
      </div>
    </>
  );
}
