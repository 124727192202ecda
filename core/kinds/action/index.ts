import type { Brief } from '../../schema/brief.ts';
import { BATTLE_TELLER, type Teller } from '../../theme/teller.ts';
import type { Kind } from '../kind.ts';
import { retell } from '../revise/retell.ts';
import type { ActionBrief } from './brief.ts';
import { design } from './design.ts';
import { ease } from './ease.ts';
import { revise } from './revise/index.ts';
import { reconcile } from './revise/reconcile.ts';
import type { ActionStyle } from './style.ts';
import { usual } from './usual.ts';

export function actionKind(style: ActionStyle, teller: Teller = BATTLE_TELLER): Kind<Brief & ActionBrief> {
  const { scenery, texts, pictures, sprites, easel, check, mend, guide } = style;
  return {
    scenery,
    texts,
    pictures,
    sprites,
    easel,
    check,
    mend,
    ease,
    guide,
    design: (...order) => design(style, teller, ...order),
    revise: (...edit) => revise(style, ...edit),
    reconcile: (...edited) => reconcile(style, ...edited),
    retell: (game, before) => retell(game, before, teller),
    usual: (...asked) => usual(style, ...asked),
    repair: () => 0,
  };
}
