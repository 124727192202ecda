// Imported first by each host, before other modules have made the heap grow.
import { setFlagsFromString } from 'node:v8';

// Left alone, V8 keeps 64 MB or more for each thread's new objects, and lets the rest grow fourfold between collections.
setFlagsFromString('--min-semi-space-size=4');
setFlagsFromString('--semi-space-growth-factor=1');
setFlagsFromString('--heap-growing-percent=25');
