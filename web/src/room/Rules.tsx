import { Dialog } from "../ui/Dialog";
import { Facts } from "../ui/Shelf";
import { useText, withColon } from "../ui/text";
import type { GameGuide } from "../wire.gen";
import { useRoom } from "./context";
import { HowTo } from "./HowTo";
import { PaperKit } from "./PaperKit";
import { useVariationValue } from "./plan/Variations";

export function Rules({ guide }: { guide: GameGuide }) {
  const { room, game, open } = useRoom();
  const text = useText("rules");
  const called = useVariationValue();
  const inPlay =
    room.table?.game === guide.info.id && (game?.views[0]?.options as Record<string, unknown>);
  const example = guide.example ? [{ title: text.example, text: guide.example }] : [];
  return (
    <Dialog title={guide.name} onClose={() => open(null)}>
      <Facts info={guide.info} />
      <HowTo guide={guide} />
      {[...guide.rules, ...example].map((section) => (
        <section key={section.title}>
          <h3>{section.title}</h3>
          <p>{section.text}</p>
        </section>
      ))}
      {guide.variations.length > 0 && <h3>{text.variations}</h3>}
      {guide.variations.map((each) => (
        <p key={each.name}>
          <b>{each.label}.</b> {each.help}{" "}
          {inPlay && <b>{`${withColon(text.inPlay)} ${called(each, inPlay[each.name])}`}</b>}
        </p>
      ))}
      {guide.info.rulebook && <p class="soft">{text.credit({ rulebook: guide.info.rulebook })}</p>}
      {guide.has_kit && <PaperKit guide={guide} />}
    </Dialog>
  );
}
