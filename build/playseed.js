#!/usr/bin/env node
import { launch } from './launcher.js';

await launch('cli', process.argv.slice(2), process.cwd());
