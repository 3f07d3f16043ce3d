import { Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { itemsOf, lastOf, type Placed } from "../../machine/layers";
import { inheritedLayers, stateHolding } from "../../machine/machine";
import { remove, setNode } from "../../machine/values";
import { Button } from "../../ui/Button";
import { entriesOf, isNothing, type Keys, nodeAt, textAt, type YamlNode } from "../../yaml/tree";
import { useEditing } from "../context";
import { FileLink } from "../FileLink";

/** Keys of the machine that say something of its file alone. */
const NEVER_INHERITED = ["name", "extends", "format"];
const CAN_BE_TAKEN_AWAY = ["task", "succeedWhen", "failWhen", "leaveWhen", "weight", "animation"];

/** The value that other files give at some keys of the open one, which its own would replace. */
export function useInherited(keys: Keys): Placed | undefined {
  const { state, below } = stateHolding(useEditing().machine, keys);
  const isReplaced =
    below.length === 1 ? !NEVER_INHERITED.includes(String(below[0])) : below[0] === "variables";
  return isReplaced ? lastOf(inheritedLayers(state), ...below) : undefined;
}

/** The items that other files put before those of a list of the open one. */
export function useInheritedItems(keys: Keys): Placed[] {
  const { state, below } = stateHolding(useEditing().machine, keys);
  const isAddedTo = below.length === 1 || (below.length === 2 && below[0] === "handle");
  return isAddedTo ? itemsOf(inheritedLayers(state), ...below) : [];
}

/** A value on one line. */
export function summary(node: YamlNode): string {
  if (node.kind === "scalar") return textAt(node);
  if (node.kind === "list") return node.entries.map(({ value }) => summary(value)).join(", ");
  return entriesOf(node)
    .map(({ key, value }) => `${key} ${summary(value)}`)
    .join(" ");
}

const Link = ({ to: { layer, keys } }: { to: Placed }) => (
  <FileLink file={layer.file} keys={[...layer.keys, ...keys]} />
);

/** Says under a field where its value comes from, or what it replaces. */
export function Origin({ of, keys }: { of: Placed | undefined; keys: Keys }) {
  const { machine, edit } = useEditing();
  if (!of || isNothing(of.node)) return null;
  const own = nodeAt(machine.tree.root, keys);
  const was = summary(of.node);
  const canGo = !own && CAN_BE_TAKEN_AWAY.includes(of.keys.join("/"));
  return (
    <p className="origin row muted">
      <span className="clip">
        {own ? `${isNothing(own) ? "takes away" : "replaces"} ${was} of` : "from"}
      </span>
      <Link to={of} />
      {own && (
        <Button
          label={`Inherit ${keys.at(-1)} again`}
          icon={Undo2}
          compact
          onClick={() => edit(({ tree }) => remove(tree.root, keys))}
        />
      )}
      {canGo && (
        <Button
          label={`Do without ${keys.at(-1)}`}
          icon={X}
          compact
          onClick={() =>
            edit(({ tree }) => setNode(tree.root, keys, { kind: "scalar", text: null }))
          }
        />
      )}
    </p>
  );
}

/** Something that another file has, and that is edited there. */
export function Inherited({
  item,
  text,
  children,
}: {
  item: Placed;
  text?: string;
  children?: ReactNode;
}) {
  const shown = text ?? summary(item.node);
  return (
    <div className="row inherited-item">
      <code className="clip grow" title={shown}>
        {shown}
      </code>
      <Link to={item} />
      {children}
    </div>
  );
}
