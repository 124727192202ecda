import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fontFolder } from '../font-folder.ts';
import { NOTICES_FILE, type Notice } from '../notices.ts';
import { replaceFile } from '../replace-file.ts';
import { bakeEmoji } from './bake-emoji.ts';
import { bakeLetters, openFont } from './bake-letters.ts';
import { EMOJI_FILE, EMOJI_INDEX_FILE, LETTERS_FILE } from './baked-format.ts';
import { FLUENT_LICENCE } from './fluent-licence.ts';

const FUSION = 'fusion-pixel-12px-proportional-sc';
const UNIFONT = 'unifont';
const EMOJI_PACKAGE = '@iconify-json/fluent-emoji-flat';
const OUTPUTS = [LETTERS_FILE, EMOJI_FILE, EMOJI_INDEX_FILE, NOTICES_FILE];

/** Turns the fallback fonts and emoji into bitmaps and collects their licences. Does nothing if they are up to date. */
export async function bakeFonts(): Promise<void> {
  const stampPath = join(fontFolder, 'stamp');
  const stamp = inputHash();
  const complete = [...OUTPUTS, 'stamp'].every((name) => existsSync(join(fontFolder, name)));
  if (complete && readFileSync(stampPath, 'utf8') === stamp) return;

  mkdirSync(fontFolder, { recursive: true });
  await Promise.all([writeEmoji(), writeLetters()]);
  replaceFile(stampPath, stamp);
}

async function writeLetters(): Promise<void> {
  const fusion = openFont(fontFile(FUSION));
  const unifont = openFont(fontFile(UNIFONT));
  const letters = bakeLetters([
    { font: fusion, pixelsPerEm: 12 },
    { font: unifont, pixelsPerEm: 16 },
  ]);
  const notices: Notice[] = [
    { name: 'Fluent Emoji', licence: 'MIT', text: FLUENT_LICENCE },
    { name: 'Fusion Pixel', licence: 'OFL-1.1', text: fontLicence(FUSION) },
    // Unifont's licence file names no copyright holders. The font does.
    { name: 'GNU Unifont', licence: 'OFL-1.1', text: `${unifont.copyright}\n\n${fontLicence(UNIFONT)}` },
  ];
  replaceFile(join(fontFolder, LETTERS_FILE), letters);
  replaceFile(join(fontFolder, NOTICES_FILE), JSON.stringify(notices));
}

async function writeEmoji(): Promise<void> {
  const names: Record<string, string> = JSON.parse(readPackageFile(`${EMOJI_PACKAGE}/chars.json`));
  const icons: Record<string, { body: string }> = JSON.parse(readPackageFile(`${EMOJI_PACKAGE}/icons.json`)).icons;
  const bodies = new Map<string, string>();
  for (const [code, name] of Object.entries(names)) {
    const sequence = String.fromCodePoint(...code.split('-').map((part) => Number.parseInt(part, 16)));
    const icon = icons[name];
    if (icon) bodies.set(sequence.replace(/\p{Variation_Selector}/gu, ''), icon.body);
  }
  // The package keeps 👉 only as a mirror image of 👈, with no code point.
  for (const [sequence, body] of [...bodies].filter(([sequence]) => sequence.startsWith('👈'))) {
    bodies.set(sequence.replace('👈', '👉'), `<g transform="matrix(-1 0 0 1 32 0)">${body}</g>`);
  }
  replaceFile(join(fontFolder, EMOJI_FILE), await bakeEmoji([...bodies.values()]));
  replaceFile(join(fontFolder, EMOJI_INDEX_FILE), JSON.stringify([...bodies.keys()]));
}

/** Covers the versions of the packages and the code that bakes them. */
function inputHash(): string {
  const hash = createHash('sha256');
  for (const name of [`@fontsource/${FUSION}`, `@fontsource/${UNIFONT}`, EMOJI_PACKAGE]) {
    hash.update(readPackageFile(`${name}/package.json`));
  }
  for (const name of readdirSync(import.meta.dirname).sort()) {
    if (/^bake|licence/.test(name)) hash.update(readFileSync(join(import.meta.dirname, name)));
  }
  return hash.digest('hex');
}

/** Whatever its name says, the `latin` file holds the whole font. */
function fontFile(name: string): string {
  return packagePath(`@fontsource/${name}/files/${name}-latin-400-normal.woff2`);
}

function fontLicence(name: string): string {
  return readPackageFile(`@fontsource/${name}/LICENSE`);
}

function readPackageFile(specifier: string): string {
  return readFileSync(packagePath(specifier), 'utf8');
}

function packagePath(specifier: string): string {
  return fileURLToPath(import.meta.resolve(specifier));
}
