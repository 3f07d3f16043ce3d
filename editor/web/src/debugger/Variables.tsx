import { Zap } from "lucide-react";
import { childPath, lastName } from "../chart/model";
import { Button } from "../ui/Button";
import { CommitInput } from "../ui/CommitInput";
import type { Command, Entity, Variable } from "./protocol";

function Field({ variable, set }: { variable: Variable; set: (value: string) => void }) {
  const { name, type, value, from } = variable;
  if (from !== undefined)
    return (
      <code className="clip" title={`The game holds it, as ${from}`}>
        {value}
      </code>
    );
  switch (type) {
    case "TRIGGER":
      return (
        <Button
          label={value === "true" ? "Set" : "Fire"}
          icon={Zap}
          pressed={value === "true"}
          onClick={() => set(String(value !== "true"))}
        />
      );
    case "BOOL":
      return (
        <input
          type="checkbox"
          aria-label={name}
          checked={value === "true"}
          onChange={({ target }) => set(String(target.checked))}
        />
      );
    case "OBJECT":
      return (
        <code className="clip muted" title={value}>
          {value}
        </code>
      );
    default:
      return <CommitInput label={name} className="mono" live value={value} onCommit={set} />;
  }
}

/** The name of a variable or a constant, after that of its state. */
export function Owned({ state, name, comment }: { state: string; name: string; comment?: string }) {
  return (
    <span className="clip" title={comment || childPath(state, name)}>
      {state !== "/" && <span className="muted">{lastName(state)}/</span>}
      {name}
    </span>
  );
}

export function Variables({ entity, command }: { entity: Entity; command: Command }) {
  return (
    <ul className="variables">
      {entity.variables.map((variable) => {
        const reference = childPath(variable.state, variable.name);
        return (
          <li key={reference} data-variable={reference}>
            <Owned {...variable} />
            <span className="muted type">
              {variable.from === undefined ? variable.type.toLowerCase() : "field"}
            </span>
            <Field
              variable={variable}
              set={(value) => command("set", { entity: entity.id, variable: reference, value })}
            />
          </li>
        );
      })}
    </ul>
  );
}
