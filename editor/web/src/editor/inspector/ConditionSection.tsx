import { Plus, X } from "lucide-react";
import { useState } from "react";
import { gameCalls, GAMES, TESTS } from "../../machine/completion";
import { COMPARISONS, conditionOf, type Row, rowsOf } from "../../machine/conditions";
import { type FileTransition, visibleVariables } from "../../machine/machine";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Section";
import { Segments } from "../../ui/Segments";
import { useEditing } from "../context";
import { Checked, Select, useCompletion, useValue } from "./fields";
import { TypedInput } from "./TypedInput";

const EMPTY_ROW: Row = { join: "and", negated: false, subject: "", comparison: "", value: "" };
const FIRST_ARGUMENTS: Record<string, string> = {
  "after()": "1",
  "updates()": "1",
  "physicsUpdates()": "1",
};
const FIRST_VALUES: Record<string, string> = {
  float: "0",
  int: "0",
  "since()": "0",
  "payload()": "0",
  string: "''",
  entity: "none",
  object: "none",
};
const OTHER = "…";

interface RowProps {
  row: Row;
  number: number;
  transition: FileTransition;
  onChange: (row: Row | undefined, typing: boolean) => void;
}

function ConditionRow({ row, number, transition, onChange }: RowProps) {
  const { machine, endTyping } = useEditing();
  const completeValue = useCompletion("value");
  const completeState = useCompletion("state");
  const variables = visibleVariables(transition.state);
  const calls = [...TESTS, ...gameCalls(machine, false)];
  const [, name, inside] = /^([^\s()]+)\(([^()]*)\)$/.exec(row.subject) ?? [];
  const call = calls.find(({ text }) => text === `${name}()`);
  const isGames = call?.hint === GAMES;
  const [free, setFree] = useState(
    () =>
      row.subject !== "" && !call && !variables.some((variable) => variable.name === row.subject),
  );
  const set = (part: Partial<Row>, typing = false) => onChange({ ...row, ...part }, typing);

  function choose(choice: string) {
    setFree(choice === OTHER);
    if (choice === OTHER) return;
    const value =
      FIRST_VALUES[variables.find((variable) => variable.name === choice)?.type ?? choice] ?? "";
    set({
      subject: choice.replace("()", `(${FIRST_ARGUMENTS[choice] ?? ""})`),
      comparison: value === "0" ? ">" : value && "==",
      value,
    });
  }

  const subjects = [
    ["", "Choose…"] as const,
    ...variables.map((variable) => variable.name),
    ...calls.map(({ text }) => text),
    [OTHER, "Something else…"] as const,
  ];
  return (
    <>
      {number > 1 && (
        <Segments
          label={`Join ${number}`}
          options={["and", "or"] as const}
          value={row.join}
          onChange={(join) => set({ join })}
        />
      )}
      <div className="card" role="group" aria-label={`Test ${number}`}>
        <div className="row">
          <Button
            label="not"
            pressed={row.negated}
            onClick={() => set({ negated: !row.negated })}
          />
          <Select
            label="Variable or call"
            value={free ? OTHER : (call?.text ?? row.subject)}
            options={subjects}
            onChange={choose}
          />
          {!free && call && (inside || (call.hint && !isGames)) && (
            <TypedInput
              label="Arguments"
              value={inside ?? ""}
              placeholder={call.hint}
              complete={call.hint === "state" ? completeState : completeValue}
              onChange={(text) => set({ subject: `${name}(${text.replace(/[()]/g, "")})` }, true)}
              onLeave={endTyping}
            />
          )}
          <Button label="Remove test" icon={X} compact onClick={() => onChange(undefined, false)} />
        </div>
        {free && (
          <TypedInput
            label="Expression"
            value={row.subject}
            placeholder="canSee(player)"
            complete={completeValue}
            onChange={(subject) => set({ subject }, true)}
            onLeave={endTyping}
          />
        )}
        <div className="row comparison">
          <Select
            label="Comparison"
            value={row.comparison}
            options={[["", "is true"], ...COMPARISONS]}
            onChange={(comparison) => set({ comparison })}
          />
          {row.comparison && (
            <TypedInput
              label="Value"
              value={row.value}
              placeholder="value"
              complete={completeValue}
              onChange={(value) => set({ value }, true)}
              onLeave={endTyping}
            />
          )}
        </div>
      </div>
    </>
  );
}

/** The rows are kept here, because an unfinished one has no text in the file. */
function ConditionRows({ transition }: { transition: FileTransition }) {
  const [text, setText] = useValue({ keys: [...transition.keys, "when"] });
  const [kept, keep] = useState({ text, rows: text ? rowsOf(text) : [EMPTY_ROW], edition: 0 });
  if (kept.text !== text) keep({ text, rows: rowsOf(text), edition: kept.edition + 1 });

  function update(rows: Row[], typing: boolean) {
    keep({
      text: conditionOf(rows),
      rows,
      edition: kept.edition + Number(rows.length < kept.rows.length),
    });
    setText(conditionOf(rows), typing);
  }

  return (
    <div className="stack condition-rows">
      {kept.rows.map((row, index) => (
        <ConditionRow
          key={`${kept.edition} ${index}`}
          {...{ row, transition }}
          number={index + 1}
          onChange={(changed, typing) =>
            update(kept.rows.toSpliced(index, 1, ...(changed ? [changed] : [])), typing)
          }
        />
      ))}
      <Button
        label="Add a test"
        icon={Plus}
        quiet
        onClick={() => keep({ ...kept, rows: [...kept.rows, EMPTY_ROW] })}
      />
      {text && <code className="muted">{text}</code>}
    </div>
  );
}

/** Whoever prefers rows prefers them for the next transition too. */
let preferred: "Typed" | "Rows" = "Typed";

export function ConditionSection({ transition }: { transition: FileTransition }) {
  const { endTyping } = useEditing();
  const keys = [...transition.keys, "when"];
  const [text, setText] = useValue({ keys });
  const [form, setForm] = useState(preferred);
  const completion = useCompletion("condition");
  const choice = (
    <Segments
      label="Form of the condition"
      options={["Typed", "Rows"] as const}
      value={form}
      onChange={(chosen) => setForm((preferred = chosen))}
    />
  );
  return (
    <Section title="Condition" actions={choice}>
      <Checked keys={keys}>
        {form === "Rows" ? (
          <ConditionRows transition={transition} />
        ) : (
          <TypedInput
            label="Condition"
            value={text}
            placeholder="such as after(2), or true for always"
            autoFocus={!text && !transition.event}
            complete={completion}
            onChange={(typed) => setText(typed, true)}
            onLeave={endTyping}
          />
        )}
      </Checked>
    </Section>
  );
}
