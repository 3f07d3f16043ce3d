import { type ReactNode, useState } from "react";
import { messageOf } from "../../api";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { newPath } from "./files";
import type { Project } from "./Project";

interface Props {
  title: string;
  /** The caption of the button. */
  verb: string;
  proposal: string;
  project: Project;
  /** Makes the file. What it throws is shown. */
  onMake: (path: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for the name of a new file. */
export function FileDialog({ title, verb, proposal, project, onMake, onClose, children }: Props) {
  const [name, setName] = useState(proposal);
  const [refusal, setRefusal] = useState("");
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          try {
            onMake(newPath(name, project.paths));
            onClose();
          } catch (error) {
            setRefusal(messageOf(error));
          }
        }}
      >
        <div className="form">
          <label className="field">
            <span>File</span>
            <input
              value={name}
              placeholder="worker"
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
          {children}
          {refusal && (
            <p className="banner" role="alert">
              {refusal}
            </p>
          )}
        </div>
        <footer className="row">
          <Button label={verb} primary submit />
        </footer>
      </form>
    </Dialog>
  );
}
