import { mount } from "../ui/mount";

void mount(<p>hfsm editor</p>);
