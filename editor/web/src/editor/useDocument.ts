import { useMemo } from "react";
import { messageOf } from "../api";
import { edited } from "../machine/edits";
import { type Machine, readMachine } from "../machine/machine";
import { Sources, type Texts } from "../machine/sources";
import { holdsScenarios } from "./project/files";
import type { Project } from "./project/Project";

function read(
  project: Project,
  texts: Texts,
  file: string,
): { machine: Machine; unreadable?: string } {
  const nothing = () => readMachine(new Sources(new Map()), file);
  try {
    return {
      machine: holdsScenarios(texts.get(file) ?? "")
        ? nothing()
        : readMachine(project.sources(texts), file),
    };
  } catch (error) {
    return { machine: nothing(), unreadable: messageOf(error) };
  }
}

/** The open file's text, the machine in it, and the ways to change it. */
export function useDocument(project: Project, file: string) {
  const actions = useMemo(() => {
    const { history } = project;

    function apply(change: (machine: Machine) => unknown, field?: string) {
      const notes: string[] = [];
      const make = (texts: Texts) => {
        const changed = edited(texts, file, (machine) => {
          change(machine);
          notes.push(...machine.sources.notes);
        });
        // An edit that left a file unreadable would take the chart away, so it is refused.
        for (const each of changed.keys()) project.sources(changed).tree(each);
        return changed;
      };
      const others = history
        .change(make, field && `${file} ${field}`)
        .filter((each) => each !== file);
      if (others.length > 0) notes.push(`That also changed ${others.join(", ")}.`);
      if (notes.length > 0) project.notify(notes.join(" "));
    }

    return {
      /** Runs a change on fresh trees. If it throws, nothing changes. */
      apply,
      /** The same, but what it throws is shown, and this gives false. */
      edit: (change: (machine: Machine) => unknown, field?: string) =>
        project.run(() => apply(change, field)),
      replace: (text: string) => {
        project.jumps++;
        project.run(() => history.change(() => new Map([[file, text]]), `${file} text`));
      },
      endTyping: () => history.endTyping(),
    };
  }, [project, file]);
  const { texts } = project;
  const reading = useMemo(() => read(project, texts, file), [project, texts, file]);
  return { project, file, text: texts.get(file) ?? "", ...reading, ...actions };
}

export type MachineDocument = ReturnType<typeof useDocument>;
