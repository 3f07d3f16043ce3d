import { LogIn, Undo2 } from "lucide-react";
import { StateIcon } from "../../chart/StateIcon";
import { deleteAll, restoreState, stateAt } from "../../machine/edits";
import { type FileState, listKey } from "../../machine/machine";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Select } from "../../ui/Select";
import { useStableKeys } from "../../ui/useStableKeys";
import { textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { FileLink } from "../FileLink";
import { Checked, ChoiceField, ItemButtons, KeysSection, RemoveButton } from "./fields";
import { summary } from "./inheritance";
import { ownPlace } from "./TransitionInspector";

/** A state's own transitions, or its `any` list, in order of priority. */
export function TransitionsSection({ state, any }: { state: FileState; any: boolean }) {
  const { machine, view, commands } = useEditing();
  const transitions = state.transitions.filter((transition) => transition.any === any);
  const identity = useStableKeys(transitions.map(({ node }) => summary(node)));
  const targets = [...machine.states.keys()].slice(1);
  return (
    <KeysSection
      title={any ? "Transitions from any child" : "Transitions"}
      state={state}
      shows={[listKey(any)]}
      startOpen={!any || undefined}
    >
      <div className="stack">
        {transitions.map((transition) => {
          const { id, index, kind, reference, event, when, keys, inherited, layer } = transition;
          const row = (
            <div key={identity.keys[index]} className={classes("row item", inherited && "muted")}>
              <button type="button" className="link-row row grow" onClick={() => view.select([id])}>
                <span className="arrow-priority">{index + 1}</span>
                <b>{`${kind === "to" ? "→" : kind} ${reference}`}</b>
                <span className="muted clip">
                  {[event && `on ${event}`, when].filter(Boolean).join(" if ")}
                </span>
              </button>
              {inherited ? (
                <FileLink file={layer.file} keys={keys} />
              ) : (
                <ItemButtons name={`transition ${index + 1}`} {...ownPlace(transition)} />
              )}
            </div>
          );
          return inherited ? (
            row
          ) : (
            <Checked key={identity.keys[index]} keys={keys}>
              {row}
            </Checked>
          );
        })}
        <div className="adder">
          <Select
            label={any ? "Add a transition from any child" : "Add a transition"}
            value=""
            options={[["", "Add a transition to…"], ...targets]}
            onChange={(target) => commands.connect(state.path, any, target)}
          />
        </div>
        {transitions.length > 1 && <Checked keys={[...state.keys, listKey(any)]} exact />}
      </div>
    </KeysSection>
  );
}

function Children({ state }: { state: FileState }) {
  const { view, edit } = useEditing();
  const { children, keys, path, own } = state;
  const removed = state.removals
    .filter(({ layer }) => layer === own)
    .map(({ node }) => textAt(node));
  const isMerged = children.some(({ origin }) => origin);
  return (
    <>
      <ChoiceField
        label="Entry state"
        keys={[...keys, "initial"]}
        options={[["", "the first"], ...children.map((child) => child.name)]}
      />
      <ChoiceField
        label="Select"
        help="Enter the entry state, or choose by the children's weights"
        keys={[...keys, "select"]}
        options={["entry", "random", "best"]}
      />
      <div className="stack">
        {children.map((child, index) => (
          <div key={child.path} className={classes("row item", child.origin && "muted")}>
            <button
              type="button"
              className="link-row row grow"
              onClick={() => view.reveal(child.path)}
            >
              <StateIcon state={child} />
              <span className="clip">{child.name}</span>
            </button>
            {isMerged ? (
              <RemoveButton
                name={child.name}
                onClick={() => edit((machine) => deleteAll(machine, [child.path]))}
              />
            ) : (
              <ItemButtons
                name={child.name}
                keys={[...keys, "states"]}
                index={index}
                count={children.length}
                onRemove={() => edit((machine) => deleteAll(machine, [child.path]))}
              />
            )}
          </div>
        ))}
        {removed.map((name) => (
          <div key={name} className="row item muted">
            <s className="clip grow plain-value">{name}</s>
            <Button
              label={`Bring back ${name}`}
              icon={Undo2}
              compact
              onClick={() => edit((machine) => restoreState(machine, stateAt(machine, path), name))}
            />
          </div>
        ))}
        <Checked keys={[...keys, "remove"]} />
        <Checked keys={[...keys, "states"]} exact />
      </div>
    </>
  );
}

/** The children of a state in their order, and how one of them is chosen. */
export function ChildrenSection({ state }: { state: FileState }) {
  const { view } = useEditing();
  const { children, path } = state;
  const open = view.level !== path && (
    <Button
      label={children.length > 0 ? "Open" : "Add children"}
      keys="O"
      icon={LogIn}
      quiet
      onClick={() => view.open(path)}
    />
  );
  return (
    <KeysSection
      title={state.type === "parallel" ? "Regions" : state.parent ? "Children" : "States"}
      state={state}
      shows={["initial", "select", "remove"]}
      startOpen={children.length > 0 && children.length <= 6}
      actions={open}
    >
      <Children state={state} />
    </KeysSection>
  );
}
