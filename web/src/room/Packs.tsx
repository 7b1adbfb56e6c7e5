import { useEffect, useState } from "preact/hooks";
import { ask } from "../shell/api";
import { AreYouSure } from "../ui/AreYouSure";
import { Button } from "../ui/Button";
import { Choose } from "../ui/Choose";
import { Dialog } from "../ui/Dialog";
import { useKept } from "../ui/drafts";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { LANGUAGE_NAMES, type Language, messages } from "../ui/language";
import { useRoom } from "./context";

const PAUSE_IN_TYPING = 400;
const PREVIEWED = 60;

export const usePackText = messages(
  {
    title: "Word packs",
    pack: "Words",
    builtIn: (language: Language) => `Built in (${LANGUAGE_NAMES[language]})`,
    language: "The language of this room’s words",
    count: (count: number) => `${count} entries`,
    remove: "Remove",
    sure: "The pack will be removed from this room.",
    add: "Add a pack",
    paste: "Paste a list",
    upload: "Or upload a text or CSV file",
    preview: (count: number) => `${count} entries were read. Tap one, such as a title, to drop it.`,
    drop: (word: string) => `Drop ${word}`,
    all: "Show all",
    name: "The pack’s name",
    save: "Save the pack",
  },
  {
    title: "Wortlisten",
    pack: "Wörter",
    builtIn: (language) => `Mitgeliefert (${LANGUAGE_NAMES[language]})`,
    language: "Die Sprache der Wörter in diesem Raum",
    count: (count) => `${count} Einträge`,
    remove: "Entfernen",
    sure: "Die Liste wird aus diesem Raum entfernt.",
    add: "Liste hinzufügen",
    paste: "Liste einfügen",
    upload: "Oder eine Text- oder CSV-Datei hochladen",
    preview: (count) =>
      `${count} Einträge gelesen. Tipp auf einen, etwa eine Überschrift, um ihn zu streichen.`,
    drop: (word) => `${word} streichen`,
    all: "Alle zeigen",
    name: "Name der Liste",
    save: "Liste speichern",
  },
);

export function PackChoice({
  pack,
  onChoose,
}: {
  pack: string | null;
  onChoose(pack: string | null): void;
}) {
  const { room } = useRoom();
  const text = usePackText();
  const choices = room.packs.map(([name]) => [name, name] as const);
  return (
    <Choose
      name="pack"
      label={text.pack}
      value={pack ?? ""}
      choices={[["", text.builtIn(room.language)], ...choices]}
      onChoose={(name) => onChoose(name || null)}
    />
  );
}

export function Packs() {
  const { room, send, open } = useRoom();
  const text = usePackText();
  const languages = Object.entries(LANGUAGE_NAMES) as [Language, string][];
  return (
    <Dialog title={text.title} onClose={() => open(null)}>
      <Choose
        name="word-language"
        label={text.language}
        value={room.language}
        choices={languages}
        onChoose={(language) => send({ type: "set_language", language })}
      />
      <ul class="stack">
        {room.packs.map(([name, count]) => (
          <li key={name} class="row">
            <p class="grow">
              <b>{name}</b> <span class="soft">{text.count(count)}</span>
            </p>
            <AreYouSure
              name="remove-pack"
              question={text.sure}
              onSure={() => send({ type: "remove_pack", name })}
            >
              {text.remove}
            </AreYouSure>
          </li>
        ))}
      </ul>
      <NewPack key={room.packs.length} />
    </Dialog>
  );
}

function NewPack() {
  const { room, send } = useRoom();
  const text = usePackText();
  const [pasted, setPasted] = useKept(`${room.code}/pack ${room.packs.length}`, "");
  const [file, setFile] = useState<File>();
  const [name, setName] = useState("");
  const [words, setWords] = useState<string[]>([]);
  const [problem, setProblem] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => {
    let wanted = true;
    const show = (read: string[], why = "") => wanted && [setWords(read), setProblem(why)];
    const read = () => {
      if (!file && !pasted.trim()) return show([]);
      ask<string[]>("packs", file ?? pasted).then(show, (error) => show([], error.message));
    };
    const timer = setTimeout(read, file ? 0 : PAUSE_IN_TYPING);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [pasted, file]);
  const upload = (chosen?: File) => {
    setFile(chosen);
    if (chosen && !name) setName(chosen.name.replace(/\.\w+$/, "").slice(0, 32));
  };
  const save = async () => (await send({ type: "add_pack", name, words })) && setPasted("");
  return (
    <Form onSubmit={save}>
      <h3>{text.add}</h3>
      <label class="field">
        {text.paste}
        <textarea
          name="list"
          rows={4}
          value={pasted}
          onInput={(event) => [setFile(undefined), setPasted(event.currentTarget.value)]}
        />
      </label>
      <label class="field">
        {text.upload}
        <input
          type="file"
          name="file"
          onChange={(event) => upload(event.currentTarget.files?.[0])}
        />
      </label>
      <p role="status" class={problem ? "problem" : "soft"}>
        {problem || (words.length > 0 && text.preview(words.length))}
      </p>
      <div class="row preview">
        {(showsAll ? words : words.slice(0, PREVIEWED)).map((word) => (
          <button
            key={word}
            type="button"
            class="person"
            aria-label={text.drop(word)}
            onClick={() => setWords(words.filter((each) => each !== word))}
          >
            <span>
              <bdi>{word}</bdi> <Icon name="close" />
            </span>
          </button>
        ))}
        {!showsAll && words.length > PREVIEWED && (
          <Button onClick={() => setShowsAll(true)}>{text.all}</Button>
        )}
      </div>
      <label class="field">
        {text.name}
        <input
          name="pack-name"
          value={name}
          required
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button kind="primary" type="submit" name="save-pack" disabled={words.length === 0}>
        {text.save}
      </Button>
    </Form>
  );
}
