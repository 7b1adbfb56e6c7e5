import type { ComponentChildren } from "preact";
import { classes } from "../../ui/Button";
import { Pick } from "../../ui/Pick";
import { Token } from "../../ui/Token";
import { useTable } from "../../ui/table";
import { useText } from "../../ui/text";
import type { Seen, Story } from "./types.gen";

/** Anything longer is shown on the page alone, and not quoted in a headline or a margin. */
export const LONGEST_QUOTE = 160;

const HEART = "M12 21.5C-5 10 5-3 12 6.5 19-3 29 10 12 21.5z";

interface Props {
  /** By default, all of them. */
  from?: number;
  to?: number;
  /** With it, each can be marked as a favourite. */
  onMark?(story: number, favourite: boolean): void;
}

/** The finished stories. */
export function Stories({ from = 0, to, onMark }: Props) {
  const { table, options } = useTable<Seen>().view;
  return (
    <ol class="stories">
      {table.stories.slice(from, to).map((story, at) => {
        const index = from + at;
        const own = table.own_favourites.includes(index);
        const line = (
          <>
            <b class="taken" data-number={index + 1} />
            <bdi lang={options.language}>{story.text}</bdi>
            {onMark || (own && table.phase !== "over") ? (
              <Heart full={own} />
            ) : (
              <Fans story={story} />
            )}
          </>
        );
        return (
          <li key={index} class={classes((own || story.fans.length > 0) && "loved")}>
            {onMark ? (
              <Pick
                class="line"
                name={`story-${index}`}
                label={story.text}
                chosen={own}
                onClick={() => onMark(index, !own)}
              >
                {line}
              </Pick>
            ) : (
              <div class="line">{line}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** One story in large letters. Its words land one by one, each over its author's face. */
export function Told({ story, children }: { story: Story; children?: ComponentChildren }) {
  const { language } = useTable<Seen>().view.options;
  return (
    <figure class={classes("told", story.authors.length > 16 && "long")}>
      <p lang={language} dir="auto">
        {story.text.split(" ").map((word, index) => (
          <span key={index} class="drop" style={{ "--way": index / story.authors.length }}>
            {word} <Token seat={story.authors[index] ?? 0} />
          </span>
        ))}
      </p>
      {children}
    </figure>
  );
}

export function Fans({ story }: { story: Story }) {
  const { names } = useTable<Seen>();
  const text = useText("one-more-word");
  if (story.fans.length === 0) return null;
  const who = text.lovedBy({ names: story.fans.map((seat) => names[seat] ?? "") });
  return (
    <span class="fans" role="img" aria-label={who} title={who}>
      <Heart full />
      <b>{story.fans.length}</b>
    </span>
  );
}

export function Heart({ full }: { full: boolean }) {
  return (
    <svg class={classes("heart", full && "full pop")} viewBox="0 0 24 24" aria-hidden="true">
      <path d={HEART} />
    </svg>
  );
}
