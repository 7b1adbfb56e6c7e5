import "./polyfills";
import "./sound/unlock";
import fredoka from "@fontsource/fredoka/files/fredoka-latin-600-normal.woff2";
import { type ComponentType, render } from "preact";
import "./shell/reloading";
import { Entrance } from "./shell/Entrance";
import { path } from "./shell/router";
import { Waiting } from "./shell/Waiting";
import { loadText } from "./ui/language";
import { useLoaded } from "./ui/loaded";
import { Toast } from "./ui/Toast";
import { useWatched } from "./ui/watched";

document.fonts.add(new FontFace("Fredoka", `url(${fredoka})`, { weight: "600", display: "swap" }));

/** Every page but a room's door loads on demand, to keep joining quick. */
async function loadPage(kind: string): Promise<ComponentType<{ link: string }>> {
  if (kind === "g" || kind === "open") return (await import("./replay/RecordPage")).RecordPage;
  if (kind === "tv") return (await import("./shell/ScreenDoor")).ScreenDoor;
  return (await import("./shell/Home")).Home;
}

function LatePage({ kind, link }: { kind: string; link: string }) {
  const { value: Page, error } = useLoaded(
    kind,
    async () => (await Promise.all([loadPage(kind), loadText()]))[0],
  );
  return Page ? <Page link={link} /> : <Waiting problem={error} />;
}

function App() {
  const here = useWatched(path);
  const [typed = "", name = ""] = here.split("/");
  const kind = typed.toLowerCase();
  return (
    <>
      {name && (kind === "r" || kind === "tv") ? (
        <Entrance key={here} code={name.toUpperCase().slice(0, 20)} asScreen={kind === "tv"} />
      ) : (
        <LatePage key={here} kind={kind} link={name} />
      )}
      <Toast />
    </>
  );
}

const root = document.getElementById("app") as HTMLElement;
root.textContent = "";
render(<App />, root);
