import { cue } from '../../understand/tweak/cue.ts';
import { POWER_UPS } from '../../understand/tweak/cues/arcade.ts';
import { described, type KindTweaks, type Sort, sortOf, topic } from '../../understand/tweak/knobs/table.ts';

const temper = (value: string): Sort => sortOf('enemy', 'temper.temperament', value, { otherwise: 'wanderer' });

/** What makers say about a maze that they have played. */
export const MAZE_TWEAKS: KindTweaks = {
  topics: {
    'power-ups': { length: 'muncher.frightTicks', power: 'muncher.frightTicks' },
    fright: { any: 'muncher.frightTicks' },
    den: { speed: '-chaser.denTicks', any: 'chaser.denTicks' },
    bonus: { length: 'treat.offerTicks', speed: '-treat.offerTicks' },
  },
  roles: {},
  cues: [
    topic(
      'power-ups',
      `${POWER_UPS.en}, power {pellet|pill|pickup|mode}, pellet, energizer`,
      `${POWER_UPS.vi}, viên {sức mạnh|năng lượng}`,
    ),
    topic('fright', '{power|power up|blue|scared|fright} time', 'thời gian {ăn ma|sức mạnh}'),
    topic('fright', 'stay {blue|scared|frightened|edible}', '{bị|} {sợ|xanh} lâu', { is: 'setting', sign: 1 }),
    topic('den', '{come back|respawn|revive}, respawn time', 'hồi sinh, sống lại'),
    topic('bonus', 'bonus {fruit|}', 'quả thưởng'),
    described(temper('hunter'), '{hunt|follow|chase} me, hunter', '{đuổi|bám} theo {tôi|mình|em|}, bám đuôi'),
    described(
      temper('ambusher'),
      'ambush {me|}, cut me off, smart, smarter, clever, cleverer',
      'chặn đầu, phục kích, {khôn|thông minh} {hơn|}',
    ),
    described(
      sortOf('enemy', 'temper.temperament', 'wanderer', { otherwise: 'hunter' }),
      'wander {around|about|}, roam, dumb, dumber, move {randomly|at random}',
      '{đi|} lang thang, đi lung tung, {ngốc|ngu} {hơn|đi|}',
    ),
    described(temper('shy'), 'shy, timid, cowardly', 'nhút nhát, nhát gan'),
    topic(
      'fright',
      '{turn|change|go} back {to normal|} {too|so} {soon|fast|quickly|early}',
      'hết {sợ|xanh} {nhanh|sớm} quá',
      { is: 'trouble', scale: 'length', sign: 1 },
    ),
    cue({ is: 'trouble', scale: 'speed', sign: -1 }, 'right on my tail', '{đuổi|bám|dí} {rát|sát|gắt}'),
    cue({ is: 'noun', role: 'enemy' }, 'chaser', 'kẻ {đuổi|rượt}'),
    cue({ is: 'measure', scale: 'levels' }, 'mazes', ''),
    cue('terrain', 'maze, labyrinth, wall, corridor', 'mê cung, tường'),
    cue(
      { is: 'feature', feature: { ask: 'goal', value: 'exit', wanted: true } },
      '{find|reach} the {way out|exit}, escape the maze',
      'tìm {lối|đường} {ra|thoát}, thoát khỏi mê cung',
    ),
    cue(
      { is: 'feature', feature: { ask: 'goal', value: 'clear', wanted: true } },
      'eat {everything|all the dots|every dot|all the crumbs}, clear the maze',
      'ăn {hết|sạch} {mọi thứ|các chấm|chấm}',
    ),
    cue('given', 'dots, crumbs, tunnel, portal', 'đường hầm, cổng dịch chuyển'),
  ],
};
