import { classes } from "./Button";
import { useTable } from "./table";

export function artUrl(game: string, name: string): string {
  return `art/${game}/${name}.svg`;
}

/** A picture from this game's `art` folder. Without `alt`, it is decoration. */
export function Art({
  name,
  alt = "",
  class: extra,
}: {
  name: string;
  alt?: string;
  class?: string;
}) {
  const source = artUrl(useTable().view.game, name);
  return <img class={classes("art", extra)} src={source} alt={alt} draggable={false} />;
}
