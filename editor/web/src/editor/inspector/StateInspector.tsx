import { makeEntry, stateAt } from "../../machine/edits";
import type { FileState } from "../../machine/machine";
import { remove, setDetail, setNode } from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { Section } from "../../ui/Section";
import { type Collection, map, nodeAt, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { ChildrenSection, TransitionsSection } from "./ChartSections";
import { ActionsSection, BehaviorsSection, LabelsSection } from "./CodeSections";
import { VariablesSection } from "./Declarations";
import { Checked, CheckField, ChoiceField, Labelled, TextField } from "./fields";
import { TextList } from "./TextList";

const OPTIONS = ["history", "weight", "leaveWhen", "blocks", "resetVariables", "resetNested"];

function AnimationSection({ state }: { state: FileState }) {
  const keys = [...state.keys, "animation"];
  const node = nodeAt(state.source.value, ["animation"]);
  const detail = (key: string) => ({
    keys: [...keys, key],
    write: (root: Collection, text: string) => setDetail(root, keys, "name", key, text),
  });
  return (
    <Section title="Animation" startClosed={!node}>
      <CheckField
        label="Play an animation"
        keys={[...keys, ""]}
        value={String(node !== undefined)}
        write={(root, on) => (on ? setNode(root, keys, map({}, true)) : remove(root, keys))}
      />
      <Checked keys={keys} exact />
      {node && (
        <>
          <TextField
            label="Clip"
            placeholder={state.name}
            value={textAt(node) || textAt(node, "name")}
            {...detail("name")}
          />
          <TextField label="Blend" placeholder="seconds" {...detail("blend")} />
          <TextField label="Speed" placeholder="1" {...detail("speed")} />
          <CheckField label="Backwards" {...detail("backwards")} />
        </>
      )}
    </Section>
  );
}

export function StateInspector({ state }: { state: FileState }) {
  const { commands, edit } = useEditing();
  const at = (key: string) => [...state.keys, key];
  const canBeEntry = !state.entry && state.parent?.type !== "parallel";
  return (
    <>
      <div className="section section-body top">
        {state.anchor && (
          <p className="shared">
            Shared as <code>&amp;{state.anchor}</code>: a change here applies wherever it is used.
          </p>
        )}
        <Labelled label="Name">
          <div className="row">
            <CommitInput
              label="Name"
              className="name"
              value={state.name}
              onCommit={(name) => commands.rename(state.path, name)}
            />
            {canBeEntry && (
              <Button
                label="Make entry"
                onClick={() => edit((machine) => makeEntry(machine, stateAt(machine, state.path)))}
              />
            )}
          </div>
        </Labelled>
        <ChoiceField
          label="Type"
          keys={at("type")}
          options={["normal", "exit", "parallel", "choice"]}
        />
        <TextField label="Comment" keys={at("comment")} prose />
      </div>
      <TransitionsSection state={state} any={false} />
      <ActionsSection state={state} />
      <ChildrenSection state={state} />
      {(state.children.length > 0 || state.transitions.some((transition) => transition.any)) && (
        <TransitionsSection state={state} any />
      )}
      <VariablesSection state={state} />
      <BehaviorsSection state={state} />
      <LabelsSection state={state} />
      <AnimationSection state={state} />
      <Section
        title="Options"
        startClosed={!OPTIONS.some((key) => nodeAt(state.source.value, [key]))}
      >
        <ChoiceField
          label="History"
          help="Whether it comes back to the child that it left"
          keys={at("history")}
          options={["none", "shallow", "deep"]}
        />
        <TextField
          label="Weight"
          help="For a parent that selects at random or the best"
          keys={at("weight")}
          slot="value"
          placeholder="1"
        />
        <TextField
          label="Leave when"
          help="Transitions out of it wait for this condition"
          keys={at("leaveWhen")}
          slot="condition"
          placeholder="at any time"
        />
        <Labelled label="Blocks" help="Siblings that cannot replace or pause this state">
          <TextList label="Blocks" keys={at("blocks")} slot="state" placeholder="Add a sibling" />
        </Labelled>
        <CheckField label="Reset its variables on entry" keys={at("resetVariables")} usual />
        <CheckField label="Reset its children's too" keys={at("resetNested")} />
      </Section>
    </>
  );
}
