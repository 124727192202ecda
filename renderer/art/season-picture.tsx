import type { ReactElement } from 'react';
import type { Season } from '../../core/schema/vocabulary.ts';

function turned(count: number, shape: ReactElement): ReactElement[] {
  const angles = Array.from({ length: count }, (_, index) => (index * 360) / count);
  return angles.map((angle) => (
    <g key={angle} transform={`rotate(${angle})`}>
      {shape}
    </g>
  ));
}

const PICTURES: Record<Season, ReactElement> = {
  spring: (
    <>
      {turned(5, <circle cy="-7.5" r="5.5" fill="#ff9cc2" />)}
      <circle r="4.2" fill="#ffd84d" />
    </>
  ),
  summer: (
    <>
      {turned(8, <path d="M0-11v-2.5" />)}
      <circle r="7.5" fill="#ffc53d" />
    </>
  ),
  autumn: (
    <g transform="rotate(25)">
      <path d="M0-14 4-7l5-2-1 7 4 2C9 6 5 8 0 8s-9-2-12-8l4-2-1-7 5 2z" fill="#f5822e" />
      <path d="M0-4v17M0 4l4-3M0 4l-4-3" fill="none" />
    </g>
  ),
  winter: (
    <g fill="none" stroke="#2f7fd1" strokeWidth="2.4">
      {turned(6, <path d="M0 0v-13M-3.5-10.5 0-7l3.5-3.5" />)}
    </g>
  ),
};

export function SeasonPicture({ season }: { season: Season }): ReactElement {
  return (
    <svg className="inked" viewBox="-16 -16 32 32" strokeWidth="2" aria-hidden="true">
      {PICTURES[season]}
    </svg>
  );
}
