import { type ReactNode, useEffect, useMemo } from "react";
import { Outline } from "../chart/Outline";
import { useArrangement } from "../chart/useArrangement";
import { stem } from "../machine/sources";
import { classes } from "../ui/classes";
import { textAt } from "../yaml/tree";
import { EditingContext } from "./context";
import type { Mode } from "./Header";
import { Inspector } from "./inspector/Inspector";
import { ProblemList } from "./ProblemList";
import { type Checks, problemMarks } from "./problems";
import { holdsScenarios } from "./project/files";
import type { Project } from "./project/Project";
import { ScenarioPanel } from "./project/ScenarioPanel";
import type { Tests } from "./project/useTests";
import { SimulationPanel } from "./simulate/SimulationPanel";
import type { Simulation } from "./simulate/useSimulation";
import { Stage } from "./Stage";
import { TextView } from "./TextView";
import { useCommands } from "./useCommands";
import { useDocument } from "./useDocument";
import { useLinking } from "./useLinking";
import { useChartKeys } from "./useShortcuts";
import { type Place, type Sight, useView } from "./useView";

interface Props {
  project: Project;
  wanted: Place;
  sights: Map<string, Sight>;
  mode: Mode;
  checks: Checks;
  tests: Tests;
  simulation: Simulation;
  /** The list of files, which stands above the outline. */
  files: ReactNode;
  go: (place: Place) => void;
  onMode: (mode: Mode) => void;
}

/** The open file: its outline, its canvas or text, and the panel at the right. */
export function Workbench({
  project,
  wanted,
  sights,
  mode,
  checks,
  tests,
  simulation,
  files,
  go,
  onMode,
}: Props) {
  const { file } = wanted;
  const document = useDocument(project, file);
  const { machine, text, unreadable } = document;
  const isScenario = holdsScenarios(text);
  const shown = unreadable === undefined ? mode : "Text";
  useEffect(() => {
    if (shown !== mode) onMode(shown);
  }, [shown, mode, onMode]);

  const view = useView(machine, project.jumps, wanted, sights);
  const arrangement = useArrangement(machine.root, view.level, machine.positions, view.unfolded);
  const commands = useCommands(document, view, arrangement, go);
  const linking = useLinking(view, commands);
  const found = checks.problems.get(file);
  const marks = useMemo(() => problemMarks(machine, found ?? []), [machine, found]);
  const editing = {
    ...document,
    view,
    commands,
    problems: found ?? [],
    vocabulary: checks.vocabulary,
    go,
  };
  useChartKeys(editing, linking, shown === "Design");

  const { select } = view;
  const { cancel } = linking;
  useEffect(() => {
    cancel();
    // A selected arrow would look like one that the run has taken.
    if (shown === "Simulate") select([]);
  }, [shown, cancel, select]);

  const name = textAt(machine.tree.root, "name") || stem(file);
  const decorations = (shown === "Simulate" && simulation.marks) || marks;
  return (
    <EditingContext value={editing}>
      <div
        className={classes("columns", linking.link && "linking")}
        onClickCapture={shown === "Design" ? linking.onClickCapture : undefined}
      >
        <aside className="side left">
          {files}
          {shown !== "Text" && (
            <div data-chart-keys>
              <button
                type="button"
                className="outline-top clip"
                title="The machine's settings, variables and events"
                onClick={() => view.open("/")}
              >
                {name}
              </button>
              <Outline
                root={machine.root}
                selection={view.selection}
                decorations={decorations}
                onPick={view.reveal}
              />
            </div>
          )}
        </aside>
        <main className="stage">
          {shown === "Text" ? (
            <TextView />
          ) : (
            <Stage
              {...{ name, arrangement, decorations }}
              linking={shown === "Design" ? linking : undefined}
            />
          )}
          <ProblemList checked={checks.judged.get(file) === project.texts} />
        </main>
        {shown === "Design" && <Inspector />}
        {shown === "Simulate" && <SimulationPanel simulation={simulation} />}
        {isScenario && <ScenarioPanel tests={tests} />}
      </div>
    </EditingContext>
  );
}
