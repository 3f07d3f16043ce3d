import { useState } from "react";
import { Select } from "../../ui/Select";
import { FileDialog } from "./FileDialog";
import { holdsScenarios, newMachine } from "./files";
import type { Project } from "./Project";

export function NewMachine({
  project,
  onMade,
  onClose,
}: {
  project: Project;
  onMade: (file: string) => void;
  onClose: () => void;
}) {
  const [base, setBase] = useState("");
  const machines = [...project.texts]
    .filter(([, text]) => !holdsScenarios(text))
    .map(([file]) => file);
  const make = (file: string) => {
    project.run(() => project.history.set(file, newMachine(file, base)));
    onMade(file);
  };
  return (
    <FileDialog
      title="New machine"
      verb="Make it"
      proposal=""
      onMake={make}
      {...{ project, onClose }}
    >
      {machines.length > 0 && (
        <div className="field">
          <span>Variant of</span>
          <Select
            label="Variant of"
            value={base}
            options={[["", "nothing: start empty"], ...machines.sort()]}
            onChange={setBase}
          />
        </div>
      )}
    </FileDialog>
  );
}
