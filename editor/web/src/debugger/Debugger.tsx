import { TriangleAlert, X } from "lucide-react";
import { useState } from "react";
import { messageOf, post } from "../api";
import { Button } from "../ui/Button";
import { decorate } from "./decorations";
import { EntityPanel } from "./EntityPanel";
import { regionNamer } from "./format";
import { Header } from "./Header";
import { LogPanel } from "./LogPanel";
import type { Command } from "./protocol";
import { Sidebar } from "./Sidebar";
import { Stage } from "./Stage";
import { useView } from "./useView";
import { type Link, useWorld, type World } from "./useWorld";

const TROUBLES: Partial<Record<Link, string>> = {
  idle: "The game is not processing its world. This page shows its last frame, and goes on as soon as it does.",
  lost: "The game does not answer, and this page shows its last frame. If it has ended, or its debugger was switched off, open the new address that it prints next time.",
};

function Panels({ world, command }: { world: World; command: Command }) {
  const view = useView(world);
  const { machine } = view;
  const { entity } = world;
  const hasEntity = machine !== undefined && entity?.machine === machine.name;
  const decorations =
    machine &&
    decorate(machine, world.breakpoints, entity, !hasEntity || view.colouring === "crowd");
  const chart = world.machines.find(({ name }) => name === entity?.machine)?.chart;
  const regionOf = regionNamer(chart?.root);
  return (
    <div className="columns">
      <Sidebar world={world} view={view} decorations={decorations} command={command} />
      <main className="stage">
        {machine && decorations ? (
          <Stage
            key={machine.name}
            machine={machine}
            view={view}
            decorations={decorations}
            hasEntity={hasEntity}
            command={command}
          />
        ) : (
          <div className="empty">
            <h3>This world has no machine yet</h3>
            <p>One appears here when the game first adds it to an entity.</p>
          </div>
        )}
        {entity && (
          <LogPanel key={entity.choice} log={entity.log} held={world.held} regionOf={regionOf} />
        )}
      </main>
      <EntityPanel
        entity={entity}
        chart={chart}
        regionOf={regionOf}
        selection={view.selection}
        command={command}
        onPick={(path) => view.reveal(path, entity?.machine)}
      />
    </div>
  );
}

export function Debugger() {
  const { world, link } = useWorld();
  const [refusal, setRefusal] = useState<string>();
  const command: Command = (route, body) => {
    setRefusal(undefined);
    post(route, body).catch((error: unknown) => setRefusal(messageOf(error)));
  };
  const trouble = TROUBLES[link] ?? world?.notice;
  return (
    <div className="page debugger" data-link={link}>
      <Header world={world} link={link} command={command} />
      {trouble && (
        <p className="banner" role="alert">
          {trouble}
        </p>
      )}
      {world && <Panels world={world} command={command} />}
      {refusal && (
        <div className="refusal row" role="alert">
          <TriangleAlert size={15} aria-hidden />
          <span className="grow">{refusal}</span>
          <Button label="Dismiss" icon={X} compact onClick={() => setRefusal(undefined)} />
        </div>
      )}
    </div>
  );
}
