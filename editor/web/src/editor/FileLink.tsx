import { baseName } from "../machine/sources";
import { useEditing } from "./context";
import type { Place } from "./useView";

/** The name of another file, which opens it. */
export function FileLink(place: Place) {
  const { go } = useEditing();
  return (
    <button
      type="button"
      className="file-link clip"
      title={`Open ${place.file}`}
      onClick={() => go(place)}
    >
      {baseName(place.file)}
    </button>
  );
}
