import type { ActionStyle } from '../action/style.ts';
import { SHOOTER_STYLE } from '../shooter/style.ts';

export const TOWER_DEFENSE_STYLE: ActionStyle = SHOOTER_STYLE;
