import { Layers, Send, Zap } from "lucide-react";
import { useState } from "react";
import { lastName } from "../chart/model";
import { Button } from "../ui/Button";
import { count, seconds } from "./format";
import type { Command, Entity } from "./protocol";

interface Props {
  entity: Entity;
  events: string[];
  command: Command;
}

/** What waits in the entity's queues, and a way to send it an event. */
export function Events({ entity: { id, queue, queued }, events, command }: Props) {
  const [picked, setPicked] = useState("");
  const [payload, setPayload] = useState("");
  const event = events.includes(picked) ? picked : events[0];
  return (
    <>
      {event !== undefined && (
        <div className="sender row">
          <select aria-label="Event" value={event} onChange={(e) => setPicked(e.target.value)}>
            {events.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <input
            aria-label="Payload"
            placeholder="payload"
            value={payload}
            onChange={(e) => setPayload(e.target.value)}
          />
          <Button
            label="Send"
            icon={Send}
            onClick={() => command("send", { entity: id, event, payload })}
          />
        </div>
      )}
      <ol className="queue">
        {queue.map(({ name, push, deferred, payload, dueIn }, position) => (
          <li key={position} className="row">
            {push ? <Layers size={13} aria-hidden /> : <Zap size={13} aria-hidden />}
            <span className="clip grow">
              {push ? `push ${lastName(name)}` : name}
              {payload !== "0" && <code className="muted"> {payload}</code>}
            </span>
            <span className="muted figure">
              {push
                ? "when possible"
                : deferred
                  ? "deferred"
                  : dueIn === "0"
                    ? "due"
                    : `in ${seconds(Number(dueIn))}`}
            </span>
          </li>
        ))}
        {queued > queue.length && (
          <li className="muted">and {count(queued - queue.length)} more</li>
        )}
        {queued === 0 && <li className="muted">Nothing is queued.</li>}
      </ol>
    </>
  );
}
