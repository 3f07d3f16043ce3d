import { useCallback, useEffect, useMemo, useState } from "react";
import { Outline } from "../chart/Outline";
import { useArrangement } from "../chart/useArrangement";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { textAt } from "../yaml/tree";
import { EditingContext } from "./context";
import { Header, type Mode } from "./Header";
import { Inspector } from "./inspector/Inspector";
import { ProblemList } from "./ProblemList";
import { problemMarks, useProblems } from "./problems";
import { SimulationPanel } from "./simulate/SimulationPanel";
import { useSimulation } from "./simulate/useSimulation";
import { Stage } from "./Stage";
import { TextView } from "./TextView";
import { useCommands } from "./useCommands";
import { useDocument } from "./useDocument";
import { type MachineFile, type OpenedFile, useFile } from "./useFile";
import { useLinking } from "./useLinking";
import { useShortcuts } from "./useShortcuts";
import { useView } from "./useView";

function useNotice() {
  const [notice, setNotice] = useState<{ message: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), 6000);
    return () => clearTimeout(timer);
  }, [notice]);
  return [notice?.message, useCallback((message: string) => setNotice({ message }), [])] as const;
}

function FileBanner({ file }: { file: MachineFile }) {
  if (file.trouble)
    return (
      <p className="banner" role="alert">
        {file.trouble} Unsaved work can be copied from the Text view.
      </p>
    );
  if (!file.conflict) return null;
  return (
    <div className="banner" role="alert">
      <span className="grow">
        <b>{file.name}</b> has changed on disk, and you have unsaved changes here.
      </span>
      <Button label="Load from disk" onClick={file.reload} />
      <Button label="Overwrite with mine" onClick={() => void file.save(true)} />
    </div>
  );
}

export function Editor({ opened }: { opened: OpenedFile }) {
  const [notice, notify] = useNotice();
  const document = useDocument(opened.text, notify);
  const { machine, text, unreadable } = document;
  const file = useFile(opened, document, notify);
  const problems = useProblems(text);
  const [mode, setMode] = useState<Mode>("Design");
  if (unreadable !== undefined && mode !== "Text") setMode("Text");

  const view = useView(machine);
  const arrangement = useArrangement(machine.root, view.level, machine.positions);
  const commands = useCommands(document, view, arrangement);
  const linking = useLinking(view, commands);
  const simulation = useSimulation(mode === "Simulate" ? text : undefined, notify);
  const marks = useMemo(() => problemMarks(machine, problems ?? []), [machine, problems]);
  const editing = { ...document, view, commands, problems: problems ?? [] };
  useShortcuts(editing, linking, mode === "Design", () => void file.save());

  const name = textAt(machine.tree.root, "name") || opened.name.replace(/\.[^.]*$/, "");
  const decorations = simulation.marks ?? marks;
  return (
    <EditingContext value={editing}>
      <div
        className={classes("page", linking.link && "linking")}
        onClickCapture={mode === "Design" ? linking.onClickCapture : undefined}
      >
        <Header
          file={file}
          mode={mode}
          onMode={(next) => {
            linking.cancel();
            // A selected arrow would look like one that the run has taken.
            if (next === "Simulate") view.select([]);
            setMode(next);
          }}
        />
        <FileBanner file={file} />
        <div className="columns">
          {mode !== "Text" && (
            <aside className="side left">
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
            </aside>
          )}
          <main className="stage">
            {mode === "Text" ? (
              <TextView />
            ) : (
              <Stage
                name={name}
                arrangement={arrangement}
                decorations={decorations}
                linking={mode === "Design" ? linking : undefined}
              />
            )}
            <ProblemList checked={problems !== undefined} />
          </main>
          {mode === "Design" && <Inspector />}
          {mode === "Simulate" && <SimulationPanel simulation={simulation} file={file} />}
        </div>
        {notice && (
          <p className="notice" role="status">
            {notice}
          </p>
        )}
      </div>
    </EditingContext>
  );
}
