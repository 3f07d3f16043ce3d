import { SunMoon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import logo from "./logo.svg";

function switchTheme() {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

/** The bar across a page: the logo, a title, the page's own controls and the theme switch. */
export function TopBar({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <header className="top-bar">
      <img src={logo} alt="" width={22} height={22} />
      <h1>{title}</h1>
      {children}
      <Button label="Switch between light and dark" icon={SunMoon} compact onClick={switchTheme} />
    </header>
  );
}
