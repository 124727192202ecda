import { useEffect, useEffectEvent, useState } from 'react';
import type { Painted } from '../../../core/picture/service/image-service.ts';
import type { ServiceWish } from '../../../core/schema/image-service.ts';
import { api } from '../../api/client.ts';
import { reportTrouble } from '../../state/drawing.ts';

const POLL_MS = 700;

const { task } = api['image-service'];

interface Painting {
  isPainting: boolean;
  /** How far the service has got, if it says. */
  share: number | undefined;
  start(wish: ServiceWish): void;
  stop(): void;
}

/** One picture from the image service at a time. Leaving the view stops it. */
export function usePainting(onPainted: (painted: Painted) => void): Painting {
  const [wish, setWish] = useState<ServiceWish>();
  const [share, setShare] = useState<number>();
  const hear = useEffectEvent(onPainted);
  useEffect(() => {
    if (!wish) return;
    let isOver = false;
    const ask = async (): Promise<void> => setShare((await (await task.$get()).json()).progress || undefined);
    const timer = setInterval(() => ask().catch(reportTrouble), POLL_MS);
    const paint = async (): Promise<void> => {
      const painted = await task.$post({ json: wish }).then((response) => response.json(), reportTrouble);
      if (isOver) return;
      isOver = true;
      setWish(undefined);
      if (painted) hear(painted);
    };
    setShare(undefined);
    void paint();
    return () => {
      clearInterval(timer);
      if (!isOver) task.$delete().catch(reportTrouble);
      isOver = true;
    };
  }, [wish]);
  return { isPainting: wish !== undefined, share, start: setWish, stop: () => setWish(undefined) };
}
