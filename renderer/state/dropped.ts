import { CARTRIDGE_PICTURE, GAME_CHUNK } from '../../core/schema/export.ts';
import { headerOf } from '../components/drawing/decode.ts';
import { drawingWords } from '../text/drawing-words.ts';
import { openFile } from './drawing.ts';
import { makeGame, useGame } from './game.ts';
import { useSession } from './session.ts';
import { addCartridges, closeShelf, isBackup } from './shelf.ts';
import { showToast } from './toast.ts';
import { openTool } from './tool.ts';

/** One that has lost its game on the way counts too, so that the maker is told why it will not play. */
async function isCartridge(file: File): Promise<boolean> {
  if (/\.playseed\b/i.test(file.name)) return true;
  const header = await headerOf(file);
  if (typeof header === 'string') return false;
  if (header.width === CARTRIDGE_PICTURE.width && header.height === CARTRIDGE_PICTURE.height) return true;
  const view = new DataView(header.bytes.buffer);
  for (let at = 8; header.type === 'png' && at + 8 <= view.byteLength; at += view.getUint32(at) + 12) {
    if (String.fromCharCode(...header.bytes.subarray(at + 4, at + 8)) === GAME_CHUNK) return true;
  }
  return false;
}

/** Files that were dropped or pasted: cartridges and backups go on the shelf, and a picture opens the drawing sheet. */
export async function takeFiles(files: readonly File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  for (const file of files) if (isBackup(file) || (await isCartridge(file))) return addCartridges(files);
  const { game, making } = useGame.getState();
  if (!game && !making) {
    const words = drawingWords[useSession.getState().language];
    const header = await headerOf(first);
    if (typeof header === 'string') {
      return showToast({ kind: 'problem', problem: { code: 'unsupported', message: words.faults[header] } });
    }
    // A hero needs a game to be in.
    makeGame(words.firstGame, performance.now());
  }
  closeShelf();
  openTool('drawing');
  await openFile(first, files.length - 1);
}
