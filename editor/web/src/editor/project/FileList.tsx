import { FileCheck, FilePlus, GitBranch, Play, Workflow } from "lucide-react";
import { stem } from "../../machine/sources";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Section } from "../../ui/Section";
import type { Checks } from "../problems";
import { holdsScenarios } from "./files";
import type { Project } from "./Project";
import type { Tests } from "./useTests";

interface Props {
  project: Project;
  open: string | undefined;
  checks: Checks;
  tests: Tests;
  onOpen: (file: string) => void;
  onNew: () => void;
}

/** The `name` at the top of a machine's text, found without parsing every file of the folder. */
const nameIn = (text: string) => /^(?:name| {0,2}"name")\s*:\s*["']?([^\s"',#]+)/m.exec(text)?.[1];

function FileRow({ file, project, open, checks, tests, onOpen }: Props & { file: string }) {
  const text = project.texts.get(file) ?? "";
  const isScenario = holdsScenarios(text);
  const Icon = isScenario ? FileCheck : /^\W*extends"?\s*:/m.test(text) ? GitBranch : Workflow;
  const problems = checks.problems.get(file) ?? [];
  const results = tests.results?.filter((result) => result.file === file) ?? [];
  const errors =
    problems.filter(({ severity }) => severity === "error").length +
    Number(Boolean(project.unreadable(file)));
  const warnings = problems.filter(({ severity }) => severity === "warning").length;
  const failed = results.filter(({ failure }) => failure).length;
  const folder = file.slice(0, file.lastIndexOf("/") + 1);
  return (
    <li className={classes("row", file === open && "selected")} data-file={file}>
      <button
        type="button"
        className="row grow"
        title={file}
        aria-current={file === open}
        onClick={() => onOpen(file)}
      >
        <Icon size={15} className="muted" aria-hidden />
        <span className="clip grow">
          <span className="muted">{folder}</span>
          {(!isScenario && nameIn(text)) || stem(file)}
        </span>
        {project.standing(file) !== "saved" && (
          <span className="unsaved-mark" role="img" aria-label="unsaved" />
        )}
        {errors > 0 && (
          <span className="pill error" title="Errors">
            {errors}
          </span>
        )}
        {errors === 0 && warnings > 0 && (
          <span className="pill warning" title="Warnings">
            {warnings}
          </span>
        )}
        {errors === 0 && results.length > 0 && (
          <span className={failed > 0 ? "pill error" : "pill active"}>
            {failed > 0 ? `${failed} failed` : `${results.length} passed`}
          </span>
        )}
      </button>
    </li>
  );
}

/** The folder's machines and scenarios, with their problems. */
export function FileList(props: Props) {
  const { project, tests, onNew } = props;
  const scenarios = project.paths.filter((file) => holdsScenarios(project.texts.get(file) ?? ""));
  const rows = (files: string[]) => (
    <ul className="list files">
      {files.map((file) => (
        <FileRow key={file} {...props} file={file} />
      ))}
    </ul>
  );
  return (
    <>
      <Section
        title="Machines"
        actions={<Button label="New machine" icon={FilePlus} compact onClick={onNew} />}
      >
        {rows(project.paths.filter((file) => !scenarios.includes(file)))}
        {project.listing.incomplete && <p className="muted">{project.listing.incomplete}</p>}
      </Section>
      {scenarios.length > 0 && (
        <Section
          title="Scenarios"
          actions={
            <Button
              label="Run all scenarios"
              icon={Play}
              compact
              disabled={tests.running}
              onClick={() => tests.run(scenarios)}
            />
          }
        >
          {rows(scenarios)}
        </Section>
      )}
    </>
  );
}
