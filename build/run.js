// What every npm script runs: node build/run.js <task> [arguments].
import { launch } from './launcher.js';

const [task = '', ...args] = process.argv.slice(2);
// npm moves to the checkout before it runs a script.
await launch(task, args, process.env.INIT_CWD ?? process.cwd());
