import { PlayseedError } from '../core/errors.ts';

const engine = (): Promise<typeof import('./engine/install.ts')> => import('./engine/install.ts');

/** The steps that write nothing in Playseed's own folder, and so serve an installed command too. */
export const FETCH_STEPS = {
  'native-engine': async () => (await engine()).installNative(),
  'web-engine': async () => (await engine()).installWeb(),
  'debug-engine': async () => (await engine()).installDebugWeb(),
  'engine-notice': async () => (await engine()).installNotice(),
  chromium: async () => (await import('./chromium.ts')).installChromium(),
} satisfies Record<string, () => Promise<void>>;

export function runStep(name: string, step: () => Promise<void>): Promise<void> {
  return step().catch((cause: Error) => {
    throw new PlayseedError('not-installed', `Could not set up "${name}". ${cause.message}`, { cause });
  });
}
