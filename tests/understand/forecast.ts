import { createRandom, seedFromText } from '../../assets-gen/random.ts';
import { planCampaign } from '../../core/kinds/platformer/campaign.ts';
import { castOf } from '../../core/kinds/platformer/cast.ts';
import { missingIdeaNotes } from '../../core/kinds/platformer/idea-names.ts';
import { settle } from '../../core/kinds/platformer/settle.ts';
import { makeFromReading, makeGame } from '../../core/make.ts';
import { completeBrief } from '../../core/theme/complete.ts';
import { readSentence } from '../../core/understand/read.ts';

const usual = makeGame('a platformer').game;

/**
 * The game that a sentence makes, short of laying out its levels, which takes nearly all the time. Each level is a
 * shared one that holds the whole cast. The floors test checks this against real games. Other kinds are assembled.
 */
export function forecast(text, { brief: asked, notes, sentence } = readSentence(text)) {
  if (asked.kind !== 'platformer') return makeFromReading({ brief: asked, notes, sentence, readBy: 'phrasebook' });
  const random = createRandom(seedFromText(sentence.toLowerCase()));
  const { brief, goal, abilities, notes: settled } = settle(completeBrief(asked, random.fork('theme')));
  const { title, language, place, season, palette } = brief;
  const { difficulty = usual.difficulty, lives = usual.lives, assist = usual.assist } = brief;
  const cast = castOf(brief, abilities, difficulty, random.fork('cast'));
  const actors = cast.map(({ id }) => ({ id, cast: id, x: 0, y: 0 }));
  const plans = planCampaign(brief, abilities, random.fork('plan'));
  const levels = plans.map(({ ideas: [idea] }) => ({ ...usual.levels[0], idea, actors }));
  const look = { place, season, palette };
  return {
    game: { ...usual, title, language, look, goal, difficulty, lives, assist, cast, levels },
    notes: [
      ...notes,
      ...settled,
      ...missingIdeaNotes(
        brief,
        plans.flatMap(({ ideas }) => ideas),
      ),
    ],
  };
}
