import type { ReactElement } from 'react';

function Seedling({ x, y, size }: { x: number; y: number; size: number }): ReactElement {
  return (
    <path
      className="garden-seedling"
      transform={`translate(${x} ${y}) scale(${size})`}
      d="M-2 4v-20c-14 2-24-6-24-19 13-1 23 5 26 15 2-14 13-22 29-21 0 15-11 25-27 24V4z"
    />
  );
}

function Cloud({ x, y, size }: { x: number; y: number; size: number }): ReactElement {
  return (
    <path
      className="garden-cloud"
      transform={`translate(${x} ${y}) scale(${size})`}
      d="M0 0a22 22 0 0 1 4-44 36 36 0 0 1 68-12 28 28 0 0 1 42 20A18 18 0 0 1 112 0z"
    />
  );
}

/** Hills and clouds, coloured by whatever they stand behind. They never move, so they cost a running game nothing. */
export function Garden(): ReactElement {
  return (
    <svg className="garden" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <Cloud x={20} y={270} size={1.3} />
      <Cloud x={1430} y={190} size={1.1} />
      <Cloud x={1490} y={430} size={0.8} />
      <path className="garden-far" d="M0 600q160-110 380-20t460 0q230-90 420-10t340-50v380H0z" />
      <Seedling x={1520} y={680} size={1.3} />
      <Seedling x={110} y={700} size={1} />
      <path className="garden-middle" d="M0 720q200-70 450 0t560-20q330-80 590-10v210H0z" />
      <Seedling x={48} y={790} size={1.7} />
      <Seedling x={1560} y={800} size={1.1} />
      <path className="garden-near" d="M0 780q380 50 800 10t800 10v100H0z" />
    </svg>
  );
}
