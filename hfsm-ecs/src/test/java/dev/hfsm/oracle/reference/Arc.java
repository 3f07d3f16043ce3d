package dev.hfsm.oracle.reference;

import java.util.List;

/** A transition of a {@link Model}. One that a sequence implies has a negative position. */
public final class Arc {
  public final String id;
  final Node owner;
  final boolean any;
  final int position;
  final Keys keys;
  final boolean push;
  final String kind;
  final Node target;
  final String event;
  final Term when;
  final List<Term> actions;
  final float every;
  final List<String> settings;

  /** The variables and other bare words in the condition. */
  final List<String> words;

  /** The calls of {@code after(min, max)} in the condition, from left to right. */
  final List<Term> randomWaits;

  Arc(Model model, Node owner, boolean any, int position, String event, Keys keys) {
    this.owner = owner;
    this.any = any;
    this.position = position;
    this.keys = keys;
    id = id(owner.path, any, position);
    push = keys.text("push", null) != null;
    target = model.state(keys.text(push ? "push" : "to", null));
    this.event = event;
    kind =
        keys.flag("succeeds") || keys.flag("fails")
            ? "finish"
            : target == null ? "pop" : push ? "push" : "goTo";
    when = Term.parse(keys.text("when", "true"));
    actions = keys.terms("do");
    every = model.number(keys, "every").floatValue();
    settings = keys.settings("transition ");
    words = when.parts().filter(t -> t.form() == Term.Form.WORD).map(Term::name).toList();
    randomWaits = when.parts().filter(t -> t.calls("after") && t.args().size() == 2).toList();
  }

  /** Returns how a trace names a transition. */
  public static String id(String path, boolean any, int position) {
    return path + (any ? ":any" : ":own") + Math.max(position, -1);
  }

  /** Returns whether this is what a reload has made of another. */
  boolean succeeds(Arc old) {
    return position == old.position && target == old.target && kind.equals(old.kind);
  }

  Node scope(Node source) {
    Node scope = source.parent;
    while (target != null && (scope.parallel || scope == target || !scope.contains(target))) {
      scope = scope.parent;
    }
    return scope;
  }
}
