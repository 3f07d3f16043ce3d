import { useEffect, useState } from "react";
import { ApiError, post } from "../api";
import { allStates } from "../chart/model";
import type { Chart, Idle, Snapshot } from "./protocol";

export interface Machine {
  name: string;
  revision: number;
  chart: Chart;
  /** The entities in each state, by its path. */
  counts: ReadonlyMap<string, number>;
  idle: Idle;
}

export type World = Omit<Snapshot, "machines"> & { machines: Machine[] };

/** `idle`: the game answers, but its world is not being processed. */
export type Link = "connecting" | "live" | "idle" | "lost";

const RETRY_MS = 1000;
/** A game that stands still in a Java debugger gives no answer at all. */
const PATIENCE_MS = 3000;

/** A chart is sent once, and keeps its identity so that it is laid out once. */
function merge(snapshot: Snapshot, known: Machine[]): World {
  const machines = snapshot.machines.flatMap(({ name, revision, counts, idle, chart: sent }) => {
    const chart = sent ?? known.find((machine) => machine.revision === revision)?.chart;
    if (!chart) return [];
    const byPath = allStates(chart.root).map(({ path }, i) => [path, counts[i] ?? 0] as const);
    return [{ name, revision, chart, idle, counts: new Map(byPath) }];
  });
  return { ...snapshot, machines };
}

/** Asks for one snapshot after another. The server sets the pace. */
export function useWorld(): { world?: World; link: Link } {
  const [world, setWorld] = useState<World>();
  const [link, setLink] = useState<Link>("connecting");
  useEffect(() => {
    let mounted = true;
    async function poll() {
      let known: Machine[] = [];
      while (mounted) {
        try {
          const knownRevisions = known.map((machine) => machine.revision);
          const next = merge(await post<Snapshot>("poll", { knownRevisions }, PATIENCE_MS), known);
          known = next.machines;
          setWorld(next);
          setLink("live");
        } catch (error) {
          const idle = error instanceof ApiError && error.status === 503;
          setLink(idle ? "idle" : "lost");
          if (!idle) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
    void poll();
    return () => {
      mounted = false;
    };
  }, []);
  return { world, link };
}
