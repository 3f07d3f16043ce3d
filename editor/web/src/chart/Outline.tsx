import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { classes } from "../ui/classes";
import type { ChartState, Decorations } from "./model";
import { StateIcon } from "./StateIcon";

interface Props {
  root: ChartState;
  selection: readonly string[];
  decorations?: Decorations;
  onPick: (path: string) => void;
}

function Branch({ state, depth, ...outline }: Props & { state: ChartState; depth: number }) {
  const [open, setOpen] = useState(true);
  const { tone, badge, marked } = outline.decorations?.get(state.path) ?? {};
  return (
    <li>
      <div
        className={classes(
          "outline-row",
          outline.selection.includes(state.path) && "selected",
          tone,
        )}
        style={{ paddingLeft: depth * 14 }}
        data-state={state.path}
      >
        {state.children.length > 0 ? (
          <button
            type="button"
            className="outline-fold"
            aria-label={`Fold ${state.name}`}
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            <ChevronRight size={12} aria-hidden />
          </button>
        ) : (
          <span className="outline-fold" />
        )}
        <button
          type="button"
          className="outline-name row grow"
          onClick={() => outline.onPick(state.path)}
        >
          <StateIcon state={state} />
          <span className="clip grow">{state.name}</span>
          {marked && <span className="box-mark" />}
          {badge && <span className={classes("pill", tone)}>{badge}</span>}
        </button>
      </div>
      {open && state.children.length > 0 && (
        <ul>
          {state.children.map((child) => (
            <Branch key={child.path} {...outline} state={child} depth={depth + 1} />
          ))}
        </ul>
      )}
    </li>
  );
}

/** All states as a tree. */
export function Outline(props: Props) {
  return (
    <ul className="outline" aria-label="Outline">
      {props.root.children.map((child) => (
        <Branch key={child.path} {...props} state={child} depth={0} />
      ))}
    </ul>
  );
}
