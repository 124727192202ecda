import { measureKinds } from './styled-kinds.ts';

await measureKinds(['shooter', 'topdown', 'survivor'], 60, 0.95);
