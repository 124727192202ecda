import { mendLevel } from './mend.ts';
import { groundPicture, levelPicture, paintersKit } from './pictures.ts';
import { settleStroke } from './stroke.ts';
import { surveyLevel } from './survey.ts';

export const PAINTER_JOBS = { levelPicture, groundPicture, paintersKit, surveyLevel, settleStroke, mendLevel };
