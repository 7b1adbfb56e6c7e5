import { useState } from "preact/hooks";
import { Folk } from "../folk/Folk";
import { joining } from "../shell/connection";
import { Button, classes } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useText, withColon } from "../ui/text";
import { useRoom } from "./context";
import { LEVELS } from "./levels";
import { NameForm, PersonDialog } from "./PersonDialog";

export function People() {
  const { room, you, members, isHost, nameOf, send } = useRoom();
  const text = useText("people");
  const levels = useText("levels");
  const [opened, setOpened] = useState<number | "bot" | "share" | null>(null);
  // A late answer must not close a dialog that has been opened since.
  const close = () => setOpened((now) => (now === opened ? null : now));
  const chosen = members.find((each) => each.id === opened);
  return (
    <section class="paper stack people">
      <h2>{text.title}</h2>
      <ul class="row">
        {members.map((person) => {
          const own = you.people.includes(person.id);
          const Chip = own || (isHost && person.id !== room.owner) ? "button" : "span";
          const notes = [
            person.id === room.host && text.host,
            own && text.you,
            !own && person.beside && text.beside({ name: nameOf(person.beside) }),
            person.level && `${withColon(text.bot)} ${levels[person.level]}`,
            person.program && text.bot,
            person.muted && text.muted,
            !person.present && text.away,
            !person.sitting && text.watching,
          ].filter(Boolean);
          const opens = { name: `person-${person.id}`, onClick: () => setOpened(person.id) };
          return (
            <li key={person.id} class="pop">
              <Chip
                class={classes("person", !(person.present && person.sitting) && "absent")}
                {...(Chip === "button" && opens)}
              >
                <Folk who={person.figure} still={!own} />
                <span>
                  <b>
                    <bdi>{person.name}</bdi>
                  </b>
                  {notes.length > 0 && <small>{notes.join(" · ")}</small>}
                </span>
              </Chip>
            </li>
          );
        })}
      </ul>
      <div class="row">
        {isHost && (
          <Button name="add-bot" onClick={() => setOpened("bot")}>
            {text.addBot}
          </Button>
        )}
        <Button name="share-device" onClick={() => setOpened("share")}>
          {text.share}
        </Button>
      </div>
      {chosen && <PersonDialog person={chosen} onClose={close} />}
      {opened === "bot" && (
        <Dialog title={text.addBot} onClose={close}>
          {LEVELS.map((level) => (
            <Button
              key={level}
              name={level}
              onClick={() => send({ type: "add_bot", level }).then(close)}
            >
              {levels[level]}
            </Button>
          ))}
        </Dialog>
      )}
      {opened === "share" && (
        <Dialog title={text.share} onClose={close}>
          <p>{text.shareHelp}</p>
          {members
            .filter((each) => !each.present)
            .map(({ id, name }) => (
              <Button
                key={id}
                name={`claim-${id}`}
                onClick={async () => (await send({ type: "claim", name })) && close()}
              >
                {text.back({ name })}
              </Button>
            ))}
          <NameForm
            action={text.add}
            onName={async (name) => (await send(joining(name))) && close()}
          />
        </Dialog>
      )}
    </section>
  );
}
