import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { type CARTRIDGE_FAULTS, PlayseedError } from '../errors.ts';
import { packBundle } from '../pack/bundle.ts';
import { GAME_CHUNK, MAX_CARTRIDGE_BYTES } from '../schema/export.ts';
import { type Game, readGame } from '../schema/game.ts';
import { brokenParts } from '../validate.ts';
import { findChunk, isPng } from './chunks.ts';
import { CARTRIDGE_FORMAT, type Cartridge, Stored } from './format.ts';

/** The longest game that Playseed makes has a quarter of this. */
const MAX_TILES = 500_000;
/** JPEG, WebP, and HEIC or AVIF: what chat apps and phones turn a picture into. */
const PHOTO = /^(\xff\xd8\xff|RIFF....WEBP|....ftyp(hei|mif|avi))/s;

const MESSAGES: Record<(typeof CARTRIDGE_FAULTS)[number], string> = {
  'not-a-cartridge': 'This is not a cartridge. A cartridge is a PNG picture that was exported from Playseed.',
  'cartridge-stripped':
    'This picture holds no game. Chat apps and picture editors re-encode a cartridge and lose the game inside: ask for it again, sent as a file and not as a photo.',
  'cartridge-damaged': 'This cartridge is damaged, or was cut short on its way here. Ask for it again.',
  'cartridge-too-large': `This is too large to be a cartridge. The limit is ${MAX_CARTRIDGE_BYTES / 1e6} MB, packed or unpacked, and ${MAX_TILES.toLocaleString('en')} tiles.`,
  'cartridge-newer': 'This cartridge was made with a newer Playseed. Update Playseed to play it.',
};

export function cartridgeFault(code: keyof typeof MESSAGES, cause?: unknown): PlayseedError {
  return new PlayseedError(code, MESSAGES[code], { cause });
}

/** A cartridge is a stranger's data. It is taken only if its game can be packed for play. */
export function readCartridge(bytes: Uint8Array): Cartridge {
  const chunk = gameChunkOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  try {
    const json = JSON.parse(gunzipSync(chunk, { maxOutputLength: MAX_CARTRIDGE_BYTES }).toString());
    if (json.format > CARTRIDGE_FORMAT) throw cartridgeFault('cartridge-newer');
    const game = readGame(json.game);
    const { sentence, readBy, brief } = Stored.parse(json, { reportInput: true });
    if (brief.kind !== game.kind) throw cartridgeFault('cartridge-damaged');
    checkPlayable(game);
    return { sentence, readBy, brief, game };
  } catch (error) {
    throw explained(error);
  }
}

export function gameChunkOf(file: Buffer): Buffer {
  if (file.length > MAX_CARTRIDGE_BYTES) throw cartridgeFault('cartridge-too-large');
  if (PHOTO.test(file.toString('latin1', 0, 12))) throw cartridgeFault('cartridge-stripped');
  if (!isPng(file)) throw cartridgeFault('not-a-cartridge');
  const chunk = findChunk(file, GAME_CHUNK);
  if (typeof chunk === 'string') throw cartridgeFault(chunk === 'absent' ? 'cartridge-stripped' : 'cartridge-damaged');
  return chunk;
}

function checkPlayable(game: Game): void {
  const tiles = game.levels.flatMap((level) => level.tiles).reduce((sum, row) => sum + row.length, 0);
  if (tiles > MAX_TILES) throw cartridgeFault('cartridge-too-large');
  const broken = brokenParts(game);
  if (broken.some(({ code }) => code === 'unknown-picture')) throw cartridgeFault('cartridge-newer');
  if (broken.length > 0) throw cartridgeFault('cartridge-damaged');
  packBundle(game, '');
}

/** Kinds, components and pictures are added without a new format, so a name that is unknown here means a newer Playseed. */
function explained(error: unknown): PlayseedError {
  if (error instanceof PlayseedError) {
    if (error.isRefusal) return error;
    return error.code === 'newer-format' ? cartridgeFault('cartridge-newer', error) : explained(error.cause);
  }
  if ((error as NodeJS.ErrnoException | undefined)?.code === 'ERR_BUFFER_TOO_LARGE') {
    return cartridgeFault('cartridge-too-large', error);
  }
  const hasNewNames = error instanceof z.ZodError && error.issues.some(isUnknownName);
  return cartridgeFault(hasNewNames ? 'cartridge-newer' : 'cartridge-damaged', error);
}

function isUnknownName(issue: z.core.$ZodIssue): boolean {
  return issue.code === 'unrecognized_keys' || (issue.code === 'invalid_value' && typeof issue.input === 'string');
}
