import type { Parameter } from '../edit/numbers.ts';
import { TRAITS } from '../schema/catalogue/define.ts';
import { COMPONENTS, type ComponentName } from '../schema/components.ts';
import type { Role } from '../schema/vocabulary.ts';

function listed(names: string): string[] {
  return names.trim().split(/\s+/);
}

/** What holds a level together, or is changed by other means: whole components, parameters of any, or of one. */
const WIRING = new Set(
  listed(`
    body exit gate opener barrier door footprint station device entrance chamber ordeal wave release stint wayHome
    sortie bearing boost powerUp giants veterans runts
    shot member gives fromPhase coyoteTicks bufferTicks acrossTiles upTiles lineTiles offsetTicks
    boss.rangeTiles siege.rangeTiles swarm.rangeTiles barrage.rangeTiles barrage.repertoire collectible.prize
    ledger.seasons livestock.poultry source.mined flier.manner flier.obstacle foe.tactic foe.secondTactic foe.thirdTactic
    raid inlet tower.builtFor march.hasWings boardTask stowed bubbleBoard brickWall course cue perkToken shower dropper.harmful
    forecast flap.borrowedWings labyrinth.toEat feast.refills feast.servesAll intrusion rally rivalry gridPace
    heat bend fromLap oncoming roadFeature seat
  `),
);

/** The few that matter most, in the order shown. A mover's `speed` comes second. */
const FOREMOST = listed(`
  health.points speed jump.heightTiles hop.heightTiles spring.heightTiles shuttle.speed surge.speed crumble.holdTicks
  collectible.score goods.price crop.nights pest.flies pest.wants hoard.gift keg.blastTiles spikeTrap.everyTicks
  lamp.radiusTiles source.strokes siege.seconds shoot.everyTicks cannon.everyTicks spit.everyTicks blaster.everyTicks
  autoGun.everyTicks barrage.density boss.dizzyTicks calendar.daySeconds calendar.rainPercent ledger.goalCoins
  onslaught.seconds horde.growth horde.mostAlive tower.job tower.damage tower.reachTiles tower.everyTicks tower.price march.strain
  defence.waves defence.startCoins defence.incomePercent ball.speed racket.widthTiles launcher.guideTiles ceiling.shotsPerDrop
  bubbleMix.colours brickGifts.everyBricks sprint.gapPercent flap.liftPercent headOn.gait catcher.widthTiles faller.descent downpour.effortPercent
  muncher.frightTicks temper.temperament labyrinth.huntTicks serpent.startTiles serpent.growTiles morsel.score feast.servings
  race.laps race.widthPercent race.topPlaces drive.gripPercent drive.steerPercent motorist.races
`);

/** Nobody scores for the hero's defeat, and the safe time of the rank and file is too short to notice, as is their glow. */
const ONLY_FOR: Record<string, readonly Role[]> = {
  'health.score': ['enemy', 'boss', 'hazard', 'fixture'],
  'lamp.radiusTiles': ['hero', 'fixture'],
  'health.graceTicks': ['hero', 'boss'],
};

/** The parameters of a component that a maker is shown. A new one is shown unless it is listed as wiring. */
export function shownParameters(component: ComponentName): Parameter[] {
  return Object.keys(COMPONENTS[component].shape)
    .filter((parameter) => ![component, parameter, `${component}.${parameter}`].some((name) => WIRING.has(name)))
    .map((parameter) => ({ component, parameter }));
}

export function suits(role: Role, { component, parameter }: Parameter): boolean {
  return ONLY_FOR[`${component}.${parameter}`]?.includes(role) ?? true;
}

/** Its place among the foremost, if it is one. */
export function rankOf({ component, parameter }: Parameter): number | undefined {
  const isPace = parameter === 'speed' && TRAITS.get(COMPONENTS[component])?.moves;
  const rank = FOREMOST.indexOf(isPace ? parameter : `${component}.${parameter}`);
  return rank < 0 ? undefined : rank;
}
