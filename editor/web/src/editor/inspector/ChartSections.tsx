import { LogIn } from "lucide-react";
import { StateIcon } from "../../chart/StateIcon";
import { deleteAll } from "../../machine/edits";
import { type FileState, listKey } from "../../machine/machine";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Section";
import { useEditing } from "../context";
import { Checked, ChoiceField, ItemButtons, Select } from "./fields";

/** A state's own transitions, or its `any` list, in order of priority. */
export function TransitionsSection({ state, any }: { state: FileState; any: boolean }) {
  const { machine, view, commands } = useEditing();
  const transitions = state.transitions.filter((transition) => transition.any === any);
  const keys = [...state.keys, listKey(any)];
  const targets = [...machine.states.keys()].slice(1);
  return (
    <Section
      title={any ? "Transitions from any child" : "Transitions"}
      startClosed={any && transitions.length === 0}
    >
      <div className="stack">
        {transitions.map(({ id, index, kind, reference, event, when, keys: own }) => (
          <Checked key={id} keys={own}>
            <div className="row item">
              <button type="button" className="link-row row grow" onClick={() => view.select([id])}>
                <span className="arrow-priority">{index + 1}</span>
                <b>{`${kind === "to" ? "→" : kind} ${reference}`}</b>
                <span className="muted clip">
                  {[event && `on ${event}`, when].filter(Boolean).join(" if ")}
                </span>
              </button>
              <ItemButtons
                name={`transition ${index + 1}`}
                keys={keys}
                index={index}
                count={transitions.length}
              />
            </div>
          </Checked>
        ))}
        <div className="adder">
          <Select
            label={any ? "Add a transition from any child" : "Add a transition"}
            value=""
            options={[["", "Add a transition to…"], ...targets]}
            onChange={(target) => commands.connect(state.path, any, target)}
          />
        </div>
        {transitions.length > 1 && <Checked keys={keys} exact />}
      </div>
    </Section>
  );
}

/** The children of a state in their order, and how one of them is chosen. */
export function ChildrenSection({ state }: { state: FileState }) {
  const { view, edit } = useEditing();
  const { children, keys, path } = state;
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
    <Section
      title={state.type === "parallel" ? "Regions" : state.parent ? "Children" : "States"}
      startClosed={children.length === 0 || children.length > 6}
      actions={open}
    >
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
          <div key={child.path} className="row item">
            <button
              type="button"
              className="link-row row grow"
              onClick={() => view.reveal(child.path)}
            >
              <StateIcon state={child} />
              <span className="clip">{child.name}</span>
            </button>
            <ItemButtons
              name={child.name}
              keys={[...keys, "states"]}
              index={index}
              count={children.length}
              onRemove={() => edit((machine) => deleteAll(machine, [child.path]))}
            />
          </div>
        ))}
      </div>
    </Section>
  );
}
