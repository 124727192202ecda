import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { StudioEvent } from '../../core/studio/events.ts';
import { api, type Problem, toProblem } from './client.ts';

const RETRY_MS = 2000;

/** Follows the studio's event stream for as long as the page is open, and reconnects when it breaks. */
export async function followEvents(
  onEvent: (event: StudioEvent) => void,
  onBreak: (problem: Problem) => void,
): Promise<void> {
  for (;;) {
    try {
      const { body } = await api.events.$get();
      if (body) await readEvents(body, onEvent);
    } catch (error) {
      const problem = toProblem(error);
      onBreak(problem);
      if (problem.code === 'wrong-token') return;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function readEvents(body: ReadableStream<BufferSource>, onEvent: (event: StudioEvent) => void): Promise<void> {
  return (
    body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .pipeTo(new WritableStream({ write: ({ data }) => onEvent(JSON.parse(data)) }))
      // A cut stream is not yet news: the next attempt says whether the studio is gone.
      .catch(() => {})
  );
}
