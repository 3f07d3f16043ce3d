import { Puzzle, Tag } from "lucide-react";

/** The tags and the components that an entity has from its states. */
export function Marks({ tags, components }: { tags: string[]; components: string[] }) {
  if (tags.length + components.length === 0) return null;
  const pills = (names: string[], Icon: typeof Tag, kind: string) =>
    names.map((name) => (
      <li key={`${kind} ${name}`} className="pill row" title={kind}>
        <Icon size={11} aria-label={kind} />
        {name}
      </li>
    ));
  return (
    <ul className="marks row" aria-label="Tags and components">
      {pills(tags, Tag, "tag")}
      {pills(components, Puzzle, "component")}
    </ul>
  );
}
