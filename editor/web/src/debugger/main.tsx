import { ReactFlowProvider } from "@xyflow/react";
import { mount } from "../ui/mount";
import { Debugger } from "./Debugger";
import "./debugger.css";
import "./explanation.css";

void mount(
  <ReactFlowProvider>
    <Debugger />
  </ReactFlowProvider>,
);
