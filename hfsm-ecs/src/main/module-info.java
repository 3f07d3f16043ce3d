/**
 * An automatic module could not ask for the YAML parser, which is a named one. The build adds this
 * to the finished jar, since Artemis and its serializer cannot be compiled against as modules. The
 * module is open for Artemis, which injects its systems.
 */
open module dev.hfsm {
  requires transitive artemis.odb;
  requires transitive dev.hfsm.components;
  requires transitive dev.hfsm.systems;
  requires it.unimi.dsi.fastutil.core;
  requires org.snakeyaml.engine;
  requires static gdx;

  exports dev.hfsm;
  exports dev.hfsm.internal.definition to
      dev.hfsm.editor;
  exports dev.hfsm.internal.lint to
      dev.hfsm.editor;
  exports dev.hfsm.internal.load to
      dev.hfsm.editor;
  exports dev.hfsm.internal.scenario to
      dev.hfsm.editor;
  exports dev.hfsm.internal.syntax to
      dev.hfsm.editor;
  exports dev.hfsm.internal.yaml to
      dev.hfsm.editor;
}
