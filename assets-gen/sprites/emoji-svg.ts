/** Stands for an emoji's shapes inside a layer's SVG, so that the emoji set is needed only when baking. */
export function emojiSvg(emoji: string): string {
  return `<emoji>${emoji}</emoji>`;
}

export function usesEmoji(svg: string): boolean {
  return svg.includes('<emoji>');
}

export function expandEmoji(svg: string, shapesOf: (emoji: string) => string): string {
  return svg.replace(/<emoji>(.*?)<\/emoji>/g, (_, emoji: string) => shapesOf(emoji));
}
