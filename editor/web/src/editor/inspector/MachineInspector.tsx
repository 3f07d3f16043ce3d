import { Section } from "../../ui/Section";
import { useEditing } from "../context";
import { ChildrenSection, TransitionsSection } from "./ChartSections";
import { ActionsSection, BehaviorsSection, LabelsSection } from "./CodeSections";
import { EventsSection, VariablesSection } from "./Declarations";
import { ChoiceField, TextField } from "./fields";

const FORCED = [
  ["", "as each state says"],
  ["true", "always"],
  ["false", "never"],
] as const;

export function MachineInspector() {
  const { root } = useEditing().machine;
  return (
    <>
      <div className="section section-body top">
        <TextField label="Name" keys={["name"]} placeholder="the file's name" prose />
        <TextField label="Comment" keys={["comment"]} prose />
      </div>
      <VariablesSection state={root} />
      <EventsSection />
      <ChildrenSection state={root} />
      <TransitionsSection state={root} any />
      <ActionsSection state={root} />
      <BehaviorsSection state={root} />
      <LabelsSection state={root} />
      <Section title="Options" startClosed>
        <ChoiceField
          label="Process"
          help="What drives the entities' frames"
          keys={["process"]}
          options={["frame-and-physics", "frame", "physics", "manual"]}
        />
        <ChoiceField
          label="Priority"
          help="Whose transitions win"
          keys={["priority"]}
          options={["outer-first", "inner-first"]}
        />
        <ChoiceField label="Reset variables" keys={["forceResetVariables"]} options={FORCED} />
        <ChoiceField label="Reset nested" keys={["forceResetNested"]} options={FORCED} />
        <ChoiceField label="Format" keys={["format"]} options={[["", "not stated"], "1"]} />
      </Section>
    </>
  );
}
