import { ReactFlowProvider } from "@xyflow/react";
import { get, messageOf } from "../api";
import { mount } from "../ui/mount";
import { Editor } from "./Editor";
import "./editor.css";
import type { OpenedFile } from "./useFile";

void get<OpenedFile>("file").then(
  (file) =>
    mount(
      <ReactFlowProvider>
        <Editor opened={file} />
      </ReactFlowProvider>,
    ),
  (error) =>
    mount(
      <p className="banner" role="alert">
        {messageOf(error)}
      </p>,
    ),
);
