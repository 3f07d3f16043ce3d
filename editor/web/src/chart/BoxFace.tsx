import type { CSSProperties, ReactNode } from "react";
import { classes } from "../ui/classes";
import type { Decorations, Point } from "./model";
import type { SceneBox } from "./scene";
import { NAME_FONT, textWidth } from "./text";

interface Props {
  box: SceneBox;
  decorations?: Decorations;
  selected?: boolean;
  /** Where it stands, if no node of React Flow places it. */
  at?: Point;
  /** Leaves out a name that would be too small to read. */
  nameless?: boolean;
  /** Without them it shows its name alone, large enough to be read from afar. */
  details?: ReactNode;
  children?: ReactNode;
}

/** The name alone, as large as its box allows. */
function FarName({ box: { title, width } }: { box: SceneBox }) {
  const fontSize = Math.min(24, (NAME_FONT.size * (width - 36)) / textWidth(title, NAME_FONT));
  return (
    <div className="box-name box-title" style={{ fontSize }}>
      {title}
    </div>
  );
}

/** The border, colour and marks of a box. */
export function BoxFace({ box, decorations, selected, at, nameless, details, children }: Props) {
  const { role, state, width, height } = box;
  const { tone, heat, fade, badge, marked, tooltip } =
    decorations?.get(role === "outside" ? state.path : box.id) ?? {};
  const own = role === "state";
  const nested = own && state.children.length > 0;
  const place = at && { left: at.x, top: at.y, width, height };
  return (
    <div
      className={classes(
        "box",
        role,
        own && state.type,
        own && state.entry && "entry",
        own && state.origin,
        box.unfolded ? "frame" : nested && "nested",
        selected && "selected",
        heat !== undefined && "hot",
        !details && "far",
        at && "distant",
        nameless && "nameless",
        tone,
      )}
      style={{ ...place, "--hot": heat, "--fade": fade } as CSSProperties}
      data-id={at && box.id}
      data-state={role === "any" ? undefined : state.path}
      title={tooltip ?? ((own && state.comment) || (details ? undefined : box.title))}
    >
      {details ?? (!nameless && <FarName box={box} />)}
      {badge && <span className={classes("box-badge pill", tone)}>{badge}</span>}
      {marked && <span className="box-mark" />}
      {children}
    </div>
  );
}
