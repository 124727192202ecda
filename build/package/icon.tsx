import { renderToStaticMarkup } from 'react-dom/server';
import { Mark } from '../../renderer/art/mark.tsx';

/** The studio's `--ink`, `--sky`, `--cloud` and `--leaf`. */
const [INK, SKY, CLOUD, LEAF] = ['#3a2233', '#8fd8f5', '#fffaf0', '#8fd65a'];

/** The studio's mark on a hill, in a rounded tile of 100 units with `margin` units around it. */
export function iconSvg(margin: number): string {
  const tile = { width: 100, height: 100, rx: 22.5 };
  const side = 100 + 2 * margin;
  return renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={`${-margin} ${-margin} ${side} ${side}`}>
      <title>Playseed</title>
      <clipPath id="tile">
        <rect {...tile} />
      </clipPath>
      <g clipPath="url(#tile)">
        <rect {...tile} fill={SKY} />
        <path
          d="M-4 58a9 9 0 0 1 9-11 8 8 0 0 1 15 2 5 5 0 0 1 0 9zM80 47a4 4 0 0 1 0-8 7 7 0 0 1 13-2 7 7 0 0 1 11 10z"
          fill={CLOUD}
        />
        <path d="M-5 82Q50 62 105 82V105H-5z" fill={LEAF} stroke={INK} strokeWidth="3.5" />
      </g>
      <svg x="9" y="8" width="82" height="82" overflow="visible" aria-hidden="true">
        <g stroke={INK} strokeLinecap="round" strokeLinejoin="round">
          <Mark />
        </g>
      </svg>
    </svg>,
  );
}
