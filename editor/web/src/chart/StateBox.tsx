import type { Node, NodeProps } from "@xyflow/react";
import {
  Asterisk,
  Braces,
  Check,
  ChevronRight,
  ChevronsDownUp,
  ChevronsUpDown,
  Clock,
  ExternalLink,
  FileSymlink,
  Hourglass,
  type LucideIcon,
  Puzzle,
  RotateCcw,
  Tag,
  X,
} from "lucide-react";
import { createContext, memo, type ReactNode, useContext } from "react";
import { classes } from "../ui/classes";
import { BoxFace } from "./BoxFace";
import type { Decorations, Trait } from "./model";
import { MOST_TRAITS, type SceneBox } from "./scene";
import { StateIcon } from "./StateIcon";

export type BoxNode = Node<{ box: SceneBox }, "box">;

export interface BoxSurroundings {
  decorations?: Decorations;
  onOpen: (path: string) => void;
  /** Shows the children of a state in place, or hides them again. */
  onFold: (path: string) => void;
  /** Draws a page's own controls on a box. */
  overlay?: (box: SceneBox) => ReactNode;
}

export const BoxContext = createContext<BoxSurroundings & { far?: boolean }>({
  onOpen: () => undefined,
  onFold: () => undefined,
});

const TRAITS: Record<Trait["kind"], [LucideIcon, string]> = {
  task: [Hourglass, "Task"],
  succeedWhen: [Check, "Succeeds when"],
  failWhen: [X, "Fails when"],
  fails: [X, "As an exit state, it"],
  restart: [RotateCcw, "After a pause, it"],
  tag: [Tag, "Tag"],
  component: [Puzzle, "Component"],
  defer: [Clock, "Defers"],
};

function Traits({ traits }: { traits: Trait[] }) {
  return traits.slice(0, MOST_TRAITS).map(({ kind, text }, index) => {
    const [Icon, caption] = TRAITS[kind];
    const more = index === MOST_TRAITS - 1 && traits.length > MOST_TRAITS;
    return (
      <div key={index} className={`box-trait row ${kind}`} title={`${caption} ${text}`}>
        <Icon size={12} aria-label={caption} />
        <span className="clip">{text}</span>
        {more && `+${traits.length - MOST_TRAITS}`}
      </div>
    );
  });
}

function BoxButton({
  label,
  icon: Icon,
  onClick,
}: {
  label: string;
  icon: LucideIcon;
  onClick: () => void;
}) {
  return (
    <button
      type="button"
      className="box-open nodrag"
      aria-label={label}
      title={label}
      onClick={(event) => {
        event.stopPropagation();
        onClick();
      }}
      onMouseDown={(event) => event.preventDefault()}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      <Icon size={14} aria-hidden />
    </button>
  );
}

function Details({ box: { role, state, title, detail, unfolded } }: { box: SceneBox }) {
  const { onOpen, onFold } = useContext(BoxContext);
  const own = role === "state";
  const traits = own && <Traits traits={state.traits} />;
  return (
    <>
      <div className="row box-title">
        {own ? (
          <StateIcon state={state} />
        ) : role === "any" ? (
          <Asterisk size={15} />
        ) : (
          <ExternalLink size={14} />
        )}
        <span className={classes("box-name clip", !unfolded && "grow")}>{title}</span>
        {unfolded && (
          <div className="row grow">
            {state.uses && <span className="box-detail clip">{state.uses}</span>}
            {traits}
          </div>
        )}
        {own && state.code && (
          <span className="box-code" title="Has code">
            <Braces size={12} aria-hidden />
          </span>
        )}
        {own && state.children.length > 0 && (
          <>
            <BoxButton
              label={`${unfolded ? "Fold" : "Unfold"} ${state.name} in place`}
              icon={unfolded ? ChevronsDownUp : ChevronsUpDown}
              onClick={() => onFold(state.path)}
            />
            <BoxButton
              label={`Open ${state.name}`}
              icon={ChevronRight}
              onClick={() => onOpen(state.path)}
            />
          </>
        )}
      </div>
      {!unfolded && detail && (
        <div className="box-detail row">
          {own && state.uses && <FileSymlink size={12} aria-label="Uses" />}
          <span className="clip">{detail}</span>
        </div>
      )}
      {!unfolded && traits}
    </>
  );
}

const Box = memo(function Box({ box, selected }: { box: SceneBox; selected: boolean }) {
  const { decorations, overlay, far } = useContext(BoxContext);
  return (
    <BoxFace {...{ box, decorations, selected }} details={far ? undefined : <Details box={box} />}>
      {overlay?.(box)}
    </BoxFace>
  );
});

export function StateBox({ data, selected }: NodeProps<BoxNode>) {
  return <Box box={data.box} selected={selected} />;
}
