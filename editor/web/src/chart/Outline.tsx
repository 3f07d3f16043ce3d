import { ChevronRight } from "lucide-react";
import { memo, useState } from "react";
import { classes } from "../ui/classes";
import type { ChartState, Decoration, Decorations } from "./model";
import { StateIcon } from "./StateIcon";

interface Props {
  root: ChartState;
  selection: readonly string[];
  decorations?: Decorations;
  onPick: (path: string) => void;
}

interface RowProps extends Pick<Decoration, "tone" | "badge" | "marked"> {
  state: ChartState;
  depth: number;
  selected: boolean;
  open: boolean;
  onFold: (open: boolean) => void;
  onPick: (path: string) => void;
}

const Row = memo(function Row({
  state,
  depth,
  selected,
  open,
  tone,
  badge,
  marked,
  onFold,
  onPick,
}: RowProps) {
  return (
    <div
      className={classes("outline-row", selected && "selected", state.origin, tone)}
      style={{ paddingLeft: depth * 14 }}
      data-state={state.path}
    >
      {state.children.length > 0 ? (
        <button
          type="button"
          className="outline-fold"
          aria-label={`Fold ${state.name}`}
          aria-expanded={open}
          onClick={() => onFold(!open)}
        >
          <ChevronRight size={12} aria-hidden />
        </button>
      ) : (
        <span className="outline-fold" />
      )}
      <button type="button" className="outline-name row grow" onClick={() => onPick(state.path)}>
        <StateIcon state={state} />
        <span className="clip grow">{state.name}</span>
        {marked && <span className="box-mark" />}
        {badge && <span className={classes("pill", tone)}>{badge}</span>}
      </button>
    </div>
  );
});

function Branch({ state, depth, ...outline }: Props & { state: ChartState; depth: number }) {
  const [open, onFold] = useState(true);
  const { selection, decorations, onPick } = outline;
  const { tone, badge, marked } = decorations?.get(state.path) ?? {};
  return (
    <li>
      <Row
        {...{ state, depth, open, tone, badge, marked, onFold, onPick }}
        selected={selection.includes(state.path)}
      />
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
