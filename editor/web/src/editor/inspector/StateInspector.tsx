import { STATE_TYPES } from "../../chart/model";
import { makeEntry, stateAt } from "../../machine/edits";
import { ANIMATION } from "../../machine/keys";
import type { FileState } from "../../machine/machine";
import { remove, setDetail, setNode } from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { type Collection, map, nodeAt, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { FileLink } from "../FileLink";
import { ChildrenSection, TransitionsSection } from "./ChartSections";
import { ActionsSection, BehaviorsSection, LabelsSection } from "./CodeSections";
import { DeclarationsSection } from "./DeclarationsSection";
import { Checked, CheckField, ChoiceField, KeysSection, Labelled, TextField } from "./fields";
import { Origin, useInherited } from "./inheritance";
import { JobSection, MarksSection } from "./JobSections";
import { BasisField } from "./PartFields";
import { TextList } from "./TextList";
import { UnknownKeys } from "./UnknownKeys";

const OPTIONS = ["history", "weight", "leaveWhen", "blocks", "resetVariables", "resetNested"];

function AnimationSection({ state }: { state: FileState }) {
  const keys = [...state.keys, "animation"];
  const node = nodeAt(state.own?.entry.value, ["animation"]);
  const inherited = useInherited(keys);
  const detail = (key: string) => ({
    keys: [...keys, key],
    write: (root: Collection, text: string) => setDetail(root, keys, "name", key, text),
  });
  return (
    <KeysSection title="Animation" state={state} shows={["animation"]}>
      <CheckField
        label={inherited ? "Play another animation" : "Play an animation"}
        keys={[...keys, ""]}
        value={String(node !== undefined)}
        write={(root, on) => (on ? setNode(root, keys, map({}, true)) : remove(root, keys))}
      />
      <Origin of={inherited} keys={keys} />
      <Checked keys={keys} exact />
      <UnknownKeys keys={keys} known={ANIMATION} />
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
    </KeysSection>
  );
}

export function StateInspector({ state }: { state: FileState }) {
  const { commands, edit, file } = useEditing();
  const { origin, declared, parent } = state;
  const siblings = parent?.children.filter((child) => child.origin).map(({ name }) => name) ?? [];
  const at = (key: string) => [...state.keys, key];
  const canBeEntry = !state.entry && state.parent?.type !== "parallel";
  return (
    <>
      <div className="section section-body top">
        {origin && (
          <p className="shared">
            From <FileLink file={declared.file} keys={declared.keys} />. What you change here goes
            to <b>{file}</b>.
          </p>
        )}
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
              disabled={origin !== undefined}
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
        <ChoiceField label="Type" keys={at("type")} options={STATE_TYPES} />
        <BasisField state={state} />
        {((!origin && siblings.length > 0) || nodeAt(state.own?.entry.value, ["before"])) && (
          <ChoiceField
            label="Before"
            help="Its place among the inherited states"
            keys={at("before")}
            options={[["", "none: after them"], ...siblings]}
          />
        )}
        <TextField label="Comment" keys={at("comment")} prose />
      </div>
      <TransitionsSection state={state} any={false} />
      <JobSection state={state} />
      <ActionsSection state={state} />
      <ChildrenSection state={state} />
      {(state.children.length > 0 || state.transitions.some((transition) => transition.any)) && (
        <TransitionsSection state={state} any />
      )}
      <DeclarationsSection state={state} of="constants" />
      <DeclarationsSection state={state} of="variables" />
      <MarksSection state={state} />
      <BehaviorsSection state={state} />
      <LabelsSection state={state} />
      <AnimationSection state={state} />
      <KeysSection title="Options" state={state} shows={OPTIONS}>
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
      </KeysSection>
    </>
  );
}
