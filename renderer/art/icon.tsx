import type { ReactElement } from 'react';

/** Strokes on a 24-unit grid. A line of almost no length is a dot. */
const ICONS = {
  sprout: 'M12 21v-9M12 14c-5 0-8-3-8-8 5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z',
  bulb: 'M9 17c0-3-3.5-4-3.5-7.5a6.5 6.5 0 0 1 13 0c0 3.5-3.5 4.5-3.5 7.5zM10 21h4',
  gamepad: 'M7 5h10c4 0 7 14 3 14-2 0-3-3-5-3H9c-2 0-3 3-5 3C0 19 3 5 7 5zM8.5 9.5v2M15.5 9.5v2',
  share: 'M12 15V3M7.5 7.5 12 3l4.5 4.5M4 13v5a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20.5 20.5',
  close: 'M6 6l12 12M18 6 6 18',
  tick: 'M5 12.5 10 17.5 19 7',
  again: 'M19.5 13a7.5 7.5 0 1 1-2.5-6.5L20 9M20 3.5V9h-5.5',
  bot: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V3.5M9 13v1.5M15 13v1.5',
  warning: 'M12 3.5 22 20H2zM12 10v3.5M12 17v.01',
  note: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9h8M8 12.5h4',
  play: 'M8 5v14l11-7z',
  left: 'M15 6l-6 6 6 6',
  right: 'M9 6l6 6-6 6',
  place: 'M2.5 19.5 9 7l4.5 8 3-4.5 5 9zM17 5v.01',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  bolt: 'M13.5 2.5 5 13.5h6l-.5 8 8.5-11h-6z',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
