import { FileCode, Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { behaviorClass } from "../../machine/behaviorClass";
import { stateAt } from "../../machine/edits";
import { HOOKS } from "../../machine/keys";
import { lastOf, namesOf } from "../../machine/layers";
import { eventsOf, type FileState } from "../../machine/machine";
import { renameLabel } from "../../machine/renaming";
import { freeName, keysOf, remove, setNode } from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { useStableKeys } from "../../ui/useStableKeys";
import { list, nodeAt, unwritten } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, ItemButtons, KeysSection, RemoveButton } from "./fields";
import { Inherited, Origin } from "./inheritance";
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
  const hooks = HOOKS.filter((hook) => wanted.includes(hook) || lastOf(state.layers, hook));
  // A hook whose last action is being erased keeps its field.
  if (hooks.length > wanted.length) setWanted(hooks);
  const handled = [...namesOf(state.layers, "handle").keys()];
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
    <KeysSection
      title="Actions"
      state={state}
      shows={[...HOOKS, "handle"]}
      startOpen={state.parent && true}
    >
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
            {nodeAt(state.own?.entry.value, ["handle", event]) && (
              <RemoveButton
                name={`the handler of ${event}`}
                onClick={() =>
                  edit(({ tree }) => remove(tree.root, [...state.keys, "handle", event]))
                }
              />
            )}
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
    </KeysSection>
  );
}

export function BehaviorsSection({ state }: { state: FileState }) {
  return (
    <KeysSection title="Behaviors" state={state} shows={["behavior"]}>
      <TextList
        label="Behavior"
        keys={[...state.keys, "behavior"]}
        slot="behavior"
        placeholder="Add a Java behavior by name"
        extra={(call) => <ClassOffer call={call} />}
      />
    </KeysSection>
  );
}

export function LabelsSection({ state }: { state: FileState }) {
  const { edit } = useEditing();
  const keys = [...state.keys, "labels"];
  const labels = namesOf(state.layers, "labels");
  const all = [...labels.keys()];
  const names = keysOf(nodeAt(state.own?.entry.value, ["labels"]));
  const identity = useStableKeys(names);
  const inherited = (name: string) =>
    labels.get(name)?.findLast(({ layer }) => layer !== state.own);
  const add = () =>
    edit(({ tree }) =>
      setNode(
        tree.root,
        [...keys, freeName(all.includes("default") ? "sequence" : "default", all)],
        list([]),
      ),
    );
  return (
    <KeysSection
      title="Labels"
      state={state}
      shows={["labels"]}
      actions={<Button label="Add label" icon={Plus} compact onClick={add} />}
    >
      {all.length === 0 && (
        <p className="muted">A label is a sequence of steps that spreads over frames.</p>
      )}
      {all.map((name) => {
        const item = names.includes(name) ? undefined : inherited(name);
        return (
          item && (
            <Inherited key={name} item={item} text={name}>
              <Button
                label={`Change ${name} here`}
                icon={Pencil}
                compact
                onClick={() =>
                  edit(({ tree }) => setNode(tree.root, [...keys, name], unwritten(item.node)))
                }
              />
            </Inherited>
          )
        );
      })}
      {names.map((name, index) => (
        <div key={identity.keys[index]} className="card">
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
          <Origin of={inherited(name)} keys={[...keys, name]} />
        </div>
      ))}
      <Checked keys={keys} exact />
    </KeysSection>
  );
}
