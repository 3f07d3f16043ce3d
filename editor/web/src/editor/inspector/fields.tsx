import { ArrowDown, ArrowUp, X } from "lucide-react";
import { createContext, type ReactNode, useContext } from "react";
import { complete, type Scope, type Slot } from "../../machine/completion";
import { type FileState, isTrue } from "../../machine/machine";
import { move, removeItem, setOptional } from "../../machine/values";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Section } from "../../ui/Section";
import { Select, type SelectProps } from "../../ui/Select";
import { type Collection, type Keys, nodeAt, startsWith, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { ProblemText } from "../ProblemList";
import { Origin, useInherited } from "./inheritance";
import { TypedInput } from "./TypedInput";

/** The state whose names the fields below can use, and whether they belong to its `any` list. */
export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useCompletion(slot: Slot | undefined) {
  const scope = useContext(ScopeContext);
  return slot && scope && ((before: string) => complete(scope, slot, before));
}

/** The checker's problems at some keys of the open file, and below them. */
export function useProblemsAt(keys: Keys) {
  const { problems, file } = useEditing();
  return problems.filter((problem) => problem.file === file && startsWith(problem.keys, keys));
}

/** The place that was asked for, if it lies at or below any of the keys. */
export function useWanted(...places: Keys[]) {
  const { target } = useEditing().view;
  return places.some((keys) => target?.keys && startsWith(target.keys, keys)) ? target : undefined;
}

interface CheckedProps {
  keys: Keys;
  /** Leaves out the problems further in, which other fields show. */
  exact?: boolean;
  /** Leaves the marking of fields to its children. */
  unmarked?: boolean;
  children?: ReactNode;
}

/** Shows the checker's problems at some keys beneath its children. A click on a problem leads here. */
export function Checked({ keys, exact, unmarked, children }: CheckedProps) {
  const found = useProblemsAt(keys).filter(
    (problem) => !exact || problem.keys.length === keys.length,
  );
  if (!children && found.length === 0) return null;
  return (
    <div
      className={classes("checked", !exact && !unmarked && found[0]?.severity)}
      data-keys={JSON.stringify(keys)}
    >
      {children}
      {found.map((problem, index) => (
        <ProblemText key={index} problem={problem} />
      ))}
    </div>
  );
}

interface KeysSectionProps {
  title: string;
  state: FileState;
  /** The keys of the state that it shows. */
  shows: string[];
  /** By default it starts open if the state has one of them. */
  startOpen?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A section that unfolds when one of its keys is asked for. */
export function KeysSection({
  title,
  state,
  shows,
  startOpen,
  actions,
  children,
}: KeysSectionProps) {
  const wanted = useWanted(...shows.map((key) => [...state.keys, key]));
  const open =
    startOpen ?? state.layers.some(({ entry }) => shows.some((key) => nodeAt(entry.value, [key])));
  return (
    <Section {...{ title, actions, wanted }} startClosed={!open}>
      {children}
    </Section>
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
  const { machine, endTyping } = useEditing();
  const [value, set] = useValue(props);
  const inherited = useInherited(keys);
  const completion = useCompletion(slot);
  return (
    <Checked keys={keys}>
      <Labelled label={label} help={help}>
        <TypedInput
          {...{ label, value, prose }}
          placeholder={(!nodeAt(machine.tree.root, keys) && textAt(inherited?.node)) || placeholder}
          complete={completion}
          onChange={(text) => set(text, true)}
          onLeave={endTyping}
        />
      </Labelled>
      <Origin of={inherited} keys={keys} />
    </Checked>
  );
}

/** A choice whose first option is the default. The key is left out for what would apply without it. */
export function ChoiceField(props: FieldProps & Pick<SelectProps, "options">) {
  const { label, keys, help, options } = props;
  const [value, set] = useValue(props);
  const inherited = useInherited(keys);
  const usual = textAt(inherited?.node) || (typeof options[0] === "string" ? options[0] : "");
  // A variant cannot unsay a key.
  const possible = options.filter((option) => !inherited || option[0] !== "");
  return (
    <Checked keys={keys}>
      <Labelled label={label} help={help}>
        <Select
          label={label}
          value={value || usual}
          options={possible}
          onChange={(chosen) => set(chosen === usual ? "" : chosen)}
        />
      </Labelled>
      <Origin of={inherited} keys={keys} />
    </Checked>
  );
}

export function CheckField(props: FieldProps & { usual?: boolean }) {
  const { label, keys, help } = props;
  const [value, set] = useValue(props);
  const inherited = useInherited(keys);
  const usual = inherited ? isTrue(textAt(inherited.node)) : (props.usual ?? false);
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
      <Origin of={inherited} keys={keys} />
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
  onMove?: (to: number) => void;
}

export function RemoveButton({ name, onClick }: { name: string; onClick: () => void }) {
  return <Button label={`Remove ${name}`} icon={X} compact keepsFocus onClick={onClick} />;
}

/** The buttons that move and remove an item. */
export function ItemButtons({ name, keys, index, count, onRemove, onMove }: ItemProps) {
  const { edit } = useEditing();
  const moveTo = onMove ?? ((to: number) => edit(({ tree }) => move(tree.root, keys, index, to)));
  return (
    <span className="item-buttons">
      {count > 1 && (
        <Button
          label={`Move ${name} up`}
          icon={ArrowUp}
          compact
          keepsFocus
          disabled={index === 0}
          onClick={() => moveTo(index - 1)}
        />
      )}
      {count > 1 && (
        <Button
          label={`Move ${name} down`}
          icon={ArrowDown}
          compact
          keepsFocus
          disabled={index === count - 1}
          onClick={() => moveTo(index + 1)}
        />
      )}
      <RemoveButton
        name={name}
        onClick={onRemove ?? (() => edit(({ tree }) => removeItem(tree.root, keys, index)))}
      />
    </span>
  );
}
