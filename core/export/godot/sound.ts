import { EFFECT_NAMES } from '../../../assets-gen/sound/effect-names.ts';
import { effectWav } from '../../../assets-gen/sound/effects.ts';
import { renderMusic } from '../../../assets-gen/sound/render-music.ts';
import { encodeWav } from '../../../assets-gen/sound/wav.ts';
import { scoresFor } from '../../pack/bundle.ts';
import type { PackFiles } from '../../pack/pck.ts';
import type { Game } from '../../schema/game.ts';
import { writeConfig } from './settings.ts';

const SAMPLE_RATE = 32_000;
const LOOP_FORWARD = 2;

/** It is the import that loops, so that any file put in a tune's place loops too. */
const LOOPED = writeConfig({
  remap: { importer: 'wav', type: 'AudioStreamWAV' },
  params: { 'edit/loop_mode': LOOP_FORWARD },
});

export function soundFiles(game: Game): PackFiles {
  const { main, boss } = scoresFor(game);
  const hasArena = game.cast.some(({ role, components }) => role === 'boss' || (components.boss ?? components.siege));
  const music = Object.entries(hasArena ? { main, boss } : { main }).flatMap(([track, score]) => [
    [`music/${track}.wav`, encodeWav(renderMusic(score, SAMPLE_RATE), SAMPLE_RATE)],
    [`music/${track}.wav.import`, LOOPED],
  ]);
  // Copied, since the synthesiser keeps its own.
  return Object.fromEntries([
    ...EFFECT_NAMES.map((name) => [`effects/${name}.wav`, effectWav(name).slice()]),
    ...music,
  ]);
}
