import { Keyboard, Redo2, Save, Undo2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/Segments";
import { TopBar } from "../ui/TopBar";
import { useEditing } from "./context";
import type { MachineFile } from "./useFile";
import { MOD } from "./useShortcuts";

const MODES = ["Design", "Simulate", "Text"] as const;
export type Mode = (typeof MODES)[number];

const GESTURES = {
  "Add a state": "Double-click the canvas, or N",
  Rename: "Double-click a state, or F2",
  "Make a transition": "Drag from a state's dot; or select it and shift-click the target",
  "…to another level": "Do the same with a state in the outline",
  "Open a state, go back up": "O, Esc",
  "Select several": `Drag a box, ${MOD}click, ${MOD}A`,
  "Copy, cut, paste, duplicate": `${MOD}C, ${MOD}X, ${MOD}V, ${MOD}D`,
  "Convert to a nested FSM": `${MOD}G`,
  "Move, delete": "Drag or arrow keys, Delete",
  Pan: "Drag with the right or middle button, or with Space",
  Zoom: "Wheel or pinch",
  "Complete a name": "Ctrl+Space, Tab",
};

export function Header({
  file,
  mode,
  onMode,
}: {
  file: MachineFile;
  mode: Mode;
  onMode: (mode: Mode) => void;
}) {
  const { undo, redo, canUndo, canRedo } = useEditing();
  const [helping, setHelping] = useState(false);
  return (
    <TopBar title={<span className="clip">{file.name}</span>}>
      <span className="save-state muted">{file.unsaved ? "Unsaved changes" : "Saved"}</span>
      <span className="grow" />
      <div className="modes">
        <Segments label="View" options={MODES} value={mode} onChange={onMode} />
      </div>
      <Button
        label="Undo"
        keys={`${MOD}Z`}
        icon={Undo2}
        compact
        disabled={!canUndo}
        onClick={undo}
      />
      <Button
        label="Redo"
        keys={`${MOD}Y`}
        icon={Redo2}
        compact
        disabled={!canRedo}
        onClick={redo}
      />
      <Button
        label="Save"
        keys={`${MOD}S`}
        icon={Save}
        primary={file.unsaved}
        onClick={() => void file.save()}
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
