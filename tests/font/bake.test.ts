import { statSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { beforeAll, expect, it } from 'vitest';
import { bakeFonts } from '../../assets-gen/font/bake.ts';
import { shrink } from '../../assets-gen/font/bake-shrink.ts';
import { LETTERS_FILE } from '../../assets-gen/font/baked-format.ts';
import { fontFolder } from '../../assets-gen/font-folder.ts';
import { hex } from '../../assets-gen/image.ts';
import { artNotices } from '../../assets-gen/notices.ts';

beforeAll(bakeFonts, 180_000);

it('does not bake again when nothing has changed', async () => {
  const written = () => statSync(join(fontFolder, LETTERS_FILE)).mtimeMs;
  const before = written();
  await bakeFonts();
  expect(written()).toBe(before);
});

it('gives the copyright holder and full licence of the emoji and each font', () => {
  const notices = artNotices();
  expect(notices.map(({ name, licence }) => `${name}: ${licence}`)).toEqual([
    'Fluent Emoji: MIT',
    'Fusion Pixel: OFL-1.1',
    'GNU Unifont: OFL-1.1',
  ]);
  for (const { text } of notices) {
    expect(text).toMatch(/Copyright (\(c\)|©)/);
    expect(text).toMatch(/Permission is hereby granted[\s\S]+PROVIDED "AS IS"/);
  }
});

it('needs no package to build a font or list the notices', async () => {
  const { metafile } = await build({
    entryPoints: ['assets-gen/font/build-font.ts', 'assets-gen/notices.ts'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    outdir: 'unused',
    write: false,
    metafile: true,
  });
  expect(Object.keys(metafile.inputs).filter((path) => !path.startsWith('assets-gen/'))).toEqual([]);
});

it('keeps an eye that straddles four pixels when it shrinks an emoji', () => {
  const [skin, eye] = [hex('#ffcc44'), hex('#222222')];
  const samples = new Uint32Array(64).fill(skin);
  for (const index of [27, 28, 35, 36]) samples[index] = eye;
  expect([...shrink(samples, 2, 4)].sort()).toEqual([eye, skin, skin, skin].sort());
});
