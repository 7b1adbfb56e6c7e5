import type { ButtonHTMLAttributes } from "preact";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  kind?: "primary" | "quiet";
  class?: string;
}

export function Button({ kind, class: extra, ...rest }: ButtonProps) {
  return <button type="button" class={classes("button", kind, extra)} {...rest} />;
}

export function classes(...names: unknown[]): string {
  return names.filter((name) => typeof name === "string" && name).join(" ");
}
