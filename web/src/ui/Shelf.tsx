import type { GameGuide, GameInfo } from "../wire.gen";
import { artUrl } from "./Art";
import { useText } from "./text";

export function Emblem({ game }: { game: string }) {
  return <img class="emblem" src={artUrl(game, "emblem")} alt="" />;
}

export function Facts({ info }: { info: GameInfo }) {
  const text = useText("shelf");
  const range = [...new Set([info.min_players, info.max_players])].join("–");
  const facts = [
    text.players({ range }),
    text.minutes({ minutes: info.minutes }),
    text.kinds[info.kind],
  ];
  return (
    <span class="soft">{[...facts, ...(info.cooperative ? [text.together] : [])].join(" · ")}</span>
  );
}

interface Props {
  guides: GameGuide[];
  /** How many sit at the table, to say what fits. */
  heads?: number;
  onPick?(game: string): void;
}

/** Games as boxes to pick from. */
export function Shelf({ guides, heads, onPick }: Props) {
  const text = useText("shelf");
  const Cover = onPick ? "button" : "div";
  const fit = ({ min_players: least, max_players: most }: GameInfo, count: number) => {
    if (count < least) return <span class="fit-note">{text.bots({ count: least - count })}</span>;
    if (count > most)
      return <span class="fit-note">{text.tables({ count: Math.ceil(count / most) })}</span>;
    return <span class="fit-note fits">✓ {text.fits}</span>;
  };
  return (
    <ul class="tiles">
      {guides.map(({ info, name, tagline }) => (
        <li key={info.id} style={{ "--game": info.colour }}>
          <Cover
            class="box paper"
            {...(onPick && { name: info.id, onClick: () => onPick(info.id) })}
          >
            <Emblem game={info.id} />
            <span class="box-text">
              <b>{name}</b>
              <span>{tagline}</span>
              <Facts info={info} />
              {heads ? fit(info, heads) : null}
            </span>
          </Cover>
        </li>
      ))}
    </ul>
  );
}
