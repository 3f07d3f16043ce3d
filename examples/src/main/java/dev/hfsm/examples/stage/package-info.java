/** Shows a game in a libGDX window, or runs it without one and draws a picture. */
@NullMarked
package dev.hfsm.examples.stage;

import org.jspecify.annotations.NullMarked;
