import type { FileState } from "../../machine/machine";
import { CheckField, ChoiceField, KeysSection, Labelled, TextField } from "./fields";
import { TextList } from "./TextList";

/** How a state does work that takes time, and how it comes to an outcome. */
export function JobSection({ state }: { state: FileState }) {
  const at = (key: string) => [...state.keys, key];
  const isStep = state.parent?.type === "sequence" || state.parent?.type === "fallback";
  return (
    <KeysSection
      title="Job"
      state={state}
      shows={["task", "succeedWhen", "failWhen", "fails", "onResume", "defer"]}
      startOpen={isStep || undefined}
    >
      <TextField
        label="Task"
        help="Work of the game's that answers later"
        keys={at("task")}
        slot="task"
        placeholder="none"
      />
      <TextField
        label="Succeeds when"
        help="Makes succeeded() true"
        keys={at("succeedWhen")}
        slot="condition"
        placeholder="never by itself"
      />
      <TextField
        label="Fails when"
        help="Makes failed() true"
        keys={at("failWhen")}
        slot="condition"
        placeholder="never by itself"
      />
      <ChoiceField
        label="After a pause"
        help="Whether its children go on, or start over"
        keys={at("onResume")}
        options={["continue", "restart"]}
      />
      <Labelled label="Defers" help="Events that wait in the queue while it is active">
        <TextList label="Defers" keys={at("defer")} slot="event" placeholder="Add an event" />
      </Labelled>
      {state.parent && <CheckField label="As an exit state, it means failure" keys={at("fails")} />}
    </KeysSection>
  );
}

/** What the game can see of a state without knowing the machine. */
export function MarksSection({ state }: { state: FileState }) {
  return (
    <KeysSection title="Tags and components" state={state} shows={["tags", "components"]}>
      <Labelled label="Tags" help="The game can ask for them, count them and walk them">
        <TextList label="Tag" keys={[...state.keys, "tags"]} slot="tag" placeholder="Add a tag" />
      </Labelled>
      <Labelled label="Components" help="The entity has them while the state is active">
        <TextList
          label="Component"
          keys={[...state.keys, "components"]}
          slot="component"
          placeholder="Add a component"
        />
      </Labelled>
    </KeysSection>
  );
}
