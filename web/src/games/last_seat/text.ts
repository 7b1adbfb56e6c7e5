import { messages } from "../../ui/language";

export const useText = messages(
  {
    pick: (chair: number) => `Pick a card for seat ${chair}`,
    showing: (chair: number) => `Who gets seat ${chair}?`,
    card: (card: number) => `Card ${card}`,
    play: (card: number | null) => (card ? `Play the ${card}` : "Pick a card"),
    yours: (card: number) => `You played the ${card}. It is still a secret.`,
    takes: (name: string, chair: number, card: number) =>
      `${name} takes seat ${chair} with a ${card}.`,
    staysEmpty: (chair: number) => `Every card has a twin, so seat ${chair} stays empty.`,
    chair: (chair: number, owner?: string) => `Seat ${chair}: ${owner ?? "empty"}`,
    pair: "2 more for the pair",
    row: "The five seats, and the cards played for each",
    twin: "cancelled by a twin",
    firstTip: "Seat 1 is worth just 1 point. A low card now keeps your high ones for later.",
    tip: "Equal cards cancel out. The table shows which cards the others have spent.",
    pairTip: "You hold the seat before this one, so this one would score 2 more.",
  },
  {
    pick: (chair) => `Wähle eine Karte für Platz ${chair}`,
    showing: (chair) => `Wer bekommt Platz ${chair}?`,
    card: (card) => `Karte ${card}`,
    play: (card) => (card ? `Die ${card} spielen` : "Wähle eine Karte"),
    yours: (card) => `Du hast die ${card} gespielt. Noch ist sie geheim.`,
    takes: (name, chair, card) => `${name} bekommt Platz ${chair} mit einer ${card}.`,
    staysEmpty: (chair) => `Jede Karte liegt mehrfach, Platz ${chair} bleibt leer.`,
    chair: (chair, owner) => `Platz ${chair}: ${owner ?? "leer"}`,
    pair: "2 extra für das Paar",
    row: "Die fünf Plätze und die Karten, die dafür gespielt wurden",
    twin: "durch eine gleiche Karte aufgehoben",
    firstTip: "Platz 1 bringt nur 1 Punkt. Mit einer kleinen Karte sparst du die hohen auf.",
    tip: "Gleiche Karten heben sich auf. Auf dem Tisch siehst du, welche schon weg sind.",
    pairTip: "Dir gehört der Platz davor, dieser hier brächte also 2 Punkte extra.",
  },
);
