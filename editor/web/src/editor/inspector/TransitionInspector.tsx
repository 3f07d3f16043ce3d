import { transitionId } from "../../chart/model";
import { aim, stateAt } from "../../machine/edits";
import { eventsOf, type FileTransition, listKey } from "../../machine/machine";
import { keysOf } from "../../machine/values";
import { Section } from "../../ui/Section";
import { Segments } from "../../ui/Segments";
import { nodeAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { ConditionSection } from "./ConditionSection";
import {
  Checked,
  CheckField,
  ChoiceField,
  ItemButtons,
  Labelled,
  Select,
  TextField,
} from "./fields";
import { TextList } from "./TextList";

export function TransitionInspector({ transition }: { transition: FileTransition }) {
  const { machine, edit, view, commands } = useEditing();
  const { id, state, any, index, kind, target, reference, keys } = transition;
  const at = (key: string) => [...keys, key];
  const count = state.transitions.filter((other) => other.any === any).length;
  const labels = keysOf(nodeAt(machine.states.get(target ?? "")?.source.value, ["labels"]));

  function redirect(
    newKind: FileTransition["kind"],
    path = target ?? (any ? state.children[0] : undefined)?.path ?? state.path,
  ) {
    edit((now) => {
      const same = now.transitions.get(id);
      if (same) aim(now, same, newKind, stateAt(now, path));
    });
  }

  return (
    <>
      <div className="section section-body top">
        <Labelled label="From">
          <button type="button" className="link-row clip" onClick={() => view.reveal(state.path)}>
            {any ? `any child of ${state.path}` : state.path}
          </button>
        </Labelled>
        <Labelled
          label="Kind"
          help="To leaves the current state, push pauses it, pop resumes the paused one"
        >
          <Segments
            label="Kind"
            options={["to", "push", "pop"] as const}
            value={kind}
            onChange={(chosen) => redirect(chosen)}
          />
        </Labelled>
        <Checked keys={at(kind)}>
          {kind !== "pop" && (
            <Labelled label="Target">
              <Select
                label="Target"
                value={target ?? reference}
                options={[...machine.states.keys()].slice(1)}
                onChange={(path) => redirect(kind, path)}
              />
            </Labelled>
          )}
        </Checked>
        <ChoiceField
          label="Event"
          keys={at("event")}
          options={[["", "none: tested every frame"], ...eventsOf(machine)]}
        />
        <Labelled label="Priority" help="The first of a state's transitions that can be taken wins">
          <div className="row">
            <span className="grow plain-value">{`${index + 1} of ${count}`}</span>
            <ItemButtons
              name="transition"
              keys={[...state.keys, listKey(any)]}
              {...{ index, count }}
              onRemove={() => commands.remove()}
              onMoved={(to) => view.select([transitionId(state.path, any, to)])}
            />
          </div>
        </Labelled>
        <TextField
          label="Comment"
          keys={at("comment")}
          placeholder="shown in place of the condition"
          prose
        />
      </div>
      <ConditionSection transition={transition} />
      <Section title="Actions">
        <TextList label="Do" keys={at("do")} slot="action" placeholder="Add an action" />
      </Section>
      <Section title="Options">
        <ChoiceField
          label="History"
          keys={at("history")}
          options={[["", "as the target says"], "none", "shallow", "deep"]}
        />
        <ChoiceField
          label="Label"
          help="The label that the target starts with"
          keys={at("label")}
          options={[["", "the target's default"], ...labels]}
        />
        <TextField
          label="Every"
          help="Tests a costly condition only this often"
          keys={at("every")}
          placeholder="seconds between tests"
        />
        <CheckField
          label="Re-enter an active target"
          help="For transitions from any child"
          keys={at("reenter")}
        />
        <CheckField label="Clear the paused states" keys={at("clear")} />
        <CheckField label="Force: do not wait for 'leave when'" keys={at("force")} />
        <CheckField label="Carry the timer's overshoot over" keys={at("carry")} />
      </Section>
    </>
  );
}
