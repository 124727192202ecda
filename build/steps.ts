import { join } from 'node:path';
import { appRoot, distFolder } from '../core/paths.ts';
import { BUNDLES, bundle } from './bundles.ts';
import { FETCH_STEPS, runStep } from './fetch-steps.ts';
import { progress } from './program.js';
import { type Built, buildIfChanged, treeOf } from './stamp.ts';

const PROGRESS_REPORTS = 5;

function built(name: string, announcement: string, build: () => Promise<Built>): Promise<void> {
  return buildIfChanged(join(distFolder, 'steps', `${name}.json`), () => {
    progress(announcement);
    return build();
  });
}

function baked(subject: string, product: string): Built {
  return {
    sources: [
      join(appRoot, 'package-lock.json'),
      join(appRoot, 'assets-gen', 'image.ts'),
      ...treeOf(join(appRoot, 'assets-gen', subject)),
    ],
    products: [join(distFolder, product)],
  };
}

async function bakePictures(): Promise<Built> {
  const { bakeArt } = await import('../assets-gen/sprites/bake.ts');
  await bakeArt((done, total) => {
    if (total > 100 && done % Math.ceil(total / PROGRESS_REPORTS) === 0) progress(`  ${done} of ${total}`);
  });
  return baked('sprites', 'art');
}

async function bakeLetters(): Promise<Built> {
  await (await import('../assets-gen/font/bake.ts')).bakeFonts();
  return baked('font', 'fonts');
}

async function buildCommand(): Promise<void> {
  // It lists the licences of what these hold.
  await setUp(['fonts', 'web', 'renderer']);
  await built('command', 'Building the command line…', async () => (await import('./command.ts')).bundleCommand());
}

/** Each step returns at once when it is done already. */
const STEPS = {
  ...FETCH_STEPS,
  art: () => built('art', 'Baking the pictures…', bakePictures),
  fonts: () => built('fonts', 'Baking the fonts…', bakeLetters),
  web: () => built('web', "Building the game's page…", () => bundle(BUNDLES.web)),
  renderer: () => built('renderer', 'Building the studio…', () => bundle(BUNDLES.renderer)),
  desktop: () => built('desktop', 'Building the desktop app…', () => bundle(BUNDLES.desktop)),
  command: buildCommand,
  'test-model': async () => (await import('./test-model.ts')).installTestModel(),
  'test-firefox': async () => (await import('./test-firefox.ts')).installTestFirefox(),
  gdtoolkit: async () => (await import('./gdtoolkit.ts')).installGdtoolkit(),
} satisfies Record<string, () => Promise<void>>;

export type Step = keyof typeof STEPS;

export const ALL_STEPS = Object.keys(STEPS) as Step[];

export async function setUp(steps: readonly Step[]): Promise<void> {
  for (const step of steps) await runStep(step, STEPS[step]);
}
