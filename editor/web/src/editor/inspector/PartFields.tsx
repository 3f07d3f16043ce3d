import { FileOutput, FileSymlink } from "lucide-react";
import { useState } from "react";
import { extract } from "../../machine/extraction";
import { basisOf } from "../../machine/layers";
import { type FileState, reread, withDependents } from "../../machine/machine";
import { pathTo } from "../../machine/sources";
import { setOptional } from "../../machine/values";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { FileDialog } from "../project/FileDialog";
import { holdsScenarios } from "../project/files";
import { Checked, Labelled } from "./fields";

function Extract({ state }: { state: FileState }) {
  const { project, file, apply } = useEditing();
  const [asking, setAsking] = useState(false);
  const make = (part: string) => {
    apply((machine) => extract(machine, state.path, part));
    project.run(() =>
      project.notify(
        `${state.name} now uses ${part}. Its transitions and actions that need outer states or variables stay in ${file}.`,
      ),
    );
  };
  return (
    <>
      <Button label="Extract to a file" icon={FileOutput} compact onClick={() => setAsking(true)} />
      {asking && (
        <FileDialog
          title={`Extract ${state.name} to a file`}
          verb="Extract"
          proposal={`${file.slice(0, file.lastIndexOf("/") + 1)}parts/${state.name}.yaml`.replace(
            "parts/parts/",
            "parts/",
          )}
          project={project}
          onMake={make}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** The file that a state uses, or that the machine is a variant of. */
export function BasisField({ state }: { state: FileState }) {
  const { project, machine, file, edit, go } = useEditing();
  const { parent, declared, uses = "", origin, children } = state;
  const [label, key] = parent ? ["Uses", "use"] : ["Variant of", "extends"];
  const keys = [...state.keys, key];
  const basis = parent ? uses : basisOf([declared], "extends");
  const others = project.paths.filter(
    (other) => other !== file && !holdsScenarios(project.texts.get(other) ?? ""),
  );

  function choose(chosen: string) {
    edit((now) => {
      if (withDependents(reread(now)).some((other) => other.file === chosen))
        throw new Error(`${chosen} builds on ${file}, so this would make a cycle.`);
      setOptional(now.tree.root, keys, chosen && pathTo(chosen, file));
    });
  }

  if (origin && !textAt(machine.tree.root, ...keys)) return null;
  return (
    <Checked keys={keys}>
      <Labelled
        label={label}
        help={
          parent
            ? "A file whose machine is the inside of this state"
            : "The file that this one changes"
        }
      >
        <div className="row">
          <Select
            label={label}
            value={basis}
            options={[["", "no file"], ...others]}
            onChange={choose}
          />
          {basis && (
            <Button
              label={`Open ${basis}`}
              icon={FileSymlink}
              compact
              onClick={() => go({ file: basis })}
            />
          )}
          {!basis && parent && children.length > 0 && <Extract state={state} />}
        </div>
      </Labelled>
    </Checked>
  );
}
