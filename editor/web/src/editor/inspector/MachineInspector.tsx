import { useEditing } from "../context";
import { ChildrenSection, TransitionsSection } from "./ChartSections";
import { ActionsSection, BehaviorsSection, LabelsSection } from "./CodeSections";
import { DeclarationsSection } from "./DeclarationsSection";
import { EventsSection } from "./EventsSection";
import { ChoiceField, KeysSection, TextField } from "./fields";
import { JobSection, MarksSection } from "./JobSections";
import { BasisField } from "./PartFields";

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
        <BasisField state={root} />
        <TextField label="Comment" keys={["comment"]} prose />
      </div>
      <DeclarationsSection state={root} of="constants" />
      <DeclarationsSection state={root} of="variables" />
      <EventsSection />
      <ChildrenSection state={root} />
      <TransitionsSection state={root} any />
      <ActionsSection state={root} />
      <JobSection state={root} />
      <MarksSection state={root} />
      <BehaviorsSection state={root} />
      <LabelsSection state={root} />
      <KeysSection
        title="Options"
        state={root}
        shows={["type", "process", "priority", "forceResetVariables", "forceResetNested", "format"]}
        startOpen={false}
      >
        <ChoiceField label="Type" keys={["type"]} options={["normal", "sequence", "fallback"]} />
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
        <ChoiceField label="Format" keys={["format"]} options={[["", "not stated"], "1", "2"]} />
      </KeysSection>
    </>
  );
}
