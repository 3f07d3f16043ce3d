/** The keys of machine files. A test holds them to the loader's. */

export const HOOKS = [
  "init",
  "enter",
  "update",
  "physicsUpdate",
  "lateUpdate",
  "pause",
  "resume",
  "exit",
];

const words = (...lines: string[]) => lines.flatMap((line) => line.split(" "));

export const MACHINE_ONLY = words(
  "format name extends process priority forceResetVariables forceResetNested events layout",
);
export const STATE_ONLY = words(
  "before weight history resetVariables resetNested blocks leaveWhen animation transitions",
);
export const SHARED = words(
  "use type comment initial select onResume fails tags components defer constants variables task behavior",
  ...HOOKS,
  "handle labels succeedWhen failWhen any remove states",
);
export const TRANSITION = words(
  "to push pop event when do label history reenter clear force every carry first comment",
);
export const VARIABLE = words("type from default hold transient comment");
export const ANIMATION = words("name blend speed backwards");

/** Where a new key goes among the others. Keys that are there already never move. */
export const KEY_ORDER = words(
  "format name extends use before if then else to push pop event when do type from default hold transient label",
  "comment process priority forceResetVariables forceResetNested initial select weight history onResume fails",
  "resetVariables resetNested blocks leaveWhen animation tags components events defer constants variables task behavior",
  ...HOOKS,
  "handle labels succeedWhen failWhen transitions any remove states layout",
);

export const MAPS_OF_NAMES = ["states", "constants", "variables", "handle", "labels", "layout"];
