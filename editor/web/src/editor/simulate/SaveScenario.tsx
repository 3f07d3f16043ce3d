import { useState } from "react";
import { ApiError, messageOf, post } from "../../api";
import { baseName, stem } from "../../machine/sources";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useEditing } from "../context";

export function SaveScenario({ run, onClose }: { run: number; onClose: () => void }) {
  const { project, file } = useEditing();
  const [fileName, setFileName] = useState(`${stem(file)}.test.yaml`);
  const [busy, setBusy] = useState(false);
  const [title, setTitle] = useState("");
  const [failure, setFailure] = useState<{ message: string; exists: boolean }>();
  const [savedAs, setSavedAs] = useState("");

  async function save() {
    setBusy(true);
    try {
      if (project.unsaved.length > 0 && !(await project.save()))
        throw new Error("The machine could not be saved, and the scenario needs it.");
      setSavedAs(
        await post<string>("simulation/save", {
          run,
          fileName,
          title,
          append: failure?.exists === true,
        }),
      );
    } catch (error) {
      setFailure({
        message: messageOf(error),
        exists: error instanceof ApiError && error.status === 409,
      });
    } finally {
      setBusy(false);
      void project.look();
    }
  }

  return (
    <Dialog title="Save the run as a scenario" onClose={onClose}>
      {savedAs ? (
        <div className="stack">
          <p>Saved. To run it:</p>
          <pre className="source">hfsm test {savedAs}</pre>
        </div>
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (!busy) void save();
          }}
        >
          <div className="form">
            <label className="field">
              <span>It shows that</span>
              <input
                value={title}
                placeholder="a guard that is approached gives chase"
                onChange={({ target }) => setTitle(target.value)}
              />
            </label>
            <label className="field">
              <span>File</span>
              <input
                value={fileName}
                onChange={({ target }) => {
                  setFileName(target.value);
                  setFailure(undefined);
                }}
              />
            </label>
            <p className="muted">
              It goes beside {baseName(file)}.
              {project.unsaved.length > 0 && " Your unsaved changes are saved too."}
            </p>
            {failure && (
              <p className="banner" role="alert">
                {failure.message}
              </p>
            )}
          </div>
          <footer className="row">
            <Button label={failure?.exists ? "Add to that file" : "Save scenario"} primary submit />
          </footer>
        </form>
      )}
    </Dialog>
  );
}
