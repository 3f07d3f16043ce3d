import { expect, test } from "vitest";
import { read } from "../testing/folder";
import { descent, regionNamer, share } from "./format";

test("a share that is not nothing never reads as 0", () => {
  expect([share(1, 100_000), share(0, 0), share(25, 1000), share(1, 2)]).toEqual([
    "under 0.1%",
    "0.0%",
    "2.5%",
    "50%",
  ]);
});

test("regions are told apart from deeper states", () => {
  expect(descent(["/fight", "/fight/legs/run", "/fight/arms/aim"])).toBe(
    "fight › legs › run, arms › aim",
  );
  const regionOf = regionNamer(
    read("states: {guns: {type: parallel, states: {left: {states: {idle: {}}}}}}").root,
  );
  expect(["/guns/left/idle", "/guns"].map(regionOf)).toEqual(["left: ", ""]);
});
