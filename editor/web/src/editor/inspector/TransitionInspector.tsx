import { useState } from "react";
import { aim, idOf, stateAt } from "../../machine/edits";
import { namesOf } from "../../machine/layers";
import {
  eventsOf,
  type FileTransition,
  isTrue,
  listKey,
  type Machine,
  textsAt,
} from "../../machine/machine";
import { append, move, removeItem, setOptional } from "../../machine/values";
import { Section } from "../../ui/Section";
import { Segments } from "../../ui/Segments";
import { Select } from "../../ui/Select";
import { entriesOf, itemsAt, nodeAt, scalar, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { FileLink } from "../FileLink";
import { ConditionSection } from "./ConditionSection";
import {
  Checked,
  CheckField,
  ChoiceField,
  ItemButtons,
  Labelled,
  TextField,
  useWanted,
} from "./fields";
import { summary } from "./inheritance";
import { TextList } from "./TextList";

/** Where a transition stands in the list of its own file. */
export function ownPlace({ state, any, node, layer }: FileTransition) {
  const items = itemsAt(layer.entry.value, [listKey(any)]);
  return {
    keys: [...state.keys, listKey(any)],
    index: items.findIndex((item) => item.node === node),
    count: items.length,
  };
}

/** The events that a transition waits for: none, one, or any of several. */
function EventsField({ transition: { keys: own, node } }: { transition: FileTransition }) {
  const { machine, edit } = useEditing();
  const keys = [...own, "event"];
  const chosen = textsAt(node, "event");
  const others = eventsOf(machine).filter((event) => !chosen.includes(event));
  const choose = (index: number, event: string) =>
    edit(({ tree: { root } }) => {
      const item = itemsAt(root, keys)[index];
      if (!item) append(root, keys, scalar(event), index > 0);
      else if (event) setOptional(root, item.keys, event);
      else removeItem(root, keys, index);
    });
  const blank = (index: number) =>
    index > 0 || chosen.length > 1
      ? chosen[index]
        ? "take this one out"
        : "or…"
      : "none: tested every frame";
  return (
    <Checked keys={keys}>
      <Labelled label="Event">
        <div className="stack">
          {[...chosen, ...(others.length > 0 || chosen.length === 0 ? [""] : [])].map(
            (event, index) => (
              <Select
                key={index}
                label={index > 0 ? `Event ${index + 1}` : "Event"}
                value={event}
                options={[["", blank(index)], ...others]}
                onChange={(picked) => choose(index, picked)}
              />
            ),
          )}
        </div>
      </Labelled>
    </Checked>
  );
}

/** A transition of another file, which can only be read here. */
export function InheritedTransition({
  transition: { layer, keys, node },
}: {
  transition: FileTransition;
}) {
  return (
    <div className="section section-body top">
      <p className="shared">
        From <FileLink file={layer.file} keys={keys} />. Edit it there, or add one here that comes
        first.
      </p>
      {entriesOf(node).map(({ key, value }) => (
        <div key={key} className="field read-only">
          <span>{key}</span>
          <code>{summary(value)}</code>
        </div>
      ))}
    </div>
  );
}

export function TransitionInspector({ transition }: { transition: FileTransition }) {
  const { machine, edit, view, commands } = useEditing();
  const { id, state, any, index, kind, target, reference, keys } = transition;
  const at = (key: string) => [...keys, key];
  const list = state.transitions.filter((other) => other.any === any);
  const place = ownPlace(transition);
  const labels = [...namesOf(machine.states.get(target ?? "")?.layers ?? [], "labels").keys()];
  const wanted = useWanted(keys);
  // A pop has no target in the file, so the way back is remembered here.
  const [lastTarget, setLastTarget] = useState(target);
  if (target && target !== lastTarget) setLastTarget(target);

  const change = (make: (now: Machine, same: FileTransition) => void) =>
    edit((now) => {
      const same = now.transitions.get(id);
      if (!same) return;
      make(now, same);
      view.select([idOf(now, same.state, same.node)]);
    });
  const redirect = (newKind: FileTransition["kind"], path = lastTarget) =>
    change((now, same) => aim(now, same, newKind, path ? stateAt(now, path) : undefined));

  return (
    <>
      <div className="section section-body top">
        <Labelled label="From">
          <button type="button" className="link-row clip" onClick={() => view.reveal(state.path)}>
            {any ? `any child of ${state.path}` : state.path}
          </button>
        </Labelled>
        <Labelled
          label="Kind"
          help="To leaves the current state, push pauses it, pop resumes the paused one"
        >
          <Segments
            label="Kind"
            options={["to", "push", "pop"] as const}
            value={kind}
            onChange={(chosen) => redirect(chosen)}
          />
        </Labelled>
        <Checked keys={at(kind)}>
          {kind !== "pop" && (
            <Labelled label="Target">
              <Select
                label="Target"
                value={target ?? reference}
                options={[...machine.states.keys()].slice(1)}
                onChange={(path) => redirect(kind, path)}
              />
            </Labelled>
          )}
        </Checked>
        <EventsField transition={transition} />
        <Labelled label="Priority" help="The first of a state's transitions that can be taken wins">
          <div className="row">
            <span className="grow plain-value">{`${index + 1} of ${list.length}`}</span>
            <ItemButtons
              name="transition"
              {...place}
              onRemove={() => commands.remove()}
              onMove={(to) => change(({ tree }) => move(tree.root, place.keys, place.index, to))}
            />
          </div>
        </Labelled>
        {(list.some((other) => other.inherited) || nodeAt(transition.node, ["first"])) && (
          <Checked keys={at("first")}>
            <label className="row check">
              <input
                type="checkbox"
                checked={isTrue(textAt(transition.node, "first"))}
                onChange={({ target: { checked } }) =>
                  change(({ tree }) => setOptional(tree.root, at("first"), checked ? "true" : ""))
                }
              />
              Before the inherited transitions
            </label>
          </Checked>
        )}
        <TextField
          label="Comment"
          keys={at("comment")}
          placeholder="shown in place of the condition"
          prose
        />
      </div>
      <ConditionSection transition={transition} />
      <Section title="Actions" wanted={wanted}>
        <TextList label="Do" keys={at("do")} slot="action" placeholder="Add an action" />
      </Section>
      <Section title="Options" wanted={wanted}>
        <ChoiceField
          label="History"
          keys={at("history")}
          options={[["", "as the target says"], "none", "shallow", "deep"]}
        />
        <ChoiceField
          label="Label"
          help="The label that the target starts with"
          keys={at("label")}
          options={[["", "the target's default"], ...labels]}
        />
        <TextField
          label="Every"
          help="Tests a costly condition only this often"
          keys={at("every")}
          placeholder="seconds between tests"
        />
        <CheckField
          label="Re-enter an active target"
          help="For transitions from any child"
          keys={at("reenter")}
        />
        <CheckField label="Clear the paused states" keys={at("clear")} />
        <CheckField label="Force: do not wait for 'leave when'" keys={at("force")} />
        <CheckField label="Carry the timer's overshoot over" keys={at("carry")} />
      </Section>
    </>
  );
}
