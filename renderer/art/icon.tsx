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
  brain:
    'M12 5.5C10 2 5 4 5.5 8 2 9 2 14 5 15c-.5 4 5 6.5 7 3 2 3.5 7.5 1 7-3 3-1 3-6-.5-7C19 4 14 2 12 5.5zV18M8.5 11.5H8M16 12.5h-.5',
  book: 'M12 6.5C10 4.5 6 4 3 5v13c3-1 7-.5 9 1.5 2-2 6-2.5 9-1.5V5c-3-1-7-.5-9 1.5zv13',
  download: 'M12 3v12M7.5 10.5 12 15l4.5-4.5M4 16v2a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-2',
  folder: 'M3 7a2 2 0 0 1 2-2h4l2.5 3H19a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
  plug: 'M9 3v4M15 3v4M6 7h12v4a6 6 0 0 1-12 0zM12 17v4',
  cloud: 'M7 19a4.5 4.5 0 0 1-.5-9 6 6 0 0 1 11.5 0 4.5 4.5 0 0 1-.5 9z',
  file: 'M7 2.5h7l5 5V19a2.5 2.5 0 0 1-2.5 2.5H7A2.5 2.5 0 0 1 4.5 19V5A2.5 2.5 0 0 1 7 2.5zM9.5 10v7l5.5-3.5z',
  phone:
    'M8.5 2h7A2.5 2.5 0 0 1 18 4.5v15a2.5 2.5 0 0 1-2.5 2.5h-7A2.5 2.5 0 0 1 6 19.5v-15A2.5 2.5 0 0 1 8.5 2zM11 18.5h2',
  cartridge: 'M5.5 2.5H17L20.5 6v12h-17V4.5a2 2 0 0 1 2-2zM7.5 7h9v7h-9zM6.5 18v3.5h11V18',
  film: 'M5 6h8a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3V9a3 3 0 0 1 3-3zM16 10.5l6-3v9l-6-3',
  globe: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19zc-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19zM2.5 12h19',
  pause: 'M8.5 5v14M15.5 5v14',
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
