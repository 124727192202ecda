#!/usr/bin/env node
import { existsSync } from 'node:fs';

// `npm link` points at a checkout, which runs its sources. An archive holds only what is built, and no run.js.
if (existsSync(new URL('run.js', import.meta.url))) {
  await (await import('./launcher.js')).launch('cli', process.argv.slice(2), process.cwd());
} else {
  await (await import('./installed-launcher.js')).launchInstalled();
}
