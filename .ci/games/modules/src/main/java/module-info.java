open module game {
  requires artemis.odb;
  requires dev.hfsm;
  requires dev.hfsm.components;
  requires dev.hfsm.systems;
}
