/** What a game starts from: the plugin, the builder, machine files, saves and scenarios. */
@NullMarked
package dev.hfsm;

import org.jspecify.annotations.NullMarked;
