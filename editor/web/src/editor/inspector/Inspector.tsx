import { CopyPlus, Group, Trash2 } from "lucide-react";
import { useMemo } from "react";
import { Button } from "../../ui/Button";
import { useEditing } from "../context";
import { Checked, ScopeContext } from "./fields";
import "./inspector.css";
import { MachineInspector } from "./MachineInspector";
import { StateInspector } from "./StateInspector";
import { TransitionInspector } from "./TransitionInspector";

function Several() {
  const { commands } = useEditing();
  return (
    <aside className="side right inspector" aria-label="Inspector">
      <h2 className="stage-bar">{commands.chosen.length} states</h2>
      <div className="section-body top">
        <Button label="Convert to a nested FSM" icon={Group} onClick={() => commands.nest()} />
        <Button label="Duplicate" icon={CopyPlus} onClick={commands.duplicate} />
        <Button label="Delete" icon={Trash2} onClick={() => commands.remove()} />
      </div>
    </aside>
  );
}

/** The keys of what is selected; with nothing selected, those of the open state or the machine. */
export function Inspector() {
  const { machine, view, commands } = useEditing();
  const [id = ""] = view.selection;
  const transition = machine.transitions.get(id);
  const state =
    transition?.state ??
    machine.states.get(id.split(" in ")[0] ?? "") ??
    machine.states.get(view.level) ??
    machine.root;
  const any = transition?.any ?? false;
  const scope = useMemo(() => ({ state, any }), [state, any]);
  if (commands.chosen.length > 1) return <Several />;
  return (
    <aside
      key={transition?.id ?? state.path}
      className="side right inspector"
      aria-label="Inspector"
    >
      <h2 className="stage-bar">
        {transition ? "Transition" : state.parent ? "State" : "Machine"}
        {!transition && state.parent && <span className="muted clip">{state.path}</span>}
      </h2>
      <ScopeContext value={scope}>
        <Checked keys={transition?.keys ?? state.keys} exact />
        {transition ? (
          <TransitionInspector transition={transition} />
        ) : state.parent ? (
          <StateInspector state={state} />
        ) : (
          <MachineInspector />
        )}
      </ScopeContext>
    </aside>
  );
}
