import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';
import sharp from 'sharp';

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
/** Apple's grid: a tile of 824 pixels in 1,024. */
const MACOS_MARGIN = 12;

export interface Icons {
  /** One PNG for each size. */
  folder: string;
  macos: string;
}

/** Node runs TypeScript, but not JSX. */
async function loadDrawing(folder: string): Promise<typeof import('./icon.tsx')> {
  const outfile = join(folder, 'drawing.cjs');
  await build({ entryPoints: [join(import.meta.dirname, 'icon.tsx')], outfile, bundle: true, platform: 'node' });
  return createRequire(import.meta.url)(outfile);
}

async function paint(svg: string, size: number, path: string): Promise<void> {
  await sharp(Buffer.from(svg)).resize(size, size).toFile(path);
}

/** electron-builder makes the .ico and the .icns from these. */
export async function drawIcons(parent: string): Promise<Icons> {
  const icons = { folder: join(parent, 'icons'), macos: join(parent, 'macos.png') };
  await mkdir(icons.folder, { recursive: true });
  const { iconSvg } = await loadDrawing(parent);
  for (const size of SIZES) await paint(iconSvg(0), size, join(icons.folder, `${size}x${size}.png`));
  await paint(iconSvg(MACOS_MARGIN), 1024, icons.macos);
  return icons;
}
