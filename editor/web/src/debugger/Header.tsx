import { Pause, Play, StepForward } from "lucide-react";
import { useEffect } from "react";
import { Button } from "../ui/Button";
import { TopBar } from "../ui/TopBar";
import { count } from "./format";
import type { Command } from "./protocol";
import type { Link, World } from "./useWorld";

function Status({ world, link }: { world?: World; link: Link }) {
  if (link === "lost") return <span className="pill error">disconnected</span>;
  if (link === "idle") return <span className="pill warning">no frames</span>;
  if (!world) return <span className="pill plain">connecting</span>;
  if (!world.held) return <span className="pill active">running</span>;
  const { hit } = world;
  const { event, when } = hit?.transition ?? {};
  return (
    <>
      <span className="pill warning">at a break</span>
      {hit && (
        <span className="clip">
          Entity {hit.entity} entered <b>{hit.state}</b>
          {event && <span className="muted"> on {event}</span>}
          {when && <span className="muted"> when {when}</span>}
        </span>
      )}
    </>
  );
}

interface Props {
  world?: World;
  link: Link;
  command: Command;
}

export function Header({ world, link, command }: Props) {
  const held = world?.held === true;
  const toggle = () => command("control", { order: held ? "GO_ON" : "HOLD" });
  const step = () => command("control", { order: "STEP" });
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const act = event.key === "F8" ? toggle : event.key === "F10" ? step : undefined;
      if (!act) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const disabled = link !== "live";
  return (
    <TopBar title="hfsm debugger">
      <span className="transport row">
        <Button
          label={held ? "Go on" : "Break"}
          icon={held ? Play : Pause}
          keys="F8"
          repeats
          primary={held}
          disabled={disabled}
          onClick={toggle}
        />
        <Button
          label="Step"
          icon={StepForward}
          keys="F10"
          repeats
          disabled={disabled}
          onClick={step}
        />
      </span>
      <span className="divider" />
      <span className="row grow status" role="status">
        <Status world={world} link={link} />
      </span>
      {world && (
        <span className="muted figure" data-frame={world.frame}>
          frame {count(world.frame)}
        </span>
      )}
    </TopBar>
  );
}
