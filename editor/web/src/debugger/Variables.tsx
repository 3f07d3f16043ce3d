import { Zap } from "lucide-react";
import { childPath, lastName } from "../chart/model";
import { Button } from "../ui/Button";
import { CommitInput } from "../ui/CommitInput";
import type { Command, Entity, Variable } from "./protocol";

function Field({ variable, set }: { variable: Variable; set: (value: string) => void }) {
  const { name, type, value } = variable;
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

export function Variables({ entity, command }: { entity: Entity; command: Command }) {
  return (
    <ul className="variables">
      {entity.variables.map((variable) => {
        const reference = childPath(variable.state, variable.name);
        return (
          <li key={reference} data-variable={reference}>
            <span className="clip" title={variable.comment || reference}>
              {variable.state !== "/" && <span className="muted">{lastName(variable.state)}/</span>}
              {variable.name}
            </span>
            <span className="muted type">{variable.type.toLowerCase()}</span>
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
