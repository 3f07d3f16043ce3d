import { ReactFlowProvider } from "@xyflow/react";
import { FilePlus } from "lucide-react";
import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { Button } from "../ui/Button";
import { useUnconfirmed } from "../ui/unconfirmed";
import { Header, type Mode } from "./Header";
import { useChecks } from "./problems";
import { FileBanners } from "./project/FileBanners";
import { FileList } from "./project/FileList";
import { holdsScenarios } from "./project/files";
import { NewMachine } from "./project/NewMachine";
import type { Project } from "./project/Project";
import { SearchDialog } from "./project/SearchDialog";
import { useTests } from "./project/useTests";
import { useSimulation } from "./simulate/useSimulation";
import { usePageKeys } from "./useShortcuts";
import type { Place, Sight } from "./useView";
import { Workbench } from "./Workbench";

const WATCH_MILLIS = 1000;

function useNotice(project: Project) {
  const [notice, setNotice] = useState<{ message: string }>();
  useLayoutEffect(() => {
    project.notify = (message) => setNotice({ message });
  }, [project]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), 4000 + 40 * (notice?.message.length ?? 0));
    return () => clearTimeout(timer);
  }, [notice]);
  return notice?.message;
}

/** Watches the disk, and has the browser ask before it drops work that is nowhere else. */
function useGuard(project: Project, file: string | undefined, unsaved: boolean) {
  useEffect(() => {
    let timer: number;
    const watch = () =>
      (timer = window.setTimeout(() => void project.look().then(watch), WATCH_MILLIS));
    watch();
    return () => clearTimeout(timer);
  }, [project]);
  useLayoutEffect(() => {
    project.shown = file;
    document.title = `${unsaved ? "• " : ""}${file ?? project.listing.folder} – hfsm editor`;
    if (!unsaved) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [project, file, unsaved]);
}

/** The page: a folder, and one file of it that is open. */
export function Editor({ project }: { project: Project }) {
  useSyncExternalStore(project.subscribe, project.getRevision);
  const notice = useNotice(project);
  const [wanted, setWanted] = useState<Place>({ file: project.listing.first ?? "" });
  const [sights] = useState(() => new Map<string, Sight>());
  const [chosenMode, setMode] = useState<Mode>("Design");
  const [dialog, setDialog] = useState<"new" | "search">();

  const { paths, texts } = project;
  const isScenario = (path: string) => holdsScenarios(texts.get(path) ?? "");
  const usual = paths
    .filter((path) => !isScenario(path))
    .sort((a, b) => Number(a.includes("/")) - Number(b.includes("/")));
  const file = paths.includes(wanted.file) ? wanted.file : (usual[0] ?? paths[0]);
  if (file !== undefined && file !== wanted.file) setWanted({ file });
  const mode = file !== undefined && isScenario(file) ? "Text" : chosenMode;

  const checks = useChecks(project, file);
  const tests = useTests(project);
  const simulation = useSimulation(project);
  const unsaved = useUnconfirmed() || project.unsaved.length > 0;
  useGuard(project, file, unsaved);
  const search = () => setDialog("search");
  usePageKeys(project, mode === "Simulate" ? undefined : file, search);

  function go(place: Place) {
    if (!paths.includes(place.file) && !project.texts.has(place.file))
      return project.notify(`There is no ${place.file} in this folder.`);
    setWanted({ ...place });
    if (place.keys && mode === "Simulate") setMode("Design");
    if (place.keys && place.line === undefined) setMode("Design");
  }

  const files = (
    <FileList
      {...{ project, checks, tests }}
      open={file}
      onOpen={(next) => go({ file: next })}
      onNew={() => setDialog("new")}
    />
  );
  return (
    <div className="page">
      <Header
        {...{ project, file, unsaved, mode }}
        onMode={file === undefined || isScenario(file) ? undefined : setMode}
        onSearch={search}
      />
      <FileBanners project={project} />
      {file !== undefined && texts.has(file) ? (
        <ReactFlowProvider key={file}>
          <Workbench
            {...{ project, wanted, sights, mode, checks, tests, simulation, files, go }}
            onMode={setMode}
          />
        </ReactFlowProvider>
      ) : (
        <div className="columns">
          <aside className="side left">{files}</aside>
          <main className="empty">
            <h3>
              {file === undefined ? "This folder has no machine yet" : `${file} cannot be read`}
            </h3>
            {file === undefined ? (
              <Button
                label="New machine"
                icon={FilePlus}
                primary
                onClick={() => setDialog("new")}
              />
            ) : (
              <p>{project.unreadable(file)}</p>
            )}
          </main>
        </div>
      )}
      {dialog === "new" && (
        <NewMachine
          project={project}
          onMade={(made) => {
            go({ file: made });
            setMode("Design");
          }}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === "search" && (
        <SearchDialog {...{ project, go }} onClose={() => setDialog(undefined)} />
      )}
      {notice && (
        <p className="notice" role="status">
          {notice}
        </p>
      )}
    </div>
  );
}
