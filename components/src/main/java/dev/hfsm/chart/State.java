package dev.hfsm.chart;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A state of a chart. No method allocates. */
public interface State {
  /** Returns the name among its siblings; the root's is empty. */
  String name();

  /** Returns the absolute path, such as {@code /alive/combat}; the root's is {@code /}. */
  String path();

  /** Returns the position in {@link Chart#states()}, for a game's own arrays. */
  int index();

  /** Returns the declared type. An entity's designations may differ. */
  StateType type();

  /** Returns the state that holds this one, or null for the root. */
  @Nullable State parent();

  /** Returns the children in document order. */
  List<State> children();

  /** Returns the variables that this state declares. */
  List<Variable> variables();

  /** Returns the tags that this state lists. */
  List<Tag> tags();

  /** Returns its own written transitions, and then those of its {@code any} list. */
  List<Transition> transitions();

  /** Returns the comment, or empty text. */
  String comment();
}
