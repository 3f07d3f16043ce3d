import type { Node, NodeProps } from "@xyflow/react";
import { Asterisk, Braces, ChevronRight, ExternalLink } from "lucide-react";
import { createContext, type CSSProperties, memo, type ReactNode, useContext } from "react";
import { classes } from "../ui/classes";
import type { Decorations } from "./model";
import type { SceneBox } from "./scene";
import { StateIcon } from "./StateIcon";

export type BoxNode = Node<{ box: SceneBox }, "box">;

export interface BoxSurroundings {
  decorations?: Decorations;
  onOpen: (path: string) => void;
  /** Draws a page's own controls on a box. */
  overlay?: (box: SceneBox) => ReactNode;
}

export const BoxContext = createContext<BoxSurroundings & { far?: boolean }>({
  onOpen: () => undefined,
});

function Details({
  box: { role, state, title, detail },
  onOpen,
}: {
  box: SceneBox;
  onOpen: (path: string) => void;
}) {
  const own = role === "state";
  return (
    <>
      <div className="row">
        {own ? (
          <StateIcon state={state} />
        ) : role === "any" ? (
          <Asterisk size={15} />
        ) : (
          <ExternalLink size={14} />
        )}
        <span className="box-name clip grow">{title}</span>
        {own && state.code && (
          <span className="box-code" title="Has code">
            <Braces size={12} aria-hidden />
          </span>
        )}
        {own && state.children.length > 0 && (
          <button
            type="button"
            className="box-open nodrag"
            aria-label={`Open ${state.name}`}
            title="Open"
            onClick={(event) => {
              event.stopPropagation();
              onOpen(state.path);
            }}
          >
            <ChevronRight size={14} aria-hidden />
          </button>
        )}
      </div>
      {detail && <div className="box-detail clip">{detail}</div>}
    </>
  );
}

const Box = memo(function Box({ box, selected }: { box: SceneBox; selected: boolean }) {
  const { decorations, onOpen, overlay, far } = useContext(BoxContext);
  const { role, state } = box;
  const { tone, heat, fade, badge, marked, tooltip } =
    decorations?.get(role === "outside" ? state.path : box.id) ?? {};
  const own = role === "state";
  const nested = own && state.children.length > 0;
  return (
    <div
      className={classes(
        "box",
        role,
        own && state.type,
        own && state.entry && "entry",
        nested && "nested",
        selected && "selected",
        tone,
      )}
      style={{ "--hot": heat ?? 0, "--fade": fade ?? 0 } as CSSProperties}
      data-state={role === "any" ? undefined : state.path}
      title={tooltip ?? (own ? state.comment : undefined)}
    >
      {far ? (
        <div className="box-name far">{box.title}</div>
      ) : (
        <Details box={box} onOpen={onOpen} />
      )}
      {badge && <span className={classes("box-badge pill", tone)}>{badge}</span>}
      {marked && <span className="box-mark" />}
      {overlay?.(box)}
    </div>
  );
});

export function StateBox({ data, selected }: NodeProps<BoxNode>) {
  return <Box box={data.box} selected={selected} />;
}
