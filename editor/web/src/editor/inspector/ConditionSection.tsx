import { Plus, X } from "lucide-react";
import { useContext, useState } from "react";
import { TESTS } from "../../machine/builtIns";
import { gameOffers } from "../../machine/completion";
import {
  conditionOf,
  EMPTY_ROW,
  type Row,
  rowAt,
  rowsOf,
  withoutRow,
} from "../../machine/conditions";
import { COMPARISONS, parse } from "../../machine/expression";
import type { FileTransition } from "../../machine/machine";
import { visibleFrom } from "../../machine/names";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Section } from "../../ui/Section";
import { Segments } from "../../ui/Segments";
import { Select } from "../../ui/Select";
import { useEditing } from "../context";
import type { Problem } from "../problems";
import { Checked, ScopeContext, useCompletion, useProblemsAt, useValue, useWanted } from "./fields";
import { TypedInput } from "./TypedInput";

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
  /** That of the checker's first problem in it. */
  severity?: Problem["severity"];
  onChange: (row: Row | undefined, typing: boolean) => void;
}

function ConditionRow({ row, number, transition, severity, onChange }: RowProps) {
  const { endTyping } = useEditing();
  const scope = useContext(ScopeContext);
  const completeValue = useCompletion("value");
  const variables = visibleFrom(transition.state);
  const calls = [...TESTS, ...(scope ? gameOffers(scope, "function") : [])];
  const [, name = "", inside = ""] = /^([^\s()]+)\s*\(([^]*)\)$/.exec(row.subject) ?? [];
  const call = calls.find(({ text }) => text === `${name}()`);
  // What a row shows is settled when it appears, so that no field goes while it is typed in.
  const [free, setFree] = useState(
    () =>
      row.subject !== "" &&
      !(call && parse(row.subject)?.kind === "leaf") &&
      !variables.some((variable) => variable.name === row.subject),
  );
  const hasArguments = !free && name !== "" && (inside !== "" || !call || call.hint !== "");
  const completeArguments = (before: string) => {
    const found = completeValue?.(`${name}(${before}`) ?? { start: 0, offers: [] };
    return { ...found, start: found.start - name.length - 1 };
  };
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
      <div className={classes("card checked", severity)} role="group" aria-label={`Test ${number}`}>
        <div className="row">
          <Button
            label="not"
            pressed={row.negated}
            repeats
            onClick={() => set({ negated: !row.negated })}
          />
          <Select
            label="Variable or call"
            value={free ? OTHER : name ? `${name}()` : row.subject}
            options={subjects}
            onChange={choose}
          />
          {hasArguments && (
            <TypedInput
              label="Arguments"
              value={inside}
              placeholder={call?.takesArguments ? call.hint : "arguments"}
              complete={completeArguments}
              onChange={(text) => set({ subject: `${name}(${text})` }, true)}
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

/** Which of a condition's rows a problem lies in, going by its column in the file. */
function rowOfProblem({ line, column }: Problem, condition: string, file: string): number {
  const written = file.split("\n")[line - 1] ?? "";
  const at = [...written].slice(0, column - 1).join("").length;
  const start = written.lastIndexOf(condition, at);
  return start < 0 ? -1 : rowAt(condition, at - start);
}

/** The rows are kept here, because an unfinished one has no text in the file. */
function ConditionRows({ transition }: { transition: FileTransition }) {
  const keys = [...transition.keys, "when"];
  const [text, setText] = useValue({ keys });
  const file = useEditing().text;
  const problems = useProblemsAt(keys);
  const numbered = (rows: Row[], from: number) =>
    rows.map((row, index) => ({ ...row, id: from + index }));
  const [kept, keep] = useState(() => ({
    text,
    rows: numbered(text ? rowsOf(text) : [EMPTY_ROW], 0),
  }));
  const { rows } = kept;
  const nextId = Math.max(-1, ...rows.map(({ id }) => id)) + 1;
  if (kept.text !== text) keep({ text, rows: numbered(rowsOf(text), nextId) });

  function update(changed: typeof rows, typing: boolean) {
    keep({ text: conditionOf(changed), rows: changed });
    setText(conditionOf(changed), typing);
  }

  // A row that holds an `and` of its own is several in the text.
  const testsUpTo = (index: number) => rowsOf(conditionOf(rows.slice(0, index))).length;
  const problemIn = (index: number) =>
    problems.find((problem) => {
      const test = rowOfProblem(problem, text, file);
      return test >= testsUpTo(index) && test < testsUpTo(index + 1);
    });

  return (
    <div className="stack condition-rows">
      {rows.map((row, index) => (
        <ConditionRow
          key={row.id}
          {...{ row, transition }}
          number={index + 1}
          severity={problemIn(index)?.severity}
          onChange={(changed, typing) =>
            update(
              changed ? rows.with(index, { ...row, ...changed }) : withoutRow(rows, index),
              typing,
            )
          }
        />
      ))}
      <Button
        label="Add a test"
        icon={Plus}
        quiet
        onClick={() => keep({ text, rows: [...rows, { ...EMPTY_ROW, id: nextId }] })}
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
    <Section title="Condition" actions={choice} wanted={useWanted(keys)}>
      <Checked keys={keys} unmarked={form === "Rows"}>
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
