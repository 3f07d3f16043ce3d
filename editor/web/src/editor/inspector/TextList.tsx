import { type ReactNode, useState } from "react";
import type { Slot } from "../../machine/completion";
import { append, removeItem, setText } from "../../machine/values";
import { type Collection, itemsAt, type Keys, scalar, textAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, ItemButtons, useCompletion } from "./fields";
import { TypedInput } from "./TypedInput";

interface Props {
  label: string;
  keys: Keys;
  slot?: Slot;
  /** Shown in the empty last row, in which a new item is typed. */
  placeholder: string;
  extra?: (text: string) => ReactNode;
}

/** A list of actions, steps or names. */
export function TextList({ label, keys, slot, placeholder, extra }: Props) {
  const { machine, edit, endTyping } = useEditing();
  const completion = useCompletion(slot);
  const [typingAt, setTypingAt] = useState(-1);
  const items = itemsAt(machine.tree.root, keys);

  function write(root: Collection, index: number, text: string, done: boolean) {
    const item = itemsAt(root, keys)[index];
    if (!item && text) append(root, keys, scalar(text));
    else if (item && !text && done) removeItem(root, keys, index);
    else if (item) setText(root, item.keys, text);
  }

  function type(index: number, text: string, done: boolean) {
    edit(({ tree }) => write(tree.root, index, text, done), JSON.stringify([keys, index]));
    setTypingAt(done ? -1 : index);
    if (done) endTyping();
  }

  return (
    <div className="stack">
      {[...items, undefined].map((item, index) => (
        <Checked key={index} keys={item?.keys ?? [...keys, index]}>
          <div className={item ? "row item" : "row item fresh"}>
            <TypedInput
              label={`${label} ${index + 1}`}
              value={textAt(item?.node)}
              placeholder={item ? undefined : placeholder}
              complete={completion}
              onChange={(text) => type(index, text, false)}
              onLeave={(text) => typingAt === index && type(index, text, true)}
            />
            {item && extra?.(textAt(item.node))}
            {item && (
              <ItemButtons
                name={`${label} ${index + 1}`}
                keys={keys}
                index={index}
                count={items.length}
              />
            )}
          </div>
        </Checked>
      ))}
      {items[0]?.keys !== keys && <Checked keys={keys} exact />}
    </div>
  );
}
