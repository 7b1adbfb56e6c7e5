import { useState } from "preact/hooks";
import { AreYouSure } from "../ui/AreYouSure";
import { Button } from "../ui/Button";
import { Switch } from "../ui/Choose";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { useText } from "../ui/text";
import type { PersonView } from "../wire.gen";
import { useRoom } from "./context";
import { Wardrobe } from "./Wardrobe";

export function PersonDialog({ person, onClose }: { person: PersonView; onClose(): void }) {
  const { room, you, members, isHost, isOwner, send } = useRoom();
  const text = useText("personDialog");
  const { id, name } = person;
  const own = you.people.includes(id);
  const newcomers = members.filter((each) => each.id > id && each.present && !each.level).reverse();
  const remove = () => send({ type: "remove", person: id });
  const muting = isHost && !own && !person.level && (
    <Switch
      name="muted"
      label={text.mute}
      on={person.muted}
      onSwitch={(muted) => send({ type: "mute", person: id, muted })}
    />
  );
  if (!(own || isOwner || person.level) && person.present) {
    return (
      <Dialog title={name} onClose={onClose}>
        {muting}
      </Dialog>
    );
  }
  return (
    <Dialog title={name} onClose={onClose}>
      <Wardrobe person={person} />
      <Switch
        name="sitting"
        label={text.sitting}
        on={person.sitting}
        disabled={room.controls.approval && !isHost}
        onSwitch={(sitting) => send({ type: "seat", person: id, sitting })}
      />
      <NameForm
        initial={name}
        action={text.rename}
        onName={(typed) => send({ type: "rename", person: id, name: typed })}
      />
      {muting}
      {isOwner && !person.present && newcomers.length > 0 && (
        <div class="row">
          <p>{text.handOver({ name })}</p>
          {newcomers.map((each) => (
            <AreYouSure
              key={each.id}
              name={`hand-over-${each.id}`}
              question={text.sureHandOver({ newcomer: each.name, name })}
              onSure={() =>
                send({ type: "hand_over", person: id, newcomer: each.id }).then(onClose)
              }
            >
              {each.name}
            </AreYouSure>
          ))}
        </div>
      )}
      {isOwner && !person.level && !person.program && id !== room.host && (
        <AreYouSure
          name="make-host"
          question={text.sureHost({ name })}
          onSure={() => send({ type: "take_hosting", person: id }).then(onClose)}
        >
          {text.makeHost}
        </AreYouSure>
      )}
      {person.level ? (
        <Button name="remove" onClick={remove}>
          {text.remove}
        </Button>
      ) : (
        <AreYouSure name="remove" question={text.sureRemove({ name })} onSure={remove}>
          {own ? text.leave : text.remove}
        </AreYouSure>
      )}
    </Dialog>
  );
}

interface NameProps {
  initial?: string;
  action: string;
  onName(name: string): void;
}

export function NameForm({ initial = "", action, onName }: NameProps) {
  const [name, setName] = useState(initial);
  return (
    <Form class="row inline-form" onSubmit={() => onName(name)}>
      <label class="field grow">
        {useText("personDialog").name}
        <input
          dir="auto"
          name="name"
          value={name}
          autocomplete="off"
          required={Boolean(initial)}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Button type="submit" name="save-name">
        {action}
      </Button>
    </Form>
  );
}
