import { useState } from "react";
import { ApiError, messageOf, post } from "../../api";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { MachineFile } from "../useFile";

export function SaveScenario({
  run,
  file,
  onClose,
}: {
  run: number;
  file: MachineFile;
  onClose: () => void;
}) {
  const [fileName, setFileName] = useState(`${file.name.replace(/\.[^.]*$/, "")}.test.yaml`);
  const [title, setTitle] = useState("");
  const [failure, setFailure] = useState<{ message: string; exists: boolean }>();
  const [savedAs, setSavedAs] = useState("");

  async function save() {
    try {
      if (file.unsaved && !(await file.save()))
        throw new Error(`${file.name} could not be saved, and the scenario needs it.`);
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
            void save();
          }}
        >
          <div className="scenario-form">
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
              It goes beside {file.name}
              {file.unsaved && ", which is saved too"}.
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
