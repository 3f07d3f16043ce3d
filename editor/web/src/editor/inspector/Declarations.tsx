import { ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { stateAt } from "../../machine/edits";
import { eventsOf, type FileState } from "../../machine/machine";
import { renameEvent, renameVariable, takenVariableNames } from "../../machine/renaming";
import { append, freeName, keysOf, remove, setDetail, setText } from "../../machine/values";
import { Button } from "../../ui/Button";
import { CommitInput } from "../../ui/CommitInput";
import { Section } from "../../ui/Section";
import { type Collection, itemsAt, nodeAt, scalar, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, CheckField, ChoiceField, ItemButtons, Select, TextField } from "./fields";

const TYPES = ["float", "int", "bool", "trigger", "string", "entity", "object"];
const EMPTY_VALUES: Record<string, string> = { float: "0", int: "0", string: "empty" };

function VariableRow({
  state,
  name,
  index,
  count,
  fresh,
}: {
  state: FileState;
  name: string;
  index: number;
  count: number;
  fresh: boolean;
}) {
  const { machine, edit } = useEditing();
  const [open, setOpen] = useState(fresh);
  const all = [...state.keys, "variables"];
  const keys = [...all, name];
  const node = nodeAt(machine.tree.root, keys);
  const type = textAt(node) || textAt(node, "type");
  const detail = (key: string) => ({
    keys: [...keys, key],
    write: (root: Collection, text: string) => setDetail(root, keys, "type", key, text),
  });

  function setType(chosen: string) {
    edit(({ tree }) => {
      setDetail(tree.root, keys, "type", "type", chosen);
      if (![type, chosen].every((each) => each === "int" || each === "float"))
        remove(tree.root, [...keys, "default"]);
      remove(tree.root, [...keys, "hold"]);
      remove(tree.root, [...keys, "transient"]);
    });
  }

  return (
    <div className={open ? "variable card" : "variable"}>
      <Checked keys={keys} exact={open}>
        <div className="row" title={textAt(node, "comment")}>
          <button
            type="button"
            className="outline-fold"
            aria-label={`Details of ${name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <ChevronRight size={13} />
          </button>
          <CommitInput
            label="Variable name"
            className="mono"
            autoFocus={fresh}
            value={name}
            onCommit={(to) =>
              edit((now) => renameVariable(now, stateAt(now, state.path), name, to))
            }
          />
          <Select label={`Type of ${name}`} value={type} options={TYPES} onChange={setType} />
          {!open && (
            <button
              type="button"
              className="variable-default mono muted clip"
              title="Default"
              onClick={() => setOpen(true)}
            >
              {textAt(node, "default") || EMPTY_VALUES[type]}
            </button>
          )}
          <ItemButtons
            name={name}
            keys={all}
            index={index}
            count={count}
            onRemove={() => edit(({ tree }) => remove(tree.root, keys))}
          />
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
          <TextField label="Comment" prose {...detail("comment")} />
          <CheckField label="Transient: left out of saves" {...detail("transient")} />
        </>
      )}
    </div>
  );
}

export function VariablesSection({ state }: { state: FileState }) {
  const { edit } = useEditing();
  const [fresh, setFresh] = useState(-1);
  const names = keysOf(nodeAt(state.source.value, ["variables"]));

  function add() {
    edit(({ tree }) =>
      setText(
        tree.root,
        [...state.keys, "variables", freeName("variable", takenVariableNames(state))],
        "float",
      ),
    );
    setFresh(names.length);
  }

  return (
    <Section
      title="Variables"
      startClosed={names.length === 0 && state.parent !== undefined}
      actions={<Button label="Add variable" icon={Plus} compact onClick={add} />}
    >
      {names.length === 0 && (
        <p className="muted">Each entity has its own values. Conditions read them.</p>
      )}
      {names.map((name, index) => (
        <VariableRow
          key={index}
          {...{ state, name, index }}
          count={names.length}
          fresh={index === fresh}
        />
      ))}
    </Section>
  );
}

export function EventsSection() {
  const { machine, edit } = useEditing();
  const [fresh, setFresh] = useState(-1);
  const events = itemsAt(machine.tree.root, ["events"]);

  function add() {
    edit(({ tree }) =>
      append(tree.root, ["events"], scalar(freeName("event", eventsOf(machine))), true),
    );
    setFresh(events.length);
  }

  return (
    <Section
      title="Events"
      actions={<Button label="Add event" icon={Plus} compact onClick={add} />}
    >
      {events.length === 0 && (
        <p className="muted">The game sends events. Transitions and handlers answer them.</p>
      )}
      {events.map(({ node, keys }, index) => (
        <Checked key={index} keys={keys}>
          <div className="row item">
            <CommitInput
              label="Event name"
              className="mono"
              autoFocus={index === fresh}
              value={textAt(node)}
              onCommit={(to) => edit((now) => renameEvent(now, textAt(node), to))}
            />
            <ItemButtons
              name={textAt(node)}
              keys={["events"]}
              index={index}
              count={events.length}
            />
          </div>
        </Checked>
      ))}
    </Section>
  );
}
