import { FileCode, Plus } from "lucide-react";
import { useState } from "react";
import { behaviorClass } from "../../machine/behaviorClass";
import { stateAt } from "../../machine/edits";
import { eventsOf, type FileState } from "../../machine/machine";
import { renameLabel } from "../../machine/renaming";
import { freeName, HOOKS, keysOf, remove, setNode } from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { Dialog } from "../../ui/Dialog";
import { Section } from "../../ui/Section";
import { list, nodeAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { ItemButtons, Select } from "./fields";
import { TextList } from "./TextList";

const USUAL_HOOKS = ["enter", "update", "exit"];

function ClassOffer({ call }: { call: string }) {
  const [open, setOpen] = useState(false);
  const [copied, setCopied] = useState(false);
  const { className, source } = behaviorClass(call);
  return (
    <>
      <Button
        label={`Java class for ${call}`}
        icon={FileCode}
        compact
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={`${className}.java`} onClose={() => setOpen(false)}>
          <pre className="source">{source}</pre>
          <footer className="row">
            <a
              className="button"
              download={`${className}.java`}
              href={`data:text/plain;charset=utf-8,${encodeURIComponent(source)}`}
            >
              Download
            </a>
            <Button
              label={copied ? "Copied" : "Copy"}
              primary
              onClick={() => void navigator.clipboard.writeText(source).then(() => setCopied(true))}
            />
          </footer>
        </Dialog>
      )}
    </>
  );
}

/** The hooks and the event handlers. */
export function ActionsSection({ state }: { state: FileState }) {
  const { machine, edit } = useEditing();
  const [wanted, setWanted] = useState(USUAL_HOOKS);
  const own = state.source.value;
  const hooks = HOOKS.filter((hook) => wanted.includes(hook) || nodeAt(own, [hook]));
  const handled = keysOf(nodeAt(own, ["handle"]));
  const more = [
    ...HOOKS.filter((hook) => !hooks.includes(hook)),
    ...eventsOf(machine)
      .filter((event) => !handled.includes(event))
      .map((event) => `event ${event}`),
  ];

  function add(choice: string) {
    if (HOOKS.includes(choice)) setWanted([...wanted, choice]);
    else
      edit(({ tree }) =>
        setNode(tree.root, [...state.keys, "handle", choice.slice("event ".length)], list([])),
      );
  }

  return (
    <Section title="Actions" startClosed={!state.parent && !state.code}>
      {hooks.map((hook) => (
        <div key={hook} className="stack">
          <h3>On {hook}</h3>
          <TextList
            label={`On ${hook}`}
            keys={[...state.keys, hook]}
            slot="action"
            placeholder="Add an action"
          />
        </div>
      ))}
      {handled.map((event) => (
        <div key={event} className="stack">
          <div className="row item">
            <h3 className="grow clip">On event {event}</h3>
            <ItemButtons
              name={`the handler of ${event}`}
              keys={[]}
              index={0}
              count={1}
              onRemove={() =>
                edit(({ tree }) => remove(tree.root, [...state.keys, "handle", event]))
              }
            />
          </div>
          <TextList
            label={`On event ${event}`}
            keys={[...state.keys, "handle", event]}
            slot="action"
            placeholder="Add an action"
          />
        </div>
      ))}
      {more.length > 0 && (
        <div className="adder">
          <Select
            label="Another hook or event"
            value=""
            options={[["", "Another hook or event…"], ...more]}
            onChange={add}
          />
        </div>
      )}
    </Section>
  );
}

export function BehaviorsSection({ state }: { state: FileState }) {
  return (
    <Section title="Behaviors" startClosed={!nodeAt(state.source.value, ["behavior"])}>
      <TextList
        label="Behavior"
        keys={[...state.keys, "behavior"]}
        placeholder="Add a Java behavior by name"
        extra={(call) => <ClassOffer call={call} />}
      />
    </Section>
  );
}

export function LabelsSection({ state }: { state: FileState }) {
  const { edit } = useEditing();
  const keys = [...state.keys, "labels"];
  const names = keysOf(nodeAt(state.source.value, ["labels"]));
  const add = () =>
    edit(({ tree }) =>
      setNode(
        tree.root,
        [...keys, freeName(names.includes("default") ? "sequence" : "default", names)],
        list([]),
      ),
    );
  return (
    <Section
      title="Labels"
      startClosed={names.length === 0}
      actions={<Button label="Add label" icon={Plus} compact onClick={add} />}
    >
      {names.length === 0 && (
        <p className="muted">A label is a sequence of steps that spreads over frames.</p>
      )}
      {names.map((name, index) => (
        <div key={name} className="card">
          <div className="row item">
            <CommitInput
              label="Label name"
              className="name"
              value={name}
              onCommit={(to) =>
                edit((machine) => renameLabel(machine, stateAt(machine, state.path), name, to))
              }
            />
            <ItemButtons
              name={name}
              keys={keys}
              index={index}
              count={names.length}
              onRemove={() => edit(({ tree }) => remove(tree.root, [...keys, name]))}
            />
          </div>
          <TextList
            label={`${name} step`}
            keys={[...keys, name]}
            slot="step"
            placeholder="Add an action or wait(1)"
          />
        </div>
      ))}
    </Section>
  );
}
