import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { download } from "../../ui/files";
import { GuardedButton } from "../../ui/GuardedButton";
import type { Reveal } from "../../ui/reveal";
import { useOnTv, useTable } from "../../ui/table";
import { type Text, useText } from "../../ui/text";
import { Contents } from "./Contents";
import { AskReplacement, Replacing } from "./Moves";
import { Page } from "./Page";
import { OpenBook } from "./pieces";
import { Scroll } from "./Scroll";
import { Fans, LONGEST_QUOTE, Stories, Told } from "./Stories";
import { Storytime } from "./Storytime";
import { useTheme } from "./theme";
import type { Board, Seen } from "./types.gen";

export function Favourites() {
  const { view, names, myTurn, place, play } = useTable<Seen>();
  const text = useText("one-more-word");
  const onTv = useOnTv();
  const { replacing, own_favourites: own } = view.table;
  const acts = myTurn && place === "phone";
  const marks = acts && !replacing;
  const prompt = replacing
    ? acts
      ? text.replace
      : text.replaces({ name: names[replacing.author] ?? "" })
    : marks
      ? text.mark
      : place === "tv" && text.everyoneMarks;
  const actions = replacing ? (
    acts && <Replacing />
  ) : (
    <div class="pair">
      {view.seat !== null && <AskReplacement />}
      {marks && (
        <GuardedButton kind="primary" name="done" onClick={() => play({ type: "done" })}>
          {text.done({ count: own.length })}
        </GuardedButton>
      )}
    </div>
  );
  return (
    <Storytime
      prompt={prompt}
      news={!!replacing && text.unwanted}
      tip={marks && text.markTip}
      actions={actions}
    >
      {onTv ? (
        <Contents />
      ) : (
        <Page>
          <Scroll label={text.stories}>
            <Stories
              onMark={
                marks ? (story, favourite) => play({ type: "mark", story, favourite }) : undefined
              }
            />
          </Scroll>
        </Page>
      )}
    </Storytime>
  );
}

/** The favourites one by one, the best loved last, and then all ten to keep. */
export function ReadBack({ reveal }: { reveal: Reveal }) {
  const { view, names } = useTable<Seen>();
  const theme = useTheme();
  const text = useText("one-more-word");
  const onTv = useOnTv();
  const { table } = view;
  const story = reveal.running ? table.stories[table.read_back[reveal.step] ?? 0] : undefined;
  const fans = story && text.lovedBy({ names: story.fans.map((seat) => names[seat] ?? "") });
  const actions = (
    <div class="options">
      <CopyButton text={asText(table)}>{text.copy}</CopyButton>
      <Button name="download" onClick={() => download(`${text.fileName}.txt`, asText(table))}>
        {text.download}
      </Button>
    </div>
  );
  return (
    <Storytime
      prompt={
        story
          ? text.favourite({ number: reveal.step + 1, all: table.read_back.length })
          : text.theEnd
      }
      news={fans}
      reveal={reveal}
      fans={story?.fans}
      moods={story && names.map((_, seat) => story.fans.includes(seat) && "delighted")}
      highlight={highlightOf(table, text)}
      actions={actions}
    >
      {onTv ? (
        story ? (
          <OpenBook theme={theme}>
            <Told key={reveal.step} story={story} />
          </OpenBook>
        ) : (
          <Contents />
        )
      ) : (
        <Page>
          <Scroll key={reveal.step} label={text.stories}>
            {story ? (
              <Told story={story}>
                <Fans story={story} />
              </Told>
            ) : (
              <Stories />
            )}
          </Scroll>
        </Page>
      )}
    </Storytime>
  );
}

/** The best loved story or, if none was marked, the longest. */
function highlightOf(
  { stories, read_back: readBack }: Board,
  text: Text<"one-more-word">,
): string | false {
  const lengths = stories.map((story) => story.authors.length);
  const index = readBack.at(-1) ?? lengths.indexOf(Math.max(...lengths));
  const story = stories[index];
  if (!story) return false;
  const named =
    story.text.length > LONGEST_QUOTE
      ? text.story({ number: index + 1 })
      : text.quoted({ story: story.text });
  return story.fans.length > 0
    ? text.bestLoved({ story: named, count: story.fans.length })
    : text.longest({ story: named, words: story.authors.length });
}

function asText({ theme, stories }: Board): string {
  const lines = stories.map(({ text, fans }, index) =>
    `${index + 1}. ${text} ${"♥".repeat(fans.length)}`.trim(),
  );
  return `${theme}\n\n${lines.join("\n")}\n`;
}
