/** Gives the image, which stays parsed for as long as something holds on to it. */
export function preloaded(src: string): HTMLImageElement {
  return Object.assign(new Image(), { src });
}
