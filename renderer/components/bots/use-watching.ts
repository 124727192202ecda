import { useEffect, useRef, useState } from 'react';
import type { Go, PlannedGo } from '../../../core/schema/verdict.ts';
import { gameApi } from '../../api/client.ts';
import { askGame, onGameNews } from '../../preview/screen.ts';
import { reportProblem } from '../../state/toast.ts';

const FAST = 4;

export interface Show extends PlannedGo {
  stage: 'starting' | 'playing' | Go['ending'];
  seconds: number;
  deaths: number;
}

export interface Watching {
  show: Show | null;
  isFast: boolean;
  watch(go: PlannedGo): void;
  setFast(isFast: boolean): void;
  stop(): void;
}

/** An engine that has stopped says so itself, and has no bot left to stop or hurry. */
function ignore(): void {}

/** A bot playing live in the game's screen, for as long as the caller is shown. */
export function useWatching(id: string): Watching {
  const [show, setShow] = useState<Show | null>(null);
  const [isFast, setIsFast] = useState(false);
  const speed = useRef(1);
  /** Goes up with each start and stop, so that a guide that comes late starts nothing. */
  const turn = useRef(0);

  useEffect(() => {
    const stopListening = onGameNews((news) => {
      if (news.type === 'ready' || news.type === 'failed') setShow(null);
      if (news.type !== 'spectated') return;
      const { ending, seconds, deaths } = news;
      setShow((shown) => {
        if (!shown || shown.stage === 'starting') return shown;
        return ending === 'stopped' ? null : { ...shown, stage: ending ?? 'playing', seconds, deaths };
      });
    });
    return () => {
      turn.current++;
      stopListening();
      askGame('take-back', {}).catch(ignore);
    };
  }, []);

  async function begin(go: PlannedGo, ownTurn: number): Promise<void> {
    const answer = await gameApi.playtest[':level'].guide.$get({ param: { id, level: String(go.level) } });
    const guide = new Uint8Array(await answer.arrayBuffer());
    if (ownTurn !== turn.current) return;
    await askGame('spectate', { ...go, guide, speed: speed.current });
    if (ownTurn === turn.current) setShow({ ...go, stage: 'playing', seconds: 0, deaths: 0 });
  }

  function stop(): void {
    turn.current++;
    setShow(null);
    askGame('take-back', {}).catch(ignore);
  }

  return {
    show,
    isFast,
    stop,
    watch({ bot, level, seed }) {
      setShow({ bot, level, seed, stage: 'starting', seconds: 0, deaths: 0 });
      begin({ bot, level, seed }, ++turn.current).catch((error) => {
        stop();
        reportProblem(error);
      });
    },
    setFast(fast) {
      setIsFast(fast);
      speed.current = fast ? FAST : 1;
      askGame('pace', { speed: speed.current }).catch(ignore);
    },
  };
}
