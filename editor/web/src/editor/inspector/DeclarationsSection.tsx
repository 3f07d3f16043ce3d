import { ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { stateAt } from "../../machine/edits";
import { VARIABLE } from "../../machine/keys";
import type { FileState } from "../../machine/machine";
import { type Declaration, declarationsOf } from "../../machine/names";
import { removeDeclaration, renameDeclaration, takenNames } from "../../machine/renaming";
import {
  freeName,
  keysOf,
  remove,
  setDetail,
  setOptional,
  setText,
  setType,
} from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { Select } from "../../ui/Select";
import { useStableKeys } from "../../ui/useStableKeys";
import { type Collection, nodeAt, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { FileLink } from "../FileLink";
import {
  Checked,
  CheckField,
  ChoiceField,
  ItemButtons,
  KeysSection,
  TextField,
  useCompletion,
  useWanted,
} from "./fields";
import { Origin } from "./inheritance";
import { TypedInput } from "./TypedInput";
import { UnknownKeys } from "./UnknownKeys";

const TYPES = ["float", "int", "bool", "trigger", "string", "entity", "object"];
const EMPTY_VALUES: Record<string, string> = { float: "0", int: "0", string: "empty" };

interface RowProps {
  declaration: Declaration;
  /** Whether it has just been added, and is to be named. */
  fresh: boolean;
}

const isInherited = ({ said, owner }: Declaration) => said[0]?.layer !== owner.own;

function Name({ declaration, fresh, label }: RowProps & { label: string }) {
  const { edit } = useEditing();
  const { name, owner } = declaration;
  if (isInherited(declaration)) return <code className="clip grow muted plain-value">{name}</code>;
  return (
    <CommitInput
      label={label}
      className="mono"
      autoFocus={fresh}
      value={name}
      onCommit={(to) => edit((now) => renameDeclaration(now, stateAt(now, owner.path), name, to))}
    />
  );
}

function Buttons({ declaration: { name, key, owner } }: Pick<RowProps, "declaration">) {
  const { edit } = useEditing();
  const names = keysOf(nodeAt(owner.own?.entry.value, [key]));
  return (
    <ItemButtons
      name={name}
      keys={[...owner.keys, key]}
      index={names.indexOf(name)}
      count={names.length}
      onRemove={() => edit((now) => removeDeclaration(now, stateAt(now, owner.path), key, name))}
    />
  );
}

function VariableRow({ declaration, fresh }: RowProps) {
  const { edit } = useEditing();
  const { name, type, owner, said } = declaration;
  const keys = [...owner.keys, "variables", name];
  const wanted = useWanted(keys);
  const [unfolded, setUnfolded] = useState<{ open: boolean; at?: object }>({ open: fresh });
  if (wanted && wanted !== unfolded.at) setUnfolded({ open: true, at: wanted });
  const { open } = unfolded;
  const setOpen = (now: boolean) => setUnfolded({ open: now, at: wanted });
  const inherited = isInherited(declaration);
  const merged = (key: string) => said.map(({ node }) => textAt(node, key)).findLast(Boolean) ?? "";
  const detail = (key: string) => ({
    keys: [...keys, key],
    write(root: Collection, text: string) {
      setDetail(root, keys, "type", key, text);
      if (inherited && !text && keysOf(nodeAt(root, keys)).length === 0) remove(root, keys);
    },
  });

  return (
    <div className={open ? "variable card" : "variable"}>
      <Checked keys={keys} exact={open}>
        <div className="row" title={merged("comment")}>
          <button
            type="button"
            className="outline-fold"
            aria-label={`Details of ${name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <ChevronRight size={13} />
          </button>
          <Name label="Variable name" {...{ declaration, fresh }} />
          {inherited ? (
            <span className="muted">{type}</span>
          ) : (
            <Select
              label={`Type of ${name}`}
              value={type}
              options={TYPES}
              onChange={(chosen) => edit(({ tree }) => setType(tree.root, keys, chosen))}
            />
          )}
          {!open && (
            <button
              type="button"
              className="variable-default mono muted clip"
              title={merged("from") || "Default"}
              onClick={() => setOpen(true)}
            >
              {merged("from") ? "field" : merged("default") || EMPTY_VALUES[type]}
            </button>
          )}
          {inherited && said[0] ? (
            <FileLink file={said[0].layer.file} keys={[...said[0].layer.keys, ...said[0].keys]} />
          ) : (
            <Buttons declaration={declaration} />
          )}
        </div>
      </Checked>
      {open && (
        <>
          <Checked keys={[...keys, "type"]} />
          {type in EMPTY_VALUES && (
            <TextField label="Default" placeholder={EMPTY_VALUES[type]} {...detail("default")} />
          )}
          {type === "bool" && (
            <ChoiceField label="Default" options={["false", "true"]} {...detail("default")} />
          )}
          {type === "trigger" && (
            <TextField
              label="Hold"
              help="Stays set this long, until a transition takes it"
              placeholder="seconds"
              {...detail("hold")}
            />
          )}
          {(["float", "int", "bool"].includes(type) || merged("from")) && (
            <TextField
              label="Field"
              help="The game's component holds the value"
              slot="field"
              placeholder="none, or Health.hp"
              {...detail("from")}
            />
          )}
          <TextField label="Comment" prose {...detail("comment")} />
          <CheckField label="Transient: left out of saves" {...detail("transient")} />
          <UnknownKeys keys={keys} known={VARIABLE} />
        </>
      )}
    </div>
  );
}

function ConstantRow({ declaration, fresh }: RowProps) {
  const { machine, edit, endTyping } = useEditing();
  const { name, owner, said } = declaration;
  const keys = [...owner.keys, "constants", name];
  const inherited = said.findLast(({ layer }) => layer !== owner.own);
  const value = textAt(machine.tree.root, ...keys);
  const write = inherited ? setOptional : setText;
  return (
    <Checked keys={keys}>
      <div className="row item constant">
        <Name label="Constant name" {...{ declaration, fresh }} />
        <TypedInput
          label={`Value of ${name}`}
          value={value}
          placeholder={textAt(inherited?.node)}
          complete={useCompletion("value")}
          onChange={(text) =>
            edit(({ tree }) => write(tree.root, keys, text), JSON.stringify(keys))
          }
          onLeave={endTyping}
        />
        {!inherited && <Buttons declaration={declaration} />}
      </div>
      <Origin of={inherited} keys={keys} />
    </Checked>
  );
}

const KINDS = {
  variables: {
    title: "Variables",
    one: "variable",
    first: "float",
    Row: VariableRow,
    hint: "Each entity has its own values. Conditions read them.",
  },
  constants: {
    title: "Constants",
    one: "constant",
    first: "1",
    Row: ConstantRow,
    hint: "Values that all entities share, and that a variant can change.",
  },
};

/** The variables or the constants of a state. */
export function DeclarationsSection({ state, of }: { state: FileState; of: Declaration["key"] }) {
  const { edit } = useEditing();
  const { title, one, first, Row, hint } = KINDS[of];
  const declarations = declarationsOf(state).filter(({ key }) => key === of);
  const identity = useStableKeys(declarations.map(({ name }) => name));
  const [fresh, setFresh] = useState(-1);

  function add() {
    setFresh(identity.next);
    edit(({ tree }) =>
      setText(tree.root, [...state.keys, of, freeName(one, takenNames(state))], first),
    );
  }

  return (
    <KeysSection
      {...{ title, state }}
      shows={[of]}
      startOpen={(!state.parent && of === "variables") || undefined}
      actions={<Button label={`Add ${one}`} icon={Plus} compact onClick={add} />}
    >
      {declarations.length === 0 && <p className="muted">{hint}</p>}
      {declarations.map((declaration, index) => (
        <Row
          key={identity.keys[index]}
          declaration={declaration}
          fresh={identity.keys[index] === fresh}
        />
      ))}
      <Checked keys={[...state.keys, of]} exact />
    </KeysSection>
  );
}
