import { useState } from "preact/hooks";
import { request } from "../shell/api";
import { loadScreen, useGuides } from "../shell/guides";
import { Link } from "../shell/router";
import { Waiting } from "../shell/Waiting";
import { useLoaded } from "../ui/loaded";
import { useText } from "../ui/text";
import { UnlessBroken } from "../ui/UnlessBroken";
import { CalledBack } from "./CalledBack";
import { notesOf } from "./notes";
import { openPages } from "./pages";
import { Replay } from "./Replay";
import "../ui/parts.css";
import "../ui/page.css";
import "./replay.css";

/** A finished game, from its link or from a file. */
export function RecordPage({ link }: { link: string }) {
  const text = useText("replay");
  const [shell, ui] = [useText("shell"), useText("ui")];
  const [file, setFile] = useState<File>();
  const { guides, error: noBoxes } = useGuides();
  const { value: opened, error } = useLoaded(file ?? link, async () => {
    const record = link ? await (await request(`records/${link}`)).blob() : file;
    if (!record) return null;
    const { first, pages } = await openPages(record);
    const game = first.views[0]?.game ?? "";
    return {
      record,
      first,
      pages,
      game,
      notes: await notesOf(record),
      screen: await loadScreen(game),
    };
  });
  const guide = guides?.find((each) => each.info.id === opened?.game);
  if (opened && guide) {
    return (
      <UnlessBroken instead={<Waiting problem={ui.unshown} />}>
        <Replay {...opened} guide={guide} link={link} />
        <CalledBack />
      </UnlessBroken>
    );
  }
  if (link) return <Waiting problem={error ?? noBoxes} />;
  return (
    <main class="door">
      <div class="paper stack">
        <h1>{text.open}</h1>
        <label class="field">
          {text.file}
          <input
            type="file"
            name="record"
            onChange={(event) => setFile(event.currentTarget.files?.[0])}
          />
        </label>
        <p class="problem" role="alert">
          {error?.message}
        </p>
        <Link to="" class="button">
          {shell.home}
        </Link>
      </div>
    </main>
  );
}
