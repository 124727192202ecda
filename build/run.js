// What every npm script runs: node build/run.js <task> [arguments].
import { launch } from './launcher.js';

// A signal to npm ends only the shell between it and this process, which would leave a studio serving for ever.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 250).unref();

const [task = '', ...args] = process.argv.slice(2);
// npm moves to the checkout before it runs a script.
await launch(task, args, process.env.INIT_CWD ?? process.cwd());
