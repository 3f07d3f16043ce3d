import { expect, test } from "vitest";
import { brief, descent, share } from "./format";

test.each([
  ["12.345678", "12.35"],
  ["-0.016666668", "-0.0167"],
  ["1.0E-5", "0.00001"],
  ["2147483647", "2147483647"],
  ["NaN", "NaN"],
  ["v1.23456", "v1.23456"],
])("%s is shown as %s", (text, shown) => expect(brief(text)).toBe(shown));

test("a share that is not nothing never reads as 0", () => {
  expect([share(1, 100_000), share(0, 0), share(25, 1000), share(1, 2)]).toEqual([
    "under 0.1%",
    "0.0%",
    "2.5%",
    "50%",
  ]);
});

test("regions are told apart from deeper states", () => {
  expect(descent(["/fight", "/fight/legs/run", "/fight/arms/aim"])).toBe("fight › run, aim");
});
