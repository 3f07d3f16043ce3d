module debugged {
  requires dev.hfsm.editor;
}
