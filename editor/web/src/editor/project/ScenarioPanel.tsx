import { CircleCheck, CircleX, Play } from "lucide-react";
import { Button } from "../../ui/Button";
import { useEditing } from "../context";
import type { Tests } from "./useTests";

/** The results of the scenarios in the open file. */
export function ScenarioPanel({ tests }: { tests: Tests }) {
  const { file, go } = useEditing();
  const results = tests.results?.filter((result) => result.file === file) ?? [];
  return (
    <aside className="side right inspector results" aria-label="Results">
      <h2 className="stage-bar">
        <span className="grow">Results</span>
        <Button
          label="Run"
          icon={Play}
          primary
          disabled={tests.running}
          onClick={() => tests.run([file])}
        />
      </h2>
      <div className="section-body top">
        {results.length === 0 && (
          <p className="muted">They run on the files as they are here, saved or not.</p>
        )}
        {results.map(({ name, line, failure }, index) => (
          <div key={index} className="stack">
            <button type="button" className="link-row row" onClick={() => go({ file, line })}>
              {failure ? (
                <CircleX size={14} color="var(--error)" aria-label="failed" />
              ) : (
                <CircleCheck size={14} color="var(--good)" aria-label="passed" />
              )}
              <span className="clip">{name}</span>
            </button>
            {failure && <pre className="source">{failure}</pre>}
          </div>
        ))}
      </div>
    </aside>
  );
}
