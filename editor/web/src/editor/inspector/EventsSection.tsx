import { Plus } from "lucide-react";
import { useState } from "react";
import { eventDeclarations, eventsOf } from "../../machine/machine";
import { renameEvent } from "../../machine/renaming";
import { append, freeName } from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { useStableKeys } from "../../ui/useStableKeys";
import { itemsAt, scalar, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, ItemButtons, KeysSection } from "./fields";
import { Inherited } from "./inheritance";

export function EventsSection() {
  const { machine, edit } = useEditing();
  const [fresh, setFresh] = useState(-1);
  const events = itemsAt(machine.tree.root, ["events"]);
  const identity = useStableKeys(events.map(({ node }) => textAt(node)));
  const others = eventDeclarations(machine).filter(({ layer }) => layer !== machine.root.own);
  const inherited = new Map(others.map((item) => [textAt(item.node), item]));
  for (const name of identity.texts) inherited.delete(name);

  function add() {
    setFresh(identity.next);
    edit(({ tree }) =>
      append(tree.root, ["events"], scalar(freeName("event", eventsOf(machine))), true),
    );
  }

  return (
    <KeysSection
      title="Events"
      state={machine.root}
      shows={["events"]}
      startOpen
      actions={<Button label="Add event" icon={Plus} compact onClick={add} />}
    >
      {events.length + inherited.size === 0 && (
        <p className="muted">The game sends events. Transitions and handlers answer them.</p>
      )}
      {[...inherited].map(([name, item]) => (
        <Inherited key={name} item={item} />
      ))}
      {events.map(({ node, keys }, index) => (
        <Checked key={identity.keys[index]} keys={keys}>
          <div className="row item">
            <CommitInput
              label="Event name"
              className="mono"
              autoFocus={identity.keys[index] === fresh}
              value={textAt(node)}
              onCommit={(to) => edit((now) => renameEvent(now, textAt(node), to))}
            />
            <ItemButtons
              name={textAt(node)}
              keys={["events"]}
              index={index}
              count={events.length}
            />
          </div>
        </Checked>
      ))}
    </KeysSection>
  );
}
