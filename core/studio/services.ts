import type { Checker } from './checker.ts';
import type { Desktop } from './desktop.ts';
import type { Events } from './events.ts';
import type { Exporter } from './exporter.ts';
import type { Phone } from './phone.ts';
import type { Studio } from './studio.ts';

export interface Services {
  studio: Studio;
  events: Events;
  checker: Checker;
  exporter: Exporter;
  phone: Phone;
  previewOrigin: string;
  desktop?: Desktop;
}

/** Routes get their services from the request, so that each group is a constant whose type the renderer infers. */
export interface ApiEnv {
  Variables: { services: Services };
}
