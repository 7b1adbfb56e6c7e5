import { useState } from "preact/hooks";
import { artUrl } from "../../ui/Art";
import { classes } from "../../ui/Button";
import { preloaded } from "../../ui/preloading";

/** A picture from the game's art that needs no table, so that the demonstration can show it. */
export function Prop({ name, class: extra }: { name: string; class?: string }) {
  return <img class={classes("art", extra)} src={artUrl("grimaffen", name)} alt="" />;
}

/** Parses them ahead and holds on to them, or a slow TV would drop frames in a reveal. */
export function usePropsReady(names: string[]): void {
  useState(() => names.map((name) => preloaded(artUrl("grimaffen", name))));
}
