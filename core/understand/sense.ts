import type { ActionGoal, Form } from '../kinds/action/brief.ts';
import type { Land } from '../kinds/farm/brief.ts';
import type { Farming } from '../kinds/farm/words.ts';
import type { PlatformerBrief } from '../kinds/platformer/brief.ts';
import type { KindName } from '../schema/brief.ts';
import type { Ability, Art, Palette, Place, Season } from '../schema/vocabulary.ts';

/** What a verb says about its subject and its object. `roles.ts` turns each frame into parts. */
export type Frame =
  | 'collect'
  | 'avoid'
  | 'fight'
  | 'rescue'
  | 'reach'
  | 'move'
  | 'touch'
  | 'attack'
  | 'steal'
  | 'capture'
  | 'suffer'
  | 'become'
  | 'wear'
  | 'hold'
  | 'be'
  | 'unknown'
  | 'wish';

/** The parts that a sentence can hand out. */
export type Part = 'hero' | 'enemy' | 'boss' | 'pickup' | 'hazard' | 'friend' | 'crop' | 'animal' | 'tower';

/** A text in both of the languages that games are made in. */
export interface Bilingual {
  en: string;
  vi: string;
}

/** Words that give a sentence its shape and ask for nothing themselves. */
type Grammar =
  | 'a'
  | 'the'
  | 'my'
  /** A "my" that follows its noun. */
  | 'mine'
  | 'many'
  | 'classifier'
  | 'quality'
  | 'and'
  | 'comma'
  | 'stop'
  | 'link'
  | 'which'
  | 'not'
  | 'nothing'
  /** A "no" that follows what it refuses. */
  | 'banned'
  | 'instead'
  | 'in'
  | 'over'
  | 'to'
  | 'from'
  | 'by'
  | 'with'
  | 'of'
  | 'for'
  | 'as'
  | 'like'
  | 'player'
  | 'them'
  | 'named'
  | 'titled'
  | 'game'
  | 'colours'
  | 'very'
  | 'fairly'
  | 'finale'
  | 'aim'
  | 'scenery'
  | 'filler';

export type Unit = 'levels' | 'lives' | 'difficulty' | 'years' | 'players' | 'points' | 'time' | 'coins';

interface ThingSense {
  is: 'thing';
  id: string;
  /** The word has no picture of its own, and `id` is its nearest relative. */
  standIn?: boolean;
  /** The words describe it without naming it, so it goes by its usual name. */
  described?: boolean;
}

/** How a phrase stands to its feature, where that is not simply asking for it. */
export interface Stance {
  /** It counts only when refused: "flies" asks for nothing, but "cannot fly" rules out gliding. */
  faint?: boolean;
  /** It is a refusal in itself, as "unarmed" is. */
  refuses?: boolean;
}

/** What stands in for a kind of game that cannot be made. */
export interface Nearest {
  kind: KindName;
  form?: Form;
}

/** One meaning of a word or phrase. */
export type Sense =
  | { is: Grammar }
  | ThingSense
  /** A `faint` place is one only after "in" or "on": "candy" and "moon" are mostly things. */
  | { is: 'place'; place: Place; faint?: boolean; standIn?: boolean }
  | { is: 'season'; season: Season }
  /** A `faint` palette is one only beside a word such as "colours". */
  | { is: 'palette'; palette: Palette; faint?: boolean }
  | { is: 'modifier'; art: Omit<Art, 'id'> }
  | { is: 'hat'; hat: NonNullable<Art['hat']> }
  /** An adjective that gives away a part, as in "angry tomatoes". */
  | { is: 'temper'; part: Part }
  /** A `faint` part is a thing unless it is refused: "no monsters" means no enemies at all. */
  | { is: 'part'; part: Part; faint?: boolean }
  | { is: 'verb'; frame: Frame }
  | { is: 'number'; value: number }
  | { is: 'unit'; unit: Unit }
  | { is: 'quantity'; unit: Unit; value: number }
  | { is: 'endless-lives' }
  | { is: 'peaceful' }
  /** `level` is what the bare word means, which "very" and "fairly" then shift. */
  | { is: 'difficulty'; level: number }
  /** Refusing it refuses its `kin` too: "no weapons". A `standIn` is the nearest to what was asked. */
  | ({ is: 'ability'; ability: Ability; kin?: readonly Ability[]; standIn?: boolean } & Stance)
  | ({ is: 'idea'; idea: keyof NonNullable<PlatformerBrief['ideas']> } & Stance)
  | { is: 'feel'; feel: NonNullable<PlatformerBrief['feel']> }
  | { is: 'goal'; goal: ActionGoal }
  | { is: 'assist' }
  /** Something that every game has, such as checkpoints. */
  | { is: 'given' }
  | { is: 'lack'; feature: Bilingual }
  /** With a `weight`, the words fit other kinds too, and count only so much for this one. With `isWish`, losing gets a note all the same. */
  | { is: 'kind'; kind: KindName; weight?: number; isWish?: boolean }
  /** With `isMade`, it has a reader of its own, and in another kind only sets the scene. With `isBroad`, the words may only describe the nearest. */
  | { is: 'other-kind'; isMade?: boolean; isBroad?: boolean; nearest?: Nearest }
  | { is: 'farming'; as: Farming }
  | { is: 'land'; land: Land }
  /** A character from a famous game, who names that game unless made to act. */
  | { is: 'famous'; standIn: string }
  | { is: 'name' | 'title'; text: string }
  | { is: 'unknown' };

/** The language of a sentence: `abroad` is any but English and Vietnamese. */
export type Tongue = 'en' | 'vi' | 'abroad';

/**
 * The phrases that have a meaning, separated by commas. `{a|b}` stands for each choice in turn. English is
 * listed in its base form: the lookup finds plurals and tenses.
 */
export type Phrases = Partial<Record<Tongue, string>>;

export interface Entry extends Phrases {
  sense: Sense;
  /** What the phrase asks for besides: "shoot" is a verb, and also an ability. */
  implies?: Sense;
}
