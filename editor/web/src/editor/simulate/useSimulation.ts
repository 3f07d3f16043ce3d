import { useEffect, useMemo, useRef, useState } from "react";
import { messageOf, post } from "../../api";
import type { Decoration, Decorations } from "../../chart/model";

export interface Snapshot {
  /** Tells this run from a later one, which another window may have started. */
  run: number;
  frames: number;
  status: string;
  /** Outer first. */
  active: string[];
  paused: string[];
  variables: { state: string; name: string; type: string; value: string }[];
  events: string[];
  functions: { name: string; numeric: boolean; answer: string }[];
  /** What has happened since the last snapshot. */
  log: Happening[];
  /** Why the run cannot go on. */
  fault?: string;
}

export interface Happening {
  frame: number;
  command?: string;
  trace: string[];
}

export const FRAMES_PER_SECOND = 60;
const ASK_MILLIS = 100;
const LOG_LENGTH = 200;

/** A run of the text on the real engine, for as long as there is a text. */
export function useSimulation(text: string | undefined, notify: (message: string) => void) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [refusal, setRefusal] = useState("");
  const [log, setLog] = useState<(Happening & { id: number })[]>([]);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [restarts, setRestarts] = useState(0);
  // Commands must arrive in the order in which they were given.
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const run = snapshot?.run;

  const ask = useMemo(() => {
    return (route: string, body: object) => {
      const answer = queue.current.then(() => post<Snapshot>(`simulation/${route}`, body));
      queue.current = answer.catch(() => undefined);
      return answer.then((next) => {
        setSnapshot(next);
        if (next.fault) setPlaying(false);
        setLog((older) => {
          const newer = next.log.map((entry, index) => ({
            ...entry,
            id: (older[0]?.id ?? 0) + index + 1,
          }));
          return [...newer.reverse(), ...older].slice(0, LOG_LENGTH);
        });
      });
    };
  }, []);

  useEffect(() => {
    if (text === undefined) return;
    ask("start", { text }).catch((error) => setRefusal(messageOf(error)));
    return () => {
      setPlaying(false);
      setSnapshot(undefined);
      setRefusal("");
      setLog([]);
    };
  }, [text, restarts, ask]);

  const actions = useMemo(() => {
    const failed = (error: unknown) => {
      setPlaying(false);
      notify(messageOf(error));
    };
    return {
      tick: (frames: number) => ask("tick", { run, frames }).catch(failed),
      command: (command: string) => void ask("command", { run, command }).catch(failed),
    };
  }, [ask, run, notify]);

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
    if (!snapshot || text === undefined) return undefined;
    return new Map<string, Decoration>([
      ...snapshot.active.map((path) => [path, { tone: "active" }] as const),
      ...snapshot.paused.map((path) => [path, { tone: "paused", badge: "paused" }] as const),
    ]);
  }, [snapshot, text]);

  return {
    snapshot,
    refusal,
    log,
    marks,
    playing,
    setPlaying,
    speed,
    setSpeed,
    restart: () => setRestarts(restarts + 1),
    ...actions,
  };
}

export type Simulation = ReturnType<typeof useSimulation>;
