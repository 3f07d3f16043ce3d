{extends: 1, remove: b, constants: {k: 2, n: k}, states: {a: {use: 3, remove: y}, b: {before: a, states: {x: }}}}
===
{constants: {n: 1}, states: {a: {use: 2, constants: {n: n}, transitions: {to: b/x, when: n > 0}}, b: {use: 2}}}
===
{constants: {n: 1, m: n * 2}, states: {x: {transitions: {to: y, when: after(m)}}, y: }}
===
{use: 2, type: fallback, states: {z: {before: x}}}
