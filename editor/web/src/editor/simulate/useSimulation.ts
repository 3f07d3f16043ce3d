import { useEffect, useMemo, useRef, useState } from "react";
import { messageOf, post } from "../../api";
import type { Decoration, Decorations } from "../../chart/model";
import { filesOf, type Machine } from "../../machine/machine";
import type { Project } from "../project/Project";

export interface Snapshot {
  /** Tells this run from a later one, which another window may have started. */
  run: number;
  frames: number;
  seconds: number;
  status: string;
  /** Outer first. */
  active: string[];
  paused: string[];
  /** For each active or paused state that has an outcome, whether that is success. */
  outcomes: Record<string, boolean>;
  variables: { state: string; name: string; type: string; value: string; from?: string }[];
  constants: { state: string; name: string; value: string }[];
  events: string[];
  queue: { name: string; deferred: boolean }[];
  functions: { name: string; numeric: boolean; answer: string }[];
  /** Those that wait for an answer. */
  tasks: string[];
  tags: string[];
  components: string[];
  /** What has happened since the last snapshot. */
  log: Happening[];
  /** Why the run cannot go on. */
  fault?: string;
}

export interface Happening {
  seconds: number;
  command?: string;
  trace: string[];
}

const FRAMES_PER_SECOND = 60;
const ASK_MILLIS = 100;
const LOG_LENGTH = 200;

/** A run of a machine on the real engine. It lasts until another is started. */
export function useSimulation(project: Project) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [refusal, setRefusal] = useState("");
  const [log, setLog] = useState<(Happening & { id: number })[]>([]);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  // Commands must arrive in the order in which they were given.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const current = useRef<{ texts: string; run?: number }>({ texts: "" });

  const actions = useMemo(() => {
    /** Gives false if it failed. What was meant for an earlier run is dropped, as is its answer. */
    function ask(route: string, body: object, failed: (message: string) => void): Promise<boolean> {
      const meant = current.current;
      const done = queue.current
        .then(async () => {
          if (meant !== current.current) return true;
          const next = await post<Snapshot>(
            `simulation/${route}`,
            { ...body, run: meant.run },
            Infinity,
          );
          if (meant !== current.current) return true;
          meant.run = next.run;
          setSnapshot(next);
          if (next.fault) setPlaying(false);
          setLog((older) => {
            const newer = next.log.map((entry, index) => ({
              ...entry,
              id: (older[0]?.id ?? 0) + index + 1,
            }));
            return [...newer.reverse(), ...older].slice(0, LOG_LENGTH);
          });
          return true;
        })
        .catch((error) => {
          setPlaying(false);
          if (meant === current.current) failed(messageOf(error));
          return false;
        });
      queue.current = done;
      return done;
    }

    /** Starts a run of a machine, unless the present one is of the same texts. */
    function start(machine: Machine, again = false) {
      const texts = JSON.stringify([
        machine.file,
        ...[...filesOf(machine)].map((file) => machine.sources.texts.get(file)),
      ]);
      if (texts === current.current.texts && !again) return;
      current.current = { texts };
      setPlaying(false);
      setSnapshot(undefined);
      setRefusal("");
      setLog([]);
      void ask("start", { file: machine.file, drafts: project.drafts }, (refused) => {
        current.current.texts = "";
        setRefusal(refused);
      });
    }

    const notify = (message: string) => project.notify(message);
    return {
      start,
      tick: (frames: number) => ask("tick", { frames }, notify),
      command: (command: string) => ask("command", { command }, notify),
    };
  }, [project]);

  useEffect(() => {
    if (!playing) return;
    let waiting = false;
    const timer = setInterval(() => {
      if (waiting) return;
      waiting = true;
      void actions
        .tick(Math.round((FRAMES_PER_SECOND * speed * ASK_MILLIS) / 1000))
        .then(() => (waiting = false));
    }, ASK_MILLIS);
    return () => clearInterval(timer);
  }, [playing, speed, actions]);

  const marks = useMemo((): Decorations | undefined => {
    if (!snapshot) return undefined;
    const outcome = (path: string) =>
      path in snapshot.outcomes ? (snapshot.outcomes[path] ? "succeeded" : "failed") : undefined;
    return new Map<string, Decoration>([
      ...snapshot.active.map((path) => [path, { tone: "active", badge: outcome(path) }] as const),
      ...snapshot.paused.map((path) => [path, { tone: "paused", badge: "paused" }] as const),
    ]);
  }, [snapshot]);

  return { snapshot, refusal, log, marks, playing, setPlaying, speed, setSpeed, ...actions };
}

export type Simulation = ReturnType<typeof useSimulation>;
