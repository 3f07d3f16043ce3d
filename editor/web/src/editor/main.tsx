import { mount } from "../ui/mount";
import { Editor } from "./Editor";
import "./editor.css";
import { newMachine } from "./project/files";
import { Project } from "./project/Project";

const project = new Project();
void mount(
  project.look().then(() => {
    const { first } = project.listing;
    if (first && !project.paths.includes(first)) project.history.set(first, newMachine(first));
    return <Editor project={project} />;
  }),
);
