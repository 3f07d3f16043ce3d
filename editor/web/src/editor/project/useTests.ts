import { useState } from "react";
import { messageOf, post } from "../../api";
import type { Texts } from "../../machine/sources";
import type { Project } from "./Project";

export interface TestResult {
  file: string;
  name: string;
  line: number;
  /** The report of `hfsm test`; absent if it passed. */
  failure?: string;
}

/** Runs scenarios on the files as they are here. The results last until any file changes. */
export function useTests(project: Project) {
  const [last, setLast] = useState<{ texts: Texts; results: TestResult[] }>();
  const [running, setRunning] = useState(false);
  const results = last?.texts === project.texts ? last.results : undefined;

  function run(files: string[]) {
    const { texts, drafts } = project;
    setRunning(true);
    post<TestResult[]>("test", { files, drafts }, Infinity)
      .then((fresh) => {
        setLast({
          texts,
          results: [...(results ?? []).filter(({ file }) => !files.includes(file)), ...fresh],
        });
        const failed = fresh.filter(({ failure }) => failure).length;
        project.notify(`${fresh.length - failed} passed, ${failed} failed`);
      })
      .catch((error) => project.notify(messageOf(error)))
      .finally(() => setRunning(false));
  }

  return { results, running, run };
}

export type Tests = ReturnType<typeof useTests>;
