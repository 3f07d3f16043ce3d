import { remove } from "../../machine/values";
import { entriesOf, type Keys, nodeAt } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, RemoveButton } from "./fields";
import { summary } from "./inheritance";

/** The keys of a map for which there is no field, with what the checker says of them. */
export function UnknownKeys({ keys, known }: { keys: Keys; known: readonly string[] }) {
  const { machine, edit } = useEditing();
  return entriesOf(nodeAt(machine.tree.root, keys))
    .filter(({ key }) => !known.includes(key))
    .map(({ key, value }) => (
      <Checked key={key} keys={[...keys, key]}>
        <div className="row item">
          <code className="clip grow">{`${key}: ${summary(value)}`}</code>
          <RemoveButton
            name={key}
            onClick={() => edit(({ tree }) => remove(tree.root, [...keys, key]))}
          />
        </div>
      </Checked>
    ));
}
