import { Button } from "../../ui/Button";
import type { Project } from "./Project";

function Trouble({ project, file }: { project: Project; file: string }) {
  const unreadable = project.unreadable(file);
  const missing = project.standing(file) === "missing";
  return (
    <div className="banner" role="alert">
      <span className="grow">
        <b>{file}</b>{" "}
        {missing
          ? "was deleted or moved on disk. The only copy is here."
          : unreadable
            ? `has changed on disk, and cannot be read: ${unreadable}`
            : "has changed on disk, and you have unsaved changes here."}
      </span>
      {!unreadable && (
        <Button
          label={missing ? "Discard it" : "Load from disk"}
          onClick={() => project.run(() => project.takeDisk(file))}
        />
      )}
      <Button
        label={missing ? "Save it again" : "Overwrite with mine"}
        onClick={() => void project.save(file)}
      />
    </div>
  );
}

/** What stands between the files here and those on disk, and the ways to settle it. */
export function FileBanners({ project }: { project: Project }) {
  const troubled = project.unsaved.filter((file) =>
    ["missing", "conflict"].includes(project.standing(file)),
  );
  return (
    <>
      {project.trouble && (
        <p className="banner" role="alert">
          {project.trouble} Unsaved work can be copied from the Text view.
        </p>
      )}
      {troubled.map((file) => (
        <Trouble key={file} {...{ project, file }} />
      ))}
    </>
  );
}
