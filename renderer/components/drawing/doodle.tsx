import type { ReactElement } from 'react';
import { Cells } from './bitmap.tsx';
import { paintsOf } from './editor/pad.ts';

const COLOURS = ['#3a2233', '#8fd65a', '#55a843', '#ffffff', '#ffc53d', '#ff7854'];
const SPRITE = paintsOf(
  `..00........00.. ..040......040.. ..044000000440.. ...0111111110... ..011111111110.. ..013311113310..
   0.013011113010.0 0001301111301000 ..011111111110.. ..011000000110.. ..011105501110.. ..021110011120..
   ..022222222220.. ...0550000550... ...0550..05550.. ...000...00000..`.split(/\s+/),
  COLOURS,
);

/** A crayon monster on a page, and the sprite that it becomes. */
export function Doodle(): ReactElement {
  return (
    <div className="doodle" aria-hidden="true">
      <svg viewBox="0 0 190 130" className="inked" fill="none" strokeWidth="3" aria-hidden="true">
        <g transform="rotate(-6 60 65)">
          <rect x="10" y="8" width="100" height="114" rx="4" fill="white" />
          <path d="M14 30h92M14 48h92M14 66h92M14 84h92M14 102h92" stroke="var(--sky)" strokeWidth="1" />
          <path
            d="M39 58l13-14-15 28 27-29-27 41 37-38-29 43 36-36-22 37 24-25-10 25 11-11"
            stroke="var(--leaf)"
            strokeWidth="6"
          />
          <path d="M41 45l-2-18 14 12zM68 39l14-12-2 19z" fill="var(--sun)" strokeWidth="2" />
          <path d="M35 92C28 52 44 38 61 39c20 0 30 18 25 54zM33 68 21 57M87 68l12-12" strokeWidth="2" />
          <path d="M50 95v13h-7M71 95v13h8" stroke="var(--tomato)" strokeWidth="5" />
          <path d="M50 53a6 6 0 1 0 .1 0zM71 53a6 6 0 1 0 .1 0z" fill="white" strokeWidth="2" />
          <path d="M52 59v1M73 59v1" strokeWidth="5" />
          <path d="M50 74q11 14 22 0z" fill="var(--tomato)" strokeWidth="2" />
        </g>
        <path d="M130 72q20-22 46-6M170 53l8 14-15 4" stroke="var(--tomato-dark)" strokeWidth="5" />
      </svg>
      <Cells cells={SPRITE} width={16} />
    </div>
  );
}
