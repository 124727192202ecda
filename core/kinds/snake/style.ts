import type { ActionStyle } from '../action/style.ts';
import { SHOOTER_STYLE } from '../shooter/style.ts';

export const SNAKE_STYLE: ActionStyle = SHOOTER_STYLE;
