import { paintStage, pixelsOf, rehearse } from './preview.ts';
import { tracePicture } from './trace/trace.ts';

export const PICTURE_JOBS = { tracePicture, rehearse, paintStage, pixelsOf };
