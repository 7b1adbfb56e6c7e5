import { useEffect, useState } from "preact/hooks";
import { ask } from "../../shell/api";
import { Button } from "../../ui/Button";
import { Choose } from "../../ui/Choose";
import { useKept } from "../../ui/drafts";
import { Form } from "../../ui/Form";
import { said } from "../../ui/language";
import { useText } from "../../ui/text";
import type { PackPreview } from "../../wire.gen";
import { useRoom } from "../context";
import { useReplanning } from "../plan/planning";
import { Entries, isTooLong } from "./Entries";

const PAUSE_IN_TYPING = 400;
const OLD_ENCODINGS = [
  "Windows-1252",
  "Windows-1250",
  "Windows-1251",
  "Windows-1254",
  "MacRoman",
  "cp850",
];

/** How the host wants a list read, where the first reading was wrong. */
type Wishes = Partial<Record<"column" | "encoding", string>>;

function usePreview(list: File | string, wishes: Wishes) {
  const [preview, setPreview] = useState<PackPreview>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = true;
    const show = (read?: PackPreview, why = "") => wanted && [setPreview(read), setProblem(why)];
    const read = () => {
      if (typeof list === "string" && !list.trim()) return show();
      const route = `packs/preview?${new URLSearchParams(wishes)}`;
      // After a wish that fails, the choices stay, so that another can be made.
      const kept =
        Object.keys(wishes).length > 0 && preview ? { ...preview, entries: [] } : undefined;
      ask<PackPreview>(route, list).then(show, (error) => show(kept, error.message));
    };
    const timer = setTimeout(read, typeof list === "string" ? PAUSE_IN_TYPING : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [list, wishes]);
  return { preview, problem, setPreview };
}

export function NewPack() {
  const { room, connection, guideOf, send, open } = useRoom();
  const [text, replan] = [useText("packs"), useReplanning()];
  const [pasted, setPasted] = useKept(`${room.code}/pack ${room.packs.length}`, "");
  const [file, setFile] = useState<File>();
  const [typedName, setName] = useState<string>();
  const name = typedName ?? file?.name.replace(/\.\w+$/, "").slice(0, 32) ?? "";
  const [wishes, setWishes] = useState<Wishes>({});
  const { preview, problem, setPreview } = usePreview(file ?? pasted, wishes);
  const words = preview?.entries ?? [];
  const fault =
    problem ||
    (preview && words.length < preview.fewest && text.tooFew({ least: preview.fewest })) ||
    (preview &&
      words.some((word) => isTooLong(word, preview)) &&
      text.tooLong({ most: preview.longest }));
  const take = (chosen?: File) => {
    setFile(chosen);
    setWishes({});
  };
  const save = async () => {
    if (!(await send({ type: "add_pack", name, words }))) return;
    setPasted("");
    // The server has tidied its name.
    const [saved] = connection.snapshot.value.room?.packs.at(-1) ?? [];
    if (!room.plan || room.table || !guideOf(room.plan.game).uses_words) return;
    replan({ pack: saved });
    open(null);
  };
  return (
    <Form onSubmit={save}>
      <h3>{text.add}</h3>
      <label class="field">
        {text.paste}
        <textarea
          dir="auto"
          name="list"
          rows={4}
          value={pasted}
          onInput={(event) => [take(), setPasted(event.currentTarget.value)]}
        />
      </label>
      <label class="field">
        {text.upload}
        <input type="file" name="file" onChange={(event) => take(event.currentTarget.files?.[0])} />
      </label>
      <div role="status">
        {preview?.notes.map((note) => (
          <p key={note.en} class="soft">
            {said(note)}
          </p>
        ))}
        <p class={fault ? "problem" : undefined}>
          {fault || (preview && text.preview({ count: words.length }))}
        </p>
      </div>
      {preview && (preview.columns.length > 1 || wishes.column) && (
        <Choose
          name="column"
          label={text.column}
          value={wishes.column ?? preview.column}
          choices={[...preview.columns, ["all", text.allColumns], ["lines", text.wholeLines]]}
          onChoose={(column) => setWishes({ ...wishes, column })}
        />
      )}
      {preview?.encoding && (
        <Choose
          name="encoding"
          label={text.encoding}
          value={wishes.encoding ?? preview.encoding}
          choices={[...new Set([preview.encoding, ...OLD_ENCODINGS])].map((each) => [each, each])}
          onChoose={(encoding) => setWishes({ ...wishes, encoding })}
        />
      )}
      {preview && (
        <Entries preview={preview} onChange={(entries) => setPreview({ ...preview, entries })} />
      )}
      <label class="field">
        {text.name}
        <input
          dir="auto"
          name="pack-name"
          value={name}
          required
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button kind="primary" type="submit" name="save-pack" disabled={!preview || Boolean(fault)}>
        {preview && preview.found > preview.most ? text.randomPart : text.save}
      </Button>
    </Form>
  );
}
