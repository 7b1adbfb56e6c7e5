import { Button } from "../../ui/Button";
import { Choose, numbers, Switch } from "../../ui/Choose";
import { nameOfLanguage } from "../../ui/language";
import { useText, withColon } from "../../ui/text";
import type { GameGuide, PlanView, Variation } from "../../wire.gen";
import { useRoom } from "../context";
import { PackChoice, WordLanguage } from "../packs/Packs";
import { useReplanning } from "./planning";

/** What a variation's value is called. */
export function useVariationValue(): (variation: Variation, value: unknown) => string {
  const text = useText("variations");
  return ({ kind, choices }, value) => {
    if (kind === "switch") return value ? text.on : text.off;
    return choices.find(([each]) => each === value)?.[1] ?? String(value);
  };
}

export function AgreedRules({ guide, plan }: { guide: GameGuide; plan: PlanView }) {
  const { room, nameOf } = useRoom();
  const [text, packText, called] = [useText("variations"), useText("packs"), useVariationValue()];
  const language = nameOfLanguage(room.language);
  const agreed = [
    guide.starter && plan.starter !== null && [guide.starter, nameOf(plan.starter)],
    ...guide.variations.map((each) => [
      withColon(each.label),
      called(each, plan.options[each.name] ?? each.default),
    ]),
    guide.has_coach && [withColon(text.hints), plan.hints ? text.on : text.off],
    (guide.info.kind === "words" || plan.pack) &&
      hasWords(guide) && [withColon(packText.language), language],
    guide.uses_words && [withColon(packText.pack), plan.pack ?? packText.builtIn],
  ];
  return (
    <>
      {agreed.filter(Array.isArray).map(([what, value]) => (
        <p key={what}>
          {what} <b>{value}</b>
        </p>
      ))}
    </>
  );
}

/** The host changes them, and everyone sees them. */
export function Variations({ guide, plan }: { guide: GameGuide; plan: PlanView }) {
  const { isHost, nameOf } = useRoom();
  const text = useText("variations");
  const packText = useText("packs");
  const { chosen, hints, starter } = plan;
  const change = useReplanning();
  const current = (each: Variation) => plan.options[each.name] ?? each.default;
  if (!(guide.variations.length || guide.has_coach || hasWords(guide) || guide.starter))
    return null;
  if (!isHost) {
    return (
      <section class="paper stack">
        <h2>{text.title}</h2>
        <AgreedRules guide={guide} plan={plan} />
      </section>
    );
  }
  return (
    <section class="paper stack">
      <h2>{text.title}</h2>
      {guide.starter && plan.tables.length === 1 && (
        <fieldset class="row">
          <legend>{guide.starter}</legend>
          {[...plan.players]
            .sort((one, other) => one - other)
            .map((person) => (
              <Button
                key={person}
                name={`starter-${person}`}
                aria-pressed={person === starter}
                onClick={() => change({ starter: person })}
              >
                {nameOf(person)}
              </Button>
            ))}
        </fieldset>
      )}
      {guide.variations.map((each) => (
        <div key={each.name}>
          <Control
            variation={each}
            value={current(each)}
            onChange={(value) => change({ options: { ...chosen, [each.name]: value } })}
          />
          <p class="soft">{each.help}</p>
        </div>
      ))}
      {guide.has_coach && (
        <Switch
          name="hints"
          label={text.hints}
          on={hints}
          onSwitch={(on) => change({ hints: on })}
        />
      )}
      {hasWords(guide) && <Words guide={guide} plan={plan} />}
      {plan.words_left_out > 0 && (
        <p class="problem">{packText.leftOut({ count: plan.words_left_out })}</p>
      )}
    </section>
  );
}

function hasWords({ info }: GameGuide): boolean {
  return info.word_languages.length > 0;
}

function Words({ guide, plan }: { guide: GameGuide; plan: PlanView }) {
  const [{ open }, text, change] = [useRoom(), useText("packs"), useReplanning()];
  const { word_languages, bot_languages } = guide.info;
  return (
    <div>
      <div class="row inline-form">
        <WordLanguage />
        {guide.uses_words && (
          <>
            <PackChoice pack={plan.pack} onChoose={(pack) => change({ pack })} />
            <Button name="packs" onClick={() => open("packs")}>
              {text.title}
            </Button>
          </>
        )}
      </div>
      <p class="soft">
        {text.wordsIn({ languages: word_languages.map(nameOfLanguage) })}{" "}
        {bot_languages.length < word_languages.length &&
          text.botsSpeak({ languages: bot_languages.map(nameOfLanguage) })}
      </p>
    </div>
  );
}

interface ControlProps {
  variation: Variation;
  value: unknown;
  onChange(value: unknown): void;
}

function Control({
  variation: { name, label, kind, choices, least, most },
  value,
  onChange,
}: ControlProps) {
  const named = { name: `option-${name}`, label };
  if (kind === "switch") return <Switch {...named} on={Boolean(value)} onSwitch={onChange} />;
  if (kind === "choice")
    return <Choose {...named} value={String(value)} choices={choices} onChoose={onChange} />;
  return (
    <Choose
      {...named}
      value={String(value)}
      choices={numbers(least ?? 0, most ?? 99)}
      onChoose={(each) => onChange(Number(each))}
    />
  );
}
