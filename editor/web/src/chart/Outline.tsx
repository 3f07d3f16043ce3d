import { ChevronRight } from "lucide-react";
import { memo, useMemo, useRef, useState } from "react";
import { classes } from "../ui/classes";
import { useRowsInSight } from "../ui/useRowsInSight";
import { useStable } from "../ui/useStable";
import { toggled } from "./folding";
import type { ChartState, Decoration, Decorations } from "./model";
import { StateIcon } from "./StateIcon";

const ROW_HEIGHT = 27;

interface Props {
  root: ChartState;
  selection: readonly string[];
  decorations?: Decorations;
  onPick: (path: string) => void;
}

interface RowProps extends Pick<Decoration, "tone" | "badge" | "marked"> {
  state: ChartState;
  depth: number;
  index: number;
  selected: boolean;
  open: boolean;
  onFold: (path: string) => void;
  onPick: (path: string) => void;
}

const Row = memo(function Row({
  state,
  depth,
  index,
  selected,
  open,
  tone,
  badge,
  marked,
  onFold,
  onPick,
}: RowProps) {
  return (
    <li
      className={classes("outline-row", selected && "selected", state.origin, tone)}
      style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT, paddingLeft: depth * 14 }}
      aria-level={depth + 1}
      data-state={state.path}
    >
      {state.children.length > 0 ? (
        <button
          type="button"
          className="outline-fold"
          aria-label={`Fold ${state.name}`}
          aria-expanded={open}
          onClick={() => onFold(state.path)}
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
    </li>
  );
});

function rowsUnder(
  { children }: ChartState,
  closed: ReadonlySet<string>,
  depth = 0,
): Pick<RowProps, "state" | "depth" | "open">[] {
  return children.flatMap((state) => {
    const open = !closed.has(state.path);
    return [{ state, depth, open }, ...(open ? rowsUnder(state, closed, depth + 1) : [])];
  });
}

/** All states as a tree, of which only the rows in sight are drawn. */
export function Outline({ root, selection, decorations, onPick }: Props) {
  const list = useRef<HTMLUListElement>(null);
  const [closed, setClosed] = useState<ReadonlySet<string>>(() => new Set());
  const [focused, setFocused] = useState<string>();
  const rows = useMemo(() => rowsUnder(root, closed), [root, closed]);
  const [first, end] = useRowsInSight(list, ROW_HEIGHT, rows.length);
  const onFold = useStable((path: string) => setClosed(toggled(closed, path)));
  return (
    <ul
      ref={list}
      className="outline"
      aria-label="Outline"
      style={{ height: rows.length * ROW_HEIGHT }}
      onFocus={({ target }) => setFocused(target.closest("li")?.dataset.state)}
    >
      {rows.map((row, index) => {
        const { path } = row.state;
        // The keys would stop working if the row with the focus went.
        if ((index < first || index >= end) && path !== focused) return undefined;
        const { tone, badge, marked } = decorations?.get(path) ?? {};
        return (
          <Row
            key={path}
            {...row}
            {...{ index, tone, badge, marked, onFold, onPick }}
            selected={selection.includes(path)}
          />
        );
      })}
    </ul>
  );
}
