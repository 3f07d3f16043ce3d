import { Keyboard, Redo2, Save, Search, Undo2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import { TopBar } from "../ui/TopBar";
import type { Project } from "./project/Project";
import { MOD } from "./useShortcuts";

const MODES = ["Design", "Simulate", "Text"] as const;
export type Mode = (typeof MODES)[number];

const GESTURES = {
  "Add a state": "Double-click the canvas, or N",
  Rename: "Double-click a state, or F2",
  "Make a transition": "Drag from a state's dot; or select it and shift-click the target",
  "…to another level": "Do the same with a state in the outline",
  "…from any state": "A, then click the target",
  "Open a state or its part, go back up": "O, Esc",
  "Unfold a state in place": "U",
  "Select several": `Drag a box, ${MOD}click, ${MOD}A`,
  "Copy, cut, paste, duplicate": `${MOD}C, ${MOD}X, ${MOD}V, ${MOD}D`,
  "Convert to a nested FSM": `${MOD}G`,
  "Move, delete": "Drag or arrow keys, Delete",
  Pan: "Drag with the right or middle button, or with Space",
  Zoom: "Wheel or pinch",
  "Complete a name": "Ctrl+Space, Tab",
  "Search the folder": `${MOD}K`,
};

interface Props {
  project: Project;
  file: string | undefined;
  unsaved: boolean;
  mode: Mode;
  /** Absent while no machine is open. */
  onMode?: (mode: Mode) => void;
  onSearch: () => void;
}

export function Header({ project, file = "", unsaved, mode, onMode, onSearch }: Props) {
  const [helping, setHelping] = useState(false);
  const { history, saving, listing } = project;
  const others = project.unsaved.length > 1 ? ` in ${project.unsaved.length} files` : "";
  const title = (
    <span className="clip" title={`Edits go to ${file}`}>
      <span className="muted">{listing.folder}/</span>
      {file}
    </span>
  );
  return (
    <TopBar title={title}>
      <span className="save-state muted grow">
        {saving ? "Saving…" : unsaved ? `Unsaved changes${others}` : "Saved"}
      </span>
      {onMode && (
        <div className="modes">
          <Segments label="View" options={MODES} value={mode} onChange={onMode} />
        </div>
      )}
      <Button label="Search the folder" keys={`${MOD}K`} icon={Search} compact onClick={onSearch} />
      <Button
        label="Undo"
        keys={`${MOD}Z`}
        icon={Undo2}
        compact
        repeats
        disabled={!history.canUndo(file)}
        onClick={() => project.undo(file)}
      />
      <Button
        label="Redo"
        keys={`${MOD}Y`}
        icon={Redo2}
        compact
        repeats
        disabled={!history.canRedo(file)}
        onClick={() => project.redo(file)}
      />
      <Button
        label="Save"
        keys={`${MOD}S`}
        icon={Save}
        primary={unsaved}
        onClick={() => void project.save()}
      />
      <span className="divider" />
      <Button label="Mouse and keys" icon={Keyboard} compact onClick={() => setHelping(true)} />
      {helping && (
        <Dialog title="Mouse and keys" onClose={() => setHelping(false)}>
          <table className="gestures">
            <tbody>
              {Object.entries(GESTURES).map(([what, how]) => (
                <tr key={what}>
                  <th>{what}</th>
                  <td>{how}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
    </TopBar>
  );
}
