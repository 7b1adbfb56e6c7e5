/** Reads aloud what is on the screen, with a voice that the device has without the network. */
import { useEffect } from "preact/hooks";
import { language } from "./language";
import { recall, remember } from "./storage";
import { useWatched, Watched } from "./watched";

export interface Manner {
  /** The text is read again whenever it changes. */
  occasion?: unknown;
  /** It is spoken only when it is asked for. */
  secret?: boolean;
  /** News is read once, though a shared device draws it anew for each person who takes it. */
  isNews?: boolean;
}

interface Line extends Manner {
  text: string;
}

// A laptop may be the TV in one tab and a player's in another.
const KEY = /\/tv(\/|$)/i.test(location.pathname) ? "narrates" : "reads aloud";
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

export const readsAloud = new Watched(recall(KEY, false));
const onShow = new Set<Line>();
let waiting: Line[] = [];
let lastNews: string | undefined;
/** Chromium drops the events of an utterance that nothing refers to. */
let current: { line: Line; utterance: SpeechSynthesisUtterance } | undefined;

export function offlineVoice(): SpeechSynthesisVoice | undefined {
  const wishes = navigator.languages;
  const tag = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
  const voices = (synthesis?.getVoices() ?? []).filter(
    (each) => each.localService && tag(each).split("-")[0] === language().split("-")[0],
  );
  const accented = voices.filter((each) => wishes.includes(tag(each)));
  return voices.find((each) => each.default) ?? accented[0] ?? voices[0];
}

/** Reads the text when it appears. */
export function useReadAloud(
  text: string | false | undefined,
  { occasion, secret, isNews }: Manner = {},
): void {
  const isOn = useWatched(readsAloud);
  useEffect(() => {
    if (!text || !isOn) return;
    const line = { text, secret, isNews };
    onShow.add(line);
    if (!secret && text !== lastNews) waiting.push(line);
    speakNext();
    return () => {
      onShow.delete(line);
      waiting = waiting.filter((each) => each !== line);
      // Any other line is finished, but this one's owner may have passed the device on.
      if (secret && current?.line === line) interrupt();
    };
  }, [text, occasion, secret, isOn]);
}

/** All that is on the screen, secrets too. */
export function sayAgain(): void {
  waiting = [...onShow];
  interrupt();
}

/** Cuts short what is being said, when the screen has moved on from it. */
export function interrupt(): void {
  const wasSpeaking = Boolean(current);
  current = undefined;
  if (wasSpeaking) synthesis?.cancel();
  speakNext();
}

export function setReadsAloud(isOn: boolean, greeting: string): void {
  remember(KEY, isOn);
  readsAloud.set(isOn);
  // iOS lets a page speak only once it has done so during a tap.
  waiting = isOn ? [{ text: greeting }] : [];
  interrupt();
}

function speakNext(): void {
  const voice = waiting.length > 0 ? offlineVoice() : undefined;
  const line = voice && !current ? waiting.shift() : undefined;
  if (!voice || !line) return;
  if (line.isNews) lastNews = line.text;
  const utterance = new SpeechSynthesisUtterance(line.text);
  Object.assign(utterance, { voice, lang: voice.lang });
  const finish = (event: Event) => {
    if (current?.utterance !== utterance) return;
    current = undefined;
    if ((event as SpeechSynthesisErrorEvent).error !== "not-allowed") return speakNext();
    if (onShow.has(line)) waiting.unshift(line); // a page that was reloaded speaks after a tap
  };
  Object.assign(utterance, { onend: finish, onerror: finish });
  current = { line, utterance };
  synthesis?.speak(utterance);
}

function markPage(isOn: boolean): void {
  document.documentElement.classList.toggle("reads-aloud", isOn);
}

markPage(readsAloud.value);
readsAloud.watch(markPage);
addEventListener("click", speakNext);
if (synthesis) {
  synthesis.onvoiceschanged = speakNext;
  synthesis.getVoices(); // the first call only starts to load them
}
