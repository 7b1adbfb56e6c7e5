import { useState } from "preact/hooks";
import { request } from "../shell/api";
import { Button } from "../ui/Button";
import { Choose, numbers, Switch } from "../ui/Choose";
import { dayOf, download } from "../ui/files";
import { useLanguage } from "../ui/language";
import { complain } from "../ui/Toast";
import { useText } from "../ui/text";
import type { GameGuide } from "../wire.gen";
import { useRoom } from "./context";
import { PackChoice } from "./packs/Packs";

const MOST_TABLES = 30;

export function PaperKit({
  guide: { info, materials, uses_words: usesWords },
}: {
  guide: GameGuide;
}) {
  const { send } = useRoom();
  const text = useText("paperKit");
  const language = useLanguage();
  const [paper, setPaper] = useState(/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const [players, setPlayers] = useState(String(info.max_players));
  const [pack, setPack] = useState<string | null>(null);
  const [making, setMaking] = useState(false);
  const [tables, setTables] = useState("1");
  const [savesInk, setSavesInk] = useState(false);
  const make = async () => {
    setMaking(true);
    const words = pack ? (await send({ type: "pack", name: pack }))?.data : [];
    const order = JSON.stringify({
      game: info.id,
      paper,
      language,
      players: Number(players),
      words,
      tables: Number(tables),
      save_ink: savesInk,
    });
    await request("kit", order).then(
      async (pdf) => download(`${info.id}-${dayOf()}.pdf`, await pdf.blob()),
      complain,
    );
    setMaking(false);
  };
  return (
    <section class="stack">
      <h3>{text.print}</h3>
      <p>{materials}</p>
      <div class="row inline-form">
        <Choose
          name="paper"
          label={text.paper}
          value={paper}
          choices={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
          onChoose={setPaper}
        />
        <Choose
          name="players"
          label={text.players}
          value={players}
          choices={numbers(info.min_players, info.max_players)}
          onChoose={setPlayers}
        />
        <Choose
          name="tables"
          label={text.tables}
          value={tables}
          choices={numbers(1, MOST_TABLES)}
          onChoose={setTables}
        />
        <Switch name="save-ink" label={text.ink} on={savesInk} onSwitch={setSavesInk} />
        {usesWords && <PackChoice pack={pack} onChoose={setPack} />}
        <Button name="print" disabled={making} onClick={make}>
          {making ? text.making : text.make}
        </Button>
      </div>
    </section>
  );
}
