/**
 * Stands for an emoji's shapes inside a layer's SVG, so that the emoji set is needed only when baking.
 * `swaps` replaces fills, as in `{ '#f8312f': '#86d72f' }`; `none` removes a shape.
 */
export function emojiSvg(emoji: string, swaps: Readonly<Record<string, string>> = {}): string {
  return `<emoji>${[emoji, ...Object.entries(swaps).flat()].join(' ')}</emoji>`;
}

export function expandEmoji(svg: string, shapesOf: (emoji: string) => string): string {
  return svg.replace(/<emoji>(.*?)<\/emoji>/g, (_, content: string) => {
    const [emoji = '', ...swaps] = content.split(' ');
    return shapesOf(emoji).replace(/#[0-9a-f]{3,6}\b/gi, (fill) => {
      const at = swaps.findIndex((from, index) => index % 2 === 0 && from === fill.toLowerCase());
      return at < 0 ? fill : (swaps[at + 1] ?? fill);
    });
  });
}
