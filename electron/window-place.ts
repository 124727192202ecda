import { type BrowserWindow, type Rectangle, screen } from 'electron';
import { z } from 'zod';
import type { Library } from '../core/library/library.ts';
import { readStored } from '../core/read-stored.ts';

const SETTING = 'window-place';
const FIRST_SIZE = { width: 1280, height: 860 };

const Place = z.object({
  x: z.int32(),
  y: z.int32(),
  width: z.int32().positive(),
  height: z.int32().positive(),
  maximized: z.boolean(),
});
export type Place = z.infer<typeof Place>;

function fitInto(area: Rectangle, place: Place): Place {
  const [width, height] = [Math.min(place.width, area.width), Math.min(place.height, area.height)];
  const x = Math.max(area.x, Math.min(place.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(place.y, area.y + area.height - height));
  return { ...place, x, y, width, height };
}

function firstPlace(): Place {
  const area = screen.getPrimaryDisplay().workArea;
  const x = area.x + Math.round((area.width - FIRST_SIZE.width) / 2);
  const y = area.y + Math.round((area.height - FIRST_SIZE.height) / 2);
  return { x, y, ...FIRST_SIZE, maximized: false };
}

/** Where the window last was, brought wholly onto a display, since that one may be unplugged or smaller now. */
export function openingPlace(library: Library): Place {
  const place = readStored(Place, () => library.setting(SETTING)) ?? firstPlace();
  return fitInto(screen.getDisplayMatching(place).workArea, place);
}

export function rememberPlace(library: Library, window: BrowserWindow): void {
  try {
    library.keepSetting(SETTING, JSON.stringify({ ...window.getNormalBounds(), maximized: window.isMaximized() }));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
