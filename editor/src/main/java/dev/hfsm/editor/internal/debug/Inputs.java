package dev.hfsm.editor.internal.debug;

import dev.hfsm.chart.Chart;
import dev.hfsm.chart.EntityVar;
import dev.hfsm.chart.internal.VariableNode;
import dev.hfsm.chart.internal.VariableSpec;
import dev.hfsm.editor.internal.Shown;
import dev.hfsm.runtime.Hfsm;
import dev.hfsm.runtime.internal.executor.Crowd;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Inspection;

/** Gives an entity what someone has typed into the page. */
record Inputs(Engine engine, Watch watch) {
  /** Sets a variable, named as {@link Chart#variable} takes it. */
  void set(int entity, String reference, String text) {
    Crowd crowd = Inspection.of(engine, entity).crowd();
    VariableNode variable = crowd.chart.variableNode(reference);
    Object value = parse(variable.spec, text);
    int row = engine.directory.rowOf(entity);
    watch.edit(entity, variable, () -> crowd.table.values[variable.index].setBoxed(row, value));
  }

  void send(int entity, String event, String payload) {
    Hfsm hfsm = engine.accessor();
    float number = payload.isBlank() ? 0 : real("The payload", payload);
    hfsm.send(entity, hfsm.machineOf(entity).event(event), number);
  }

  private Object parse(VariableSpec variable, String text) {
    String subject = "'" + variable.name() + "'";
    return switch (variable.type()) {
      case TRIGGER, BOOL -> bool(subject, text);
      case INT -> whole(subject, "a whole number of 32 bits", text);
      case FLOAT -> real(subject, text);
      case STRING -> text;
      case ENTITY ->
          text.isBlank() || text.strip().equals("none") ? EntityVar.NONE : living(subject, text);
      case OBJECT ->
          throw new IllegalArgumentException(subject + " holds an object. Set it from Java.");
    };
  }

  private int living(String subject, String text) {
    int entity = whole(subject, "the id of an entity, or none", text);
    if (engine.deletions().livingOrNone(entity) == EntityVar.NONE) {
      throw new IllegalArgumentException(
          "There is no entity " + entity + ". Give the id of a living one, or none.");
    }
    return entity;
  }

  private static boolean bool(String subject, String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw wrong(subject, "true or false", text);
    }
    return text.equals("true");
  }

  private static int whole(String subject, String wanted, String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException notOne) {
      throw wrong(subject, wanted, text);
    }
  }

  private static float real(String subject, String text) {
    try {
      return Float.parseFloat(text);
    } catch (NumberFormatException notOne) {
      throw wrong(subject, "a number", text);
    }
  }

  private static IllegalArgumentException wrong(String subject, String wanted, String text) {
    return new IllegalArgumentException(
        subject + " takes " + wanted + ", not '" + Shown.describe(text) + "'.");
  }
}
