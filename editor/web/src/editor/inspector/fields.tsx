import { ArrowDown, ArrowUp, X } from "lucide-react";
import { createContext, type ReactNode, useContext } from "react";
import { complete, type Slot } from "../../machine/completion";
import { type FileState, isTrue } from "../../machine/machine";
import { move, removeItem, setOptional } from "../../machine/values";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { type Collection, type Keys, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { ProblemText } from "../ProblemList";
import { isUnder } from "../problems";
import { TypedInput } from "./TypedInput";

/** The state whose names the fields below can use, and whether they belong to its `any` list. */
export const ScopeContext = createContext<{ state: FileState; any: boolean } | undefined>(
  undefined,
);

export function useCompletion(slot: Slot | undefined) {
  const { machine } = useEditing();
  const scope = useContext(ScopeContext);
  return (
    slot && scope && ((before: string) => complete(machine, scope.state, scope.any, slot, before))
  );
}

interface CheckedProps {
  keys: Keys;
  /** Leaves out the problems further in, which other fields show. */
  exact?: boolean;
  children?: ReactNode;
}

/** Shows the checker's problems at some keys beneath its children. */
export function Checked({ keys, exact, children }: CheckedProps) {
  const found = useEditing().problems.filter(
    (problem) => isUnder(problem, keys) && (!exact || problem.keys.length === keys.length),
  );
  if (!children && found.length === 0) return null;
  return (
    <div className={classes("checked", !exact && found[0]?.severity)}>
      {children}
      {found.map((problem, index) => (
        <ProblemText key={index} problem={problem} />
      ))}
    </div>
  );
}

export function Labelled({
  label,
  help,
  children,
}: {
  label: string;
  help?: string;
  children: ReactNode;
}) {
  return (
    <div className="field">
      <span title={help}>{label}</span>
      {children}
    </div>
  );
}

export interface FieldProps {
  label: string;
  keys: Keys;
  help?: string;
  /** For a value that is not simply the text at its keys. */
  value?: string;
  write?: (root: Collection, text: string) => void;
}

/** The text of a field, and a setter that removes its key for an empty text. */
export function useValue({ keys, value, write }: Omit<FieldProps, "label">) {
  const { machine, edit } = useEditing();
  const set = (text: string, typing = false) =>
    edit(
      ({ tree }) => (write ? write(tree.root, text) : setOptional(tree.root, keys, text)),
      typing ? JSON.stringify(keys) : undefined,
    );
  return [value ?? textAt(machine.tree.root, ...keys), set] as const;
}

export function TextField(
  props: FieldProps & { placeholder?: string; slot?: Slot; prose?: boolean },
) {
  const { label, keys, help, placeholder, slot, prose } = props;
  const { endTyping } = useEditing();
  const [value, set] = useValue(props);
  const completion = useCompletion(slot);
  return (
    <Checked keys={keys}>
      <Labelled label={label} help={help}>
        <TypedInput
          {...{ label, value, placeholder, prose }}
          complete={completion}
          onChange={(text) => set(text, true)}
          onLeave={endTyping}
        />
      </Labelled>
    </Checked>
  );
}

interface SelectProps {
  label: string;
  value: string;
  /** Each a value, or a value and its caption. */
  options: readonly (string | readonly [string, string])[];
  onChange: (value: string) => void;
}

/** A drop-down that also shows a value that is none of its options. */
export function Select({ label, value, options, onChange }: SelectProps) {
  const pairs = options.map((option) =>
    typeof option === "string" ? ([option, option] as const) : option,
  );
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.target.value)}>
      {!pairs.some(([each]) => each === value) && <option value={value}>{value}</option>}
      {pairs.map(([each, caption]) => (
        <option key={each} value={each}>
          {caption}
        </option>
      ))}
    </select>
  );
}

/** A choice whose first option is the default, for which the key is left out. */
export function ChoiceField(props: FieldProps & Pick<SelectProps, "options">) {
  const { label, keys, help, options } = props;
  const [value, set] = useValue(props);
  const usual = typeof options[0] === "string" ? options[0] : "";
  return (
    <Checked keys={keys}>
      <Labelled label={label} help={help}>
        <Select
          label={label}
          value={value || usual}
          options={options}
          onChange={(chosen) => set(chosen === usual ? "" : chosen)}
        />
      </Labelled>
    </Checked>
  );
}

export function CheckField(props: FieldProps & { usual?: boolean }) {
  const { label, keys, help, usual = false } = props;
  const [value, set] = useValue(props);
  return (
    <Checked keys={keys}>
      <label className="row check" title={help}>
        <input
          type="checkbox"
          checked={value ? isTrue(value) : usual}
          onChange={({ target }) => set(target.checked === usual ? "" : String(target.checked))}
        />
        {label}
      </label>
    </Checked>
  );
}

interface ItemProps {
  /** What the buttons call the item. */
  name: string;
  /** Of the list or the map. */
  keys: Keys;
  index: number;
  count: number;
  onRemove?: () => void;
  onMoved?: (index: number) => void;
}

/** The buttons that move and remove an item. */
export function ItemButtons({ name, keys, index, count, onRemove, onMoved }: ItemProps) {
  const { edit } = useEditing();
  const moveTo = (to: number) =>
    edit(({ tree }) => move(tree.root, keys, index, to)) && onMoved?.(to);
  return (
    <span className="item-buttons">
      {count > 1 && (
        <Button
          label={`Move ${name} up`}
          icon={ArrowUp}
          compact
          disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        />
      )}
      {count > 1 && (
        <Button
          label={`Move ${name} down`}
          icon={ArrowDown}
          compact
          disabled={index === count - 1}
          onClick={() => moveTo(index + 1)}
        />
      )}
      <Button
        label={`Remove ${name}`}
        icon={X}
        compact
        onClick={onRemove ?? (() => edit(({ tree }) => removeItem(tree.root, keys, index)))}
      />
    </span>
  );
}
