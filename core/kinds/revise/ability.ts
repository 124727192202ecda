import type { ChosenComponents } from '../../assemble/cast.ts';
import { onOff } from '../../edit/changes.ts';
import { byId } from '../../edit/lookup.ts';
import { forget } from '../../edit/set-by.ts';
import { type ComponentName, components } from '../../schema/components.ts';
import type { Change } from '../../schema/edit.ts';
import type { Game } from '../../schema/game.ts';
import type { Ability } from '../../schema/vocabulary.ts';
import { heroAbilities } from '../../summary.ts';

/** Gives the hero the components that make an ability in this kind of game, or takes them away. */
export function fitAbility(game: Game, ability: Ability, chosen: ChosenComponents, has: boolean): Change {
  const had = heroAbilities(game).includes(ability);
  if (has !== had) {
    const [parts, own] = [byId(game.cast, 'hero').components, components(chosen)];
    for (const component of Object.keys(own) as ComponentName[]) {
      delete parts[component];
      forget(game, `cast.hero.${component}`);
    }
    if (has) Object.assign(parts, own);
    if (ability === 'double-jump' && parts.jump) parts.jump.airJumps = Number(has);
  }
  return { what: `abilities.${ability}`, from: onOff(had), to: onOff(has) };
}
