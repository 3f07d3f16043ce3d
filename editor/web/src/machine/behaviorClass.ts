/** Java to start from, for a `behavior` as a file calls it: `gravity(9.8)` or `footsteps`. */
export function behaviorClass(call: string): { className: string; source: string } {
  const name = /[\p{L}\p{N}_]+/u.exec(call)?.[0] ?? "behavior";
  const className = (name.charAt(0).toUpperCase() + name.slice(1)).replace(
    /^(?=\d|(?:Agent|Behavior)$)/,
    "My",
  );
  const hooks = ["enter", "update", "exit"].map(
    (hook) => `  @Override\n  public void ${hook}(Agent agent) {}\n`,
  );
  const takesArguments = /\(\s*[^\s)]/.test(call);
  const advice = takesArguments
    ? "\n *\n * <p>Add a Parameter there for each argument. Hooks read them as agent.floatArgument(0) and so on."
    : "";
  const source = `import dev.hfsm.runtime.Agent;
import dev.hfsm.runtime.Behavior;

/**
 * One object serves all entities: keep their data in components or variables. Artemis injects
 * fields such as mappers. Bind it when you load the machine:
 *
 * <pre>MachineFile.load(path).behavior("${name}", ${className}.class).build()</pre>${advice}
 */
public final class ${className} implements Behavior {
${hooks.join("\n")}}
`;
  return { className, source };
}
