import type { ReactElement } from 'react';

/** The seed with its first two leaves. */
export function Mark({ asleep = false }: { asleep?: boolean }): ReactElement {
  return (
    <svg className="mark inked" viewBox="0 0 64 64" strokeWidth="3" aria-hidden="true">
      <g className="mark-leaves">
        <path d="M32 28V18" fill="none" />
        <path d="M32 21C22 23 13 18 12 8c10-2 19 3 20 13z" fill="#8fd65a" />
        <path d="M32 19C32 8 42 1 54 3c0 11-10 18-22 16z" fill="#4fb85a" />
      </g>
      <path d="M32 26c9 2 20 10 20 21 0 9-8 14-20 14s-20-5-20-14c0-11 11-19 20-21z" fill="#ffc53d" />
      <path d="M19 40c1-3 4-6 7-7" fill="none" stroke="#fff3c4" />
      <g stroke="none" fill="#ff8a66">
        <ellipse cx="19.5" cy="51" rx="3.5" ry="2.3" />
        <ellipse cx="44.5" cy="51" rx="3.5" ry="2.3" />
      </g>
      {asleep ? (
        <path d="M22 45q2.5 3 5 0M37 45q2.5 3 5 0M31 53h2" fill="none" strokeWidth="2.5" />
      ) : (
        <>
          <path d="M25 44v2.5M39 44v2.5" strokeWidth="4.5" />
          <path d="M28.5 51q3.5 4 7 0" fill="none" strokeWidth="2.5" />
        </>
      )}
    </svg>
  );
}
