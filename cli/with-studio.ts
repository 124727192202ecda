import { Studio } from '../core/studio/studio.ts';

export async function withStudio<Value>(work: (studio: Studio) => Value | Promise<Value>): Promise<Value> {
  const studio = new Studio();
  try {
    return await work(studio);
  } finally {
    await studio.close();
  }
}
