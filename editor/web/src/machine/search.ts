import { type Keys, textAt } from "../yaml/tree";
import { itemsOf, type Placed } from "./layers";
import type { Machine } from "./machine";
import { declarationMeant, ownMentions, stateMeant } from "./mentions";
import { declarationsOf } from "./names";
import { isName } from "./words";

/** A place where a name is declared or used. */
export interface Hit {
  name: string;
  kind:
    | "state"
    | "event"
    | "variable"
    | "constant"
    | "call"
    | "label"
    | "tag"
    | "component"
    | "field"
    | "text";
  declares: boolean;
  file: string;
  /** In a machine, the state and the keys; in any other file, the line. */
  state?: string;
  keys?: Keys;
  line?: number;
  text: string;
}

/** Every name in a machine's own file. */
export function hitsIn(machine: Machine): Hit[] {
  const { file } = machine;
  const listed = [...machine.states.values()].flatMap((state): Hit[] => {
    const { own, path, name, keys } = state;
    if (!own) return [];
    const hit = (
      kind: Hit["kind"],
      name: string,
      { keys: below }: Pick<Placed, "keys">,
      declares: boolean,
    ): Hit => {
      const text = below[0] === undefined ? "" : `under ${below[0]}`;
      return { name, kind, declares, file, state: path, keys: [...keys, ...below], text };
    };
    const items = (kind: Hit["kind"], key: string) =>
      itemsOf([own], key).map((item) => hit(kind, textAt(item.node), item, key === "events"));
    const declarations = declarationsOf(state).flatMap(({ name, key, said }) =>
      said
        .filter(({ layer }) => layer === own)
        .flatMap((place) => [
          hit(key === "constants" ? "constant" : "variable", name, place, place === said[0]),
          hit("field", textAt(place.node, "from"), place, false),
        ]),
    );
    return [
      hit("state", name, { keys: [] }, !state.origin),
      ...declarations,
      ...items("state", "remove"),
      ...items("event", "events"),
      ...items("tag", "tags"),
      ...items("component", "components"),
    ];
  });
  const used = ownMentions(machine).flatMap((mention) =>
    mention.words.map(({ meaning, text, loose }): Hit => {
      const { state, keys, role } = mention;
      const declaration = meaning === "variable" ? declarationMeant(mention, text) : undefined;
      return {
        name: (meaning === "state" && stateMeant(machine, mention, text)?.name) || text,
        kind:
          declaration?.key === "constants" ? "constant" : loose && !declaration ? "text" : meaning,
        declares: false,
        file,
        state: state.path,
        keys: [...state.keys, ...keys],
        text:
          role === "key"
            ? `handle ${text}`
            : `${keys.findLast((key) => typeof key === "string")}: ${mention.text}`,
      };
    }),
  );
  return [...listed, ...used].filter(({ name }) => name);
}

/** The lines of a scenario file in which any of the names stands as a word. */
export function hitsInText(
  file: string,
  text: string,
  kinds: ReadonlyMap<string, Hit["kind"]>,
): Hit[] {
  return text.split("\n").flatMap((line, index) =>
    [...new Set(line.match(/[\p{L}\p{M}\p{N}_-]+/gu))].flatMap((name) => {
      const kind = isName(name, "state") && kinds.get(name);
      return kind
        ? [{ name, kind, declares: false, file, line: index + 1, text: line.trim() }]
        : [];
    }),
  );
}

/** The hits whose names hold a text, grouped by name and kind. The closest names and the declarations come first. */
export function search(hits: readonly Hit[], query: string): Hit[][] {
  const wanted = query.trim().normalize().toLowerCase();
  const rank = ({ name }: Hit) => {
    const at = name.normalize().toLowerCase().indexOf(wanted);
    return at < 0 ? -1 : Number(at > 0) + Number(name.length > wanted.length);
  };
  const groups = new Map<string, Hit[]>();
  const found = hits.filter((hit) => wanted && rank(hit) >= 0);
  for (const hit of found.sort(
    (a, b) => rank(a) - rank(b) || Number(b.declares) - Number(a.declares),
  )) {
    const group = groups.get(`${hit.kind} ${hit.name}`) ?? [];
    groups.set(`${hit.kind} ${hit.name}`, group);
    group.push(hit);
  }
  return [...groups.values()];
}
