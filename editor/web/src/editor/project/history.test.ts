import { expect, test } from "vitest";
import { edited } from "../../machine/edits";
import { setOptional } from "../../machine/values";
import { History } from "./history";

test("typing in one field is one step, and a value that is cleared on the way keeps its comment", () => {
  const history = new History(new Map([["a", "name: a # who\n"]]));
  for (const name of ["", "b", "bc"])
    history.change(
      (texts) => edited(texts, "a", (m) => setOptional(m.tree.root, ["name"], name)),
      "name",
    );
  expect(history.texts.get("a")).toBe("name: bc # who\n");
  history.undo("a");
  expect([history.texts.get("a"), history.canUndo("a")]).toEqual(["name: a # who\n", false]);
  history.redo("a");
  expect(history.texts.get("a")).toBe("name: bc # who\n");
});

test("each file has its own steps, and a step in two files is undone whole or not at all", () => {
  const history = new History(new Map(Object.entries({ a: "0", b: "0" })));
  const set = (texts: Record<string, string>) =>
    history.change(() => new Map(Object.entries(texts)));
  set({ a: "1", made: "1" });
  set({ b: "1" });
  set({ made: "2" });
  expect(() => history.undo("a")).toThrow("also in made");
  history.undo("made");
  history.undo("a");
  expect(Object.fromEntries(history.texts)).toEqual({ a: "0", b: "1" });
  history.redo("a");
  expect(Object.fromEntries(history.texts)).toEqual({ a: "1", b: "1", made: "1" });
});
