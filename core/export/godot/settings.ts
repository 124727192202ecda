import { hash } from 'node:crypto';
import { channels } from '../../../assets-gen/image.ts';
import { VIEW_HEIGHT, VIEW_WIDTH } from '../../../assets-gen/look.ts';
import { themeFor } from '../../../assets-gen/palette/theme.ts';
import { runtimeFiles } from '../../pack/runtime.ts';
import type { Game } from '../../schema/game.ts';
import { construct, literal, type Properties, writeProperties } from './values.ts';

export const ICON = 'icon.png';

/** The largest that fits a small laptop's screen. */
const WINDOW_ZOOM = 2;

/** The sections of a file such as `project.godot` or `main.wav.import`. */
export function writeConfig(sections: Record<string, Properties>): string {
  return Object.entries(sections)
    .map(([name, properties]) => `[${name}]\n\n${writeProperties(properties, '=').join('\n')}\n`)
    .join('\n');
}

/** The runtime's own settings, with what a game in a window needs. */
export function projectSettings({ title, look }: Game, saveKey: string): string {
  const ink = construct('Color', ...channels(themeFor(look).ink).map((channel) => channel / 255));
  // The rule that every declaration has a type is ours, and not for whoever edits the game.
  const { debug: _debug, ...sections } = runtimeSettings();
  const own: Record<string, Properties> = {
    application: {
      'config/name': title,
      'config/icon': `res://${ICON}`,
      'config/features': construct('PackedStringArray', '4.6', 'GL Compatibility'),
      // Godot would name the folder by the title, which two games may share.
      'config/use_custom_user_dir': true,
      'config/custom_user_dir_name': `playseed-game-${hash('sha256', saveKey).slice(0, 12)}`,
      'boot_splash/bg_color': ink,
    },
    display: {
      'window/size/window_width_override': VIEW_WIDTH * WINDOW_ZOOM,
      'window/size/window_height_override': VIEW_HEIGHT * WINDOW_ZOOM,
      'window/stretch/scale_mode': 'integer',
    },
    rendering: { 'environment/defaults/default_clear_color': ink },
  };
  for (const [name, properties] of Object.entries(own)) sections[name] = { ...sections[name], ...properties };
  return `config_version=5\n\n${writeConfig(sections)}`;
}

function runtimeSettings(): Record<string, Properties> {
  const sections = (runtimeFiles()['project.godot'] ?? '').matchAll(/^\[(\w+)\]\r?$([^[]*)/gm);
  return Object.fromEntries(
    [...sections].map(([, name, body = '']) => [
      name,
      Object.fromEntries([...body.matchAll(/^(.+?)=(.+)/gm)].map(([, key, value = '']) => [key, literal(value)])),
    ]),
  );
}
