import { AreYouSure } from "../../ui/AreYouSure";
import { Choose } from "../../ui/Choose";
import { Dialog } from "../../ui/Dialog";
import { catalogue } from "../../ui/language";
import { useText } from "../../ui/text";
import { useRoom } from "../context";
import { NewPack } from "./NewPack";

export function PackChoice({
  pack,
  onChoose,
}: {
  pack: string | null;
  onChoose(pack: string | null): void;
}) {
  const { room } = useRoom();
  const text = useText("packs");
  const choices = room.packs.map(([name]) => [name, name] as const);
  return (
    <Choose
      name="pack"
      label={text.pack}
      value={pack ?? ""}
      choices={[["", text.builtIn], ...choices]}
      onChoose={(name) => onChoose(name || null)}
    />
  );
}

export function WordLanguage() {
  const { room, guides, send } = useRoom();
  const spoken = Object.entries(catalogue.value.languages).filter(([language]) =>
    guides.some(({ info }) => info.word_languages.includes(language)),
  );
  return (
    <Choose
      name="word-language"
      label={useText("packs").language}
      value={room.language}
      choices={spoken}
      onChoose={(language) => send({ type: "set_language", language })}
    />
  );
}

export function Packs() {
  const { room, isOwner, send, open } = useRoom();
  const text = useText("packs");
  return (
    <Dialog title={text.title} onClose={() => open(null)}>
      <WordLanguage />
      <ul class="stack">
        {room.packs.map(([name, count]) => (
          <li key={name} class="row">
            <p class="grow">
              <b>{name}</b> <span class="soft">{text.count({ count })}</span>
            </p>
            {isOwner && (
              <AreYouSure
                name="remove-pack"
                question={text.sure}
                onSure={() => send({ type: "remove_pack", name })}
              >
                {text.remove}
              </AreYouSure>
            )}
          </li>
        ))}
      </ul>
      <NewPack key={room.packs.length} />
    </Dialog>
  );
}
