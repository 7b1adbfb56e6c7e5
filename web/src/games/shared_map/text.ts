import { messages } from "../../ui/language";

export const useText = messages(
  {
    asked: {
      landmark: "Mark your landmark on the edge",
      start: "Agree on a start in the middle",
      destination: "Agree on a destination on the edge",
      route: "Draw the next segment",
    },
    doing: {
      landmark: (name: string) => `${name} marks a landmark`,
      start: (name: string) => `${name} enters your start`,
      destination: (name: string) => `${name} enters your destination`,
      route: (name: string) => `${name} has the pencil`,
    },
    confirm: {
      landmark: (cell: string) => `Mark ${cell}`,
      start: (cell: string) => `Start on ${cell}`,
      destination: (cell: string) => `Finish on ${cell}`,
      step: (cell: string) => `Draw to ${cell}`,
    },
    pickSquare: "Pick a square",
    plan: "Plan",
    cancel: "Cancel",
    planThree: "Pencil in three steps",
    stepsToPlan: (count: number) => (count === 1 ? "Pick 1 more square" : `Pick ${count} squares`),
    proposePlan: "Propose this plan",
    newMap: "New map",
    aboutNewMap: "A ready-made map replaces this one for everyone. Each of them can be finished.",
    kinds: {
      easy: "Easy: room for detours",
      medium: "Medium: a little to spare",
      tight: "Tight: every segment counts",
    } as Record<string, string>,
    impossible: (limit: number, shortest: number | null) =>
      shortest
        ? `This map needs ${shortest} segments, and you have ${limit}. Try a new map.`
        : `This map cannot be finished in ${limit} segments. Try a new map.`,
    marked: (name: string, cell: string) => `${name} marked ${cell}.`,
    starts: (cell: string) => `The journey starts on ${cell}.`,
    ready: (start: string, goal: string) => `From ${start}, past every landmark, to ${goal}.`,
    drew: (name: string, cell: string) => `${name} drew to ${cell}.`,
    reached: (name: string, cell: string) => `${cell}: ${name}’s landmark!`,
    planned: (name: string, cells: string) => `${name} proposes ${cells}.`,
    points: (name: string, cell: string) => `${name} points at ${cell}.`,
    left: (count: number) => (count === 1 ? "1 segment left" : `${count} segments left`),
    arrived: (length: number) => `You arrived in ${length} segments!`,
    ranOut: "The segments ran out",
    compared: (length: number, shortest: number, won: boolean) =>
      won && length === shortest
        ? "Perfect: no route is shorter."
        : `The shortest route takes ${shortest}.`,
    ownRoute: (length: number) => `Your route: ${length}`,
    bestRoute: (length: number) => `Shortest: ${length}`,
    map: "The map",
    landmark: (name: string) => `${name}’s landmark`,
    start: "start",
    destination: "destination",
    end: "end of the route",
    visited: "visited",
    inPlan: "in the plan",
    onShortest: "on the shortest route",
    open: "can be picked",
    empty: "empty",
    tips: {
      landmark: "The route must visit every landmark. Close together is easier.",
      start: "Choose together. A start near a landmark saves segments.",
      destination: "The route ends here, so a square near the last landmark helps.",
    },
    routeTips: [
      "Tap a square next to the pencil. Visit every landmark, then the flag.",
      "Unsure? Plan shows everyone three steps, and costs no segment.",
      "You may walk back over the route, but every step counts.",
    ],
    pointTip: "Tap any square to point at it for everyone.",
  },
  {
    asked: {
      landmark: "Setze dein Wahrzeichen an den Rand",
      start: "Wählt einen Start in der Mitte",
      destination: "Wählt ein Ziel am Rand",
      route: "Zeichne den nächsten Strich",
    },
    doing: {
      landmark: (name) => `${name} setzt ein Wahrzeichen`,
      start: (name) => `${name} trägt euren Start ein`,
      destination: (name) => `${name} trägt euer Ziel ein`,
      route: (name) => `${name} hat den Stift`,
    },
    confirm: {
      landmark: (cell) => `Auf ${cell} setzen`,
      start: (cell) => `Start auf ${cell}`,
      destination: (cell) => `Ziel auf ${cell}`,
      step: (cell) => `Nach ${cell}`,
    },
    pickSquare: "Feld wählen",
    plan: "Planen",
    cancel: "Abbrechen",
    planThree: "Zeichne drei Schritte vor",
    stepsToPlan: (count) => (count === 1 ? "Noch 1 Feld" : `Noch ${count} Felder`),
    proposePlan: "Plan vorschlagen",
    newMap: "Neue Karte",
    aboutNewMap: "Eine fertige Karte ersetzt diese für alle. Jede davon ist zu schaffen.",
    kinds: {
      easy: "Leicht: Umwege sind erlaubt",
      medium: "Mittel: ein wenig Spielraum",
      tight: "Knapp: Jeder Strich zählt",
    },
    impossible: (limit, shortest) =>
      shortest
        ? `Diese Karte braucht ${shortest} Striche, ihr habt nur ${limit}. Nehmt eine neue.`
        : `Diese Karte ist mit ${limit} Strichen nicht zu schaffen. Nehmt eine neue.`,
    marked: (name, cell) => `${name} hat ${cell} markiert.`,
    starts: (cell) => `Die Reise beginnt auf ${cell}.`,
    ready: (start, goal) => `Von ${start} über alle Wahrzeichen nach ${goal}.`,
    drew: (name, cell) => `${name} hat nach ${cell} gezeichnet.`,
    reached: (name, cell) => `${cell}: das Wahrzeichen von ${name}!`,
    planned: (name, cells) => `${name} schlägt ${cells} vor.`,
    points: (name, cell) => `${name} zeigt auf ${cell}.`,
    left: (count) => (count === 1 ? "Noch 1 Strich" : `Noch ${count} Striche`),
    arrived: (length) => `Angekommen, mit ${length} Strichen!`,
    ranOut: "Die Striche sind aufgebraucht",
    compared: (length, shortest, won) =>
      won && length === shortest
        ? "Perfekt: Kürzer geht es nicht."
        : `Der kürzeste Weg braucht ${shortest}.`,
    ownRoute: (length) => `Euer Weg: ${length}`,
    bestRoute: (length) => `Kürzester: ${length}`,
    map: "Die Karte",
    landmark: (name) => `Wahrzeichen von ${name}`,
    start: "Start",
    destination: "Ziel",
    end: "Ende des Weges",
    visited: "besucht",
    inPlan: "im Plan",
    onShortest: "auf dem kürzesten Weg",
    open: "wählbar",
    empty: "leer",
    tips: {
      landmark: "Der Weg muss zu jedem Wahrzeichen. Nah beieinander ist es leichter.",
      start: "Entscheidet gemeinsam. Ein Start nah an einem Wahrzeichen spart Striche.",
      destination: "Hier endet der Weg, am besten also nah am letzten Wahrzeichen.",
    },
    routeTips: [
      "Tippe auf ein Feld neben dem Stift. Erst alle Wahrzeichen, dann die Fahne.",
      "Unsicher? Mit „Planen“ zeigst du allen drei Schritte. Das kostet keinen Strich.",
      "Ihr dürft auf dem Weg zurückgehen, aber jeder Schritt zählt.",
    ],
    pointTip: "Tippe auf ein Feld, um es allen zu zeigen.",
  },
);
