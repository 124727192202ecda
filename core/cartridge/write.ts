import { deflateSync, gzipSync } from 'node:zlib';
import { encodePng } from '../../assets-gen/png.ts';
import { licenceText } from '../export/notices.ts';
import { GAME_CHUNK } from '../schema/export.ts';
import { withChunks } from './chunks.ts';
import { CARTRIDGE_FORMAT, type Cartridge } from './format.ts';
import { paintCartridge } from './picture.ts';

/** PNG's own keyword for a licence, then the flags for deflated text in no one language. */
const COPYRIGHT_HEAD = Buffer.from('Copyright\0\x01\0\0\0', 'latin1');

export async function writeCartridge(cartridge: Cartridge): Promise<Uint8Array> {
  return withChunks(encodePng(paintCartridge(cartridge.game)), {
    [GAME_CHUNK]: gzipSync(JSON.stringify({ format: CARTRIDGE_FORMAT, ...cartridge })),
    iTXt: Buffer.concat([COPYRIGHT_HEAD, deflateSync(await licenceText())]),
  });
}
