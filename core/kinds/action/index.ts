import type { Brief } from '../../schema/brief.ts';
import type { Kind } from '../kind.ts';
import { retell } from '../revise/retell.ts';
import type { ActionBrief } from './brief.ts';
import { design } from './design.ts';
import { ease } from './ease.ts';
import { revise } from './revise/index.ts';
import { reconcile } from './revise/reconcile.ts';
import type { ActionStyle } from './style.ts';
import { usual } from './usual.ts';

export function actionKind(style: ActionStyle): Kind<Brief & ActionBrief> {
  const { scenery, texts, pictures, easel, check, mend, guide } = style;
  return {
    scenery,
    texts,
    pictures,
    easel,
    check,
    mend,
    ease,
    guide,
    design: (...order) => design(style, ...order),
    revise: (...edit) => revise(style, ...edit),
    reconcile: (...edited) => reconcile(style, ...edited),
    retell: (game, before) => retell(game, before, true),
    usual: (...asked) => usual(style, ...asked),
    repair: () => 0,
  };
}
