import type { Thing } from '../../../core/schema/easel.ts';
import { useSession } from '../../state/session.ts';
import { usePainter } from './store.ts';

export function useNames(): (thing: Thing) => string {
  const language = useSession((session) => session.language);
  const figures = usePainter(({ art }) => art?.figures);
  return ({ cast }) => {
    const name = figures?.[cast]?.names[language] ?? '';
    return name.charAt(0).toUpperCase() + name.slice(1);
  };
}

export function pngAddress(base64: string): string {
  return `data:image/png;base64,${base64}`;
}
