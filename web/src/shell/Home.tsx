import { Button } from "../ui/Button";
import { listed } from "../ui/language";
import { useLoaded } from "../ui/loaded";
import { Shelf } from "../ui/Shelf";
import { useText } from "../ui/text";
import { ask } from "./api";
import { CodeForm } from "./CodeForm";
import { tokenFor, visits } from "./device";
import { useGuides } from "./guides";
import { LanguageSwitch } from "./LanguageSwitch";
import logo from "./logo.svg";
import { Link } from "./router";
import { hostNewRoom, picking, playAlone } from "./solo";
import "../ui/parts.css";
import "../ui/page.css";

const ROOMS_ASKED = 8;

export function Home() {
  const text = useText("home");
  const { guides, error } = useGuides();
  const rooms = visits();
  const { value: awaited } = useLoaded("turns", () => {
    const latest = rooms.slice(0, ROOMS_ASKED).map(({ code }) => [code, tokenFor(code, false)]);
    return ask<string[]>("turns", JSON.stringify(latest));
  });
  return (
    <main class="page">
      <div class="hero">
        <header class="stack centred">
          <img src={logo} alt="" />
          <h1>Tablefolk</h1>
          <p>{text.tagline}</p>
        </header>
        <div class="paper stack">
          <Button kind="primary" name="host" onClick={hostNewRoom}>
            {text.host}
          </Button>
          <CodeForm to="r" action={text.join} />
        </div>
      </div>
      {rooms.length > 0 && (
        <section class="stack">
          <h2>{text.rooms}</h2>
          <ul class="tiles">
            {rooms.map(({ code, names }) => (
              <li key={code}>
                <Link to={`r/${code}`} class="paper visit">
                  <b class="code">{code}</b>
                  {awaited?.includes(code) && <b class="badge">{text.turn}</b>}
                  <span class="soft">{listed(names)}</span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="stack">
        <h2>{text.alone}</h2>
        {error && <p class="problem">{error.message}</p>}
        <Shelf guides={guides ?? []} onPick={(game) => playAlone(picking(game))} />
      </section>
      <footer class="row centred">
        <Link to="tv" class="button">
          {text.tv}
        </Link>
        <Link to="open" class="button">
          {text.open}
        </Link>
        <LanguageSwitch />
      </footer>
    </main>
  );
}
