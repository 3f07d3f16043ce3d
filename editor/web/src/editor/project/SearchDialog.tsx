import { useMemo, useState } from "react";
import { readMachine } from "../../machine/machine";
import { type Hit, hitsIn, hitsInText, search } from "../../machine/search";
import type { Sources } from "../../machine/sources";
import { Dialog } from "../../ui/Dialog";
import type { Place } from "../useView";
import { holdsScenarios } from "./files";
import type { Project } from "./Project";

const MOST_NAMES = 30;
const MOST_USES = 200;

function index(sources: Sources): Hit[] {
  const texts = [...sources.texts].sort(([a], [b]) => a.localeCompare(b));
  const inMachines = texts.flatMap(([file, text]) => {
    try {
      return holdsScenarios(text) ? [] : hitsIn(readMachine(sources, file));
    } catch {
      // The list of files shows that its YAML is broken.
      return [];
    }
  });
  const kinds = new Map(inMachines.toReversed().map(({ name, kind }) => [name, kind]));
  return [
    ...inMachines,
    ...texts.flatMap(([file, text]) => (holdsScenarios(text) ? hitsInText(file, text, kinds) : [])),
  ];
}

/** Finds a name in all files of the folder, and lists where it is declared and used. */
export function SearchDialog({
  project,
  go,
  onClose,
}: {
  project: Project;
  go: (place: Place) => void;
  onClose: () => void;
}) {
  const [query, setQuery] = useState("");
  const { texts } = project;
  const hits = useMemo(() => index(project.sources(texts)), [project, texts]);
  const groups = search(hits, query);
  const pick = (hit: Hit | undefined) => {
    if (!hit) return;
    onClose();
    go(hit);
  };
  return (
    <Dialog title="Search the folder" onClose={onClose}>
      <div className="search">
        <input
          aria-label="Name"
          placeholder="A state, an event, a variable or a call"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            pick(groups[0]?.[0]);
          }}
        />
        <div className="search-results">
          {query.trim() && groups.length === 0 && <p className="muted">Nothing has that name.</p>}
          {groups.slice(0, MOST_NAMES).map((group) => {
            const { kind, name } = group[0] ?? {};
            return (
              <section key={`${kind} ${name}`} aria-label={`${kind} ${name}`}>
                <h3 className="row">
                  {name} <span className="pill">{kind}</span>
                </h3>
                {group.slice(0, MOST_USES).map((hit, position) => (
                  <button
                    key={position}
                    type="button"
                    className="link-row row"
                    onClick={() => pick(hit)}
                  >
                    <span className="clip">
                      {hit.file} <span className="muted">{hit.state ?? `line ${hit.line}`}</span>
                    </span>
                    <code className="clip grow muted">
                      {hit.declares ? "declared" : hit.text || "changed"}
                    </code>
                  </button>
                ))}
                {group.length > MOST_USES && (
                  <p className="muted">and {group.length - MOST_USES} more</p>
                )}
              </section>
            );
          })}
          {groups.length > MOST_NAMES && (
            <p className="muted">{groups.length - MOST_NAMES} more names match. Type more.</p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
