import { Split } from "lucide-react";
import type { ReactNode } from "react";
import type { Slot } from "../../machine/completion";
import { append, removeItem, setText } from "../../machine/values";
import { Button } from "../../ui/Button";
import { useStableKeys } from "../../ui/useStableKeys";
import { type Collection, itemsAt, type Keys, map, scalar, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, ItemButtons, useCompletion } from "./fields";
import { Inherited, summary, useInheritedItems } from "./inheritance";
import { TypedInput } from "./TypedInput";

interface Props {
  label: string;
  keys: Keys;
  slot: Slot;
  /** Shown in the empty last row, in which a new item is typed. */
  placeholder: string;
  extra?: (text: string) => ReactNode;
}

/** An `if` among actions. */
function Conditional({ label, keys, buttons }: { label: string; keys: Keys; buttons: ReactNode }) {
  const { machine, edit, endTyping } = useEditing();
  const condition = [...keys, "if"];
  return (
    <div className="card conditional">
      <Checked keys={condition}>
        <div className="row item">
          <b>if</b>
          <TypedInput
            label={`${label} if`}
            value={textAt(machine.tree.root, ...condition)}
            placeholder="ammo > 0"
            complete={useCompletion("condition")}
            onChange={(text) =>
              edit(({ tree }) => setText(tree.root, condition, text), JSON.stringify(condition))
            }
            onLeave={endTyping}
          />
          {buttons}
        </div>
      </Checked>
      {["then", "else"].map((branch) => (
        <div key={branch} className="branch">
          <b>{branch}</b>
          <TextList
            label={`${label} ${branch}`}
            keys={[...keys, branch]}
            slot="action"
            placeholder="Add an action"
          />
        </div>
      ))}
      <Checked keys={keys} exact />
    </div>
  );
}

/** A list of actions, steps or names, after the items that other files give it. */
export function TextList({ label, keys, slot, placeholder, extra }: Props) {
  const { machine, edit, endTyping } = useEditing();
  const completion = useCompletion(slot);
  const inherited = useInheritedItems(keys);
  const items = itemsAt(machine.tree.root, keys);
  const identity = useStableKeys(items.map(({ node }) => summary(node)));
  const acts = slot === "action" || slot === "step";

  /** An item that is emptied stays until it is left. */
  function write(root: Collection, index: number, text: string | undefined) {
    const item = itemsAt(root, keys)[index];
    if (text === undefined) removeItem(root, keys, index);
    else if (item) setText(root, item.keys, text);
    else append(root, keys, scalar(text), !acts && items.length > 1);
  }

  const rows = [...items, undefined].map((item, index) => {
    const id = identity.keys[index] ?? identity.next;
    const name = `${label} ${index + 1}`;
    const value = textAt(item?.node);
    const buttons = <ItemButtons name={name} keys={keys} index={index} count={items.length} />;
    const type = (text?: string) =>
      edit(({ tree }) => write(tree.root, index, text), JSON.stringify([keys, id]));
    if (item?.node.kind === "map" && acts)
      return <Conditional key={id} label={name} keys={item.keys} buttons={buttons} />;
    return (
      <Checked key={id} keys={item?.keys ?? [...keys, index]}>
        <div className={item ? "row item" : "row item fresh"}>
          <TypedInput
            label={name}
            value={value}
            placeholder={item ? undefined : placeholder}
            complete={completion}
            onChange={type}
            onLeave={() => {
              if (item && !value) type(undefined);
              endTyping();
            }}
          />
          {item && extra?.(value)}
          {item && buttons}
          {!item && acts && (
            <Button
              label={`Add an if to ${label}`}
              icon={Split}
              compact
              keepsFocus
              onClick={() => edit(({ tree }) => append(tree.root, keys, map({ if: "" })))}
            />
          )}
        </div>
      </Checked>
    );
  });
  return (
    <div className="stack">
      {inherited.map((item, index) => (
        <Inherited key={index} item={item} />
      ))}
      {rows}
      {items[0]?.keys !== keys && <Checked keys={keys} exact />}
    </div>
  );
}
