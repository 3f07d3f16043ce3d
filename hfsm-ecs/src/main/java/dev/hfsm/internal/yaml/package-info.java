/** Reads YAML as people save it, into nodes that know their places. It knows no format's keys. */
@NullMarked
package dev.hfsm.internal.yaml;

import org.jspecify.annotations.NullMarked;
