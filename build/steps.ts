import { join } from 'node:path';
import { PlayseedError } from '../core/errors.ts';
import { appRoot, distFolder } from '../core/paths.ts';
import { BUNDLES, bundle } from './bundles.ts';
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
    sources: [join(appRoot, 'package-lock.json'), ...treeOf(join(appRoot, 'assets-gen', subject))],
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

const engine = (): Promise<typeof import('./engine/install.ts')> => import('./engine/install.ts');

/** Each step returns at once when it is done already. */
const STEPS = {
  'native-engine': async () => (await engine()).installNative(),
  'web-engine': async () => (await engine()).installWeb(),
  'debug-engine': async () => (await engine()).installDebugWeb(),
  'engine-notice': async () => (await engine()).installNotice(),
  art: () => built('art', 'Baking the pictures…', bakePictures),
  fonts: () => built('fonts', 'Baking the fonts…', bakeLetters),
  web: () => built('web', "Building the game's page…", () => bundle(BUNDLES.web)),
  renderer: () => built('renderer', 'Building the studio…', () => bundle(BUNDLES.renderer)),
  desktop: () => built('desktop', 'Building the desktop app…', () => bundle(BUNDLES.desktop)),
  chromium: async () => (await import('./chromium.ts')).installChromium(),
  'test-model': async () => (await import('./test-model.ts')).installTestModel(),
  gdtoolkit: async () => (await import('./gdtoolkit.ts')).installGdtoolkit(),
} satisfies Record<string, () => Promise<void>>;

export type Step = keyof typeof STEPS;

export const ALL_STEPS = Object.keys(STEPS) as Step[];

export async function setUp(steps: readonly Step[]): Promise<void> {
  for (const step of steps) {
    await STEPS[step]().catch((cause: Error) => {
      throw new PlayseedError('not-installed', `Could not set up "${step}". ${cause.message}`, { cause });
    });
  }
}
