import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { appRoot } from './paths.ts';

/** False once installed, by npm or by an installer: neither brings the sources or the scripts. */
export const isCheckout: boolean = existsSync(join(appRoot, 'build', 'run.js'));

export const SETUP_COMMAND: string = isCheckout ? 'npm run setup' : 'playseed setup';
