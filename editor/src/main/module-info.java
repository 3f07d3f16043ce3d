/** Asks for Gson, which is a named module. It is open for Gson and for Artemis. */
open module dev.hfsm.editor {
  requires transitive dev.hfsm;
  requires com.google.gson;
  requires it.unimi.dsi.fastutil.core;
  requires jdk.httpserver;

  exports dev.hfsm.editor;
}
