import { CopyPlus, Group, Trash2 } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import { stateOfId } from "../../chart/model";
import { MACHINE_ONLY, SHARED, STATE_ONLY, TRANSITION } from "../../machine/keys";
import { Button } from "../../ui/Button";
import { type Keys, startsWith } from "../../yaml/tree";
import { useEditing } from "../context";
import { Checked, ScopeContext } from "./fields";
import "./inspector.css";
import { MachineInspector } from "./MachineInspector";
import { StateInspector } from "./StateInspector";
import { InheritedTransition, TransitionInspector } from "./TransitionInspector";
import { UnknownKeys } from "./UnknownKeys";

function Several() {
  const { commands } = useEditing();
  return (
    <aside className="side right inspector" aria-label="Inspector">
      <h2 className="stage-bar">{commands.chosen.length} states</h2>
      <div className="section-body top">
        <Button label="Convert to a nested FSM" icon={Group} onClick={() => commands.nest()} />
        <Button label="Duplicate" icon={CopyPlus} onClick={() => commands.duplicate()} />
        <Button label="Delete" icon={Trash2} onClick={() => commands.remove()} />
      </div>
    </aside>
  );
}

/** Scrolls to the field that is nearest to some keys, and gives it the focus. */
function showField(panel: HTMLElement, wanted: Keys) {
  const [nearest] = [...panel.querySelectorAll<HTMLElement>("[data-keys]")]
    .map((element) => ({ element, keys: JSON.parse(element.dataset.keys ?? "") as Keys }))
    .filter(({ keys }) => startsWith(wanted, keys))
    .sort((a, b) => b.keys.length - a.keys.length);
  nearest?.element.scrollIntoView({ block: "center" });
  nearest?.element
    .querySelector<HTMLElement>("textarea, input, select")
    ?.focus({ preventScroll: true });
}

/** The keys of what is selected; with nothing selected, those of the open state or the machine. */
export function Inspector() {
  const { machine, view, commands, vocabulary } = useEditing();
  const panel = useRef<HTMLElement>(null);
  const { target } = view;
  useEffect(() => {
    if (panel.current && target?.keys) showField(panel.current, target.keys);
  }, [target]);
  const [id = ""] = view.selection;
  const transition = machine.transitions.get(id);
  const state =
    transition?.state ??
    machine.states.get(stateOfId(id)) ??
    machine.states.get(view.level) ??
    machine.root;
  const any = transition?.any ?? false;
  const scope = useMemo(
    () => ({ machine, state, any, vocabulary }),
    [machine, state, any, vocabulary],
  );
  if (commands.chosen.length > 1) return <Several />;
  return (
    <aside ref={panel} key={view.choices} className="side right inspector" aria-label="Inspector">
      <h2 className="stage-bar">
        {transition ? "Transition" : state.parent ? "State" : "Machine"}
        {!transition && state.parent && <span className="muted clip">{state.path}</span>}
      </h2>
      <ScopeContext value={scope}>
        {!transition?.inherited && (
          <>
            <Checked keys={transition?.keys ?? state.keys} exact />
            <UnknownKeys
              keys={transition?.keys ?? state.keys}
              known={
                transition ? TRANSITION : [...SHARED, ...(state.parent ? STATE_ONLY : MACHINE_ONLY)]
              }
            />
          </>
        )}
        {transition?.inherited ? (
          <InheritedTransition transition={transition} />
        ) : transition ? (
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
