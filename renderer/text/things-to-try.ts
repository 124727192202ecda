import type { Inspection } from '../../core/inspect/inspect.ts';
import type { KindName } from '../../core/schema/brief.ts';
import type { Language, Role } from '../../core/schema/vocabulary.ts';
import { ARCADE_GUIDES } from './arcade-kinds.ts';

/** Things to say of each role, of the level, and of those on a farm or in a short kind, who neither fight nor jump. */
export type Topic = Role | 'level' | 'pest' | 'farmer' | 'land' | 'player' | 'chaser' | 'champion' | 'obstacle';

const IN_ARCADE: Partial<Record<Role, Topic>> = {
  hero: 'player',
  enemy: 'chaser',
  boss: 'champion',
  hazard: 'obstacle',
  pickup: 'obstacle',
};

export function topicOf({ subject, controls }: Inspection, kind: KindName): Topic {
  const has = (part: string): boolean => controls.some(({ key }) => key.startsWith(`${part}.`));
  if (!subject) return has('calendar') ? 'land' : 'level';
  if (kind in ARCADE_GUIDES) return IN_ARCADE[subject.role] ?? subject.role;
  return has('pest') ? 'pest' : has('farmhand') ? 'farmer' : subject.role;
}

export const THINGS_TO_TRY: Record<Language, Record<Topic, string[]>> = {
  en: {
    hero: ['Make it faster', 'Wear a crown', 'Shoot pizzas'],
    enemy: ['Shoot fireballs', 'Make it giant', 'Remove it'],
    boss: ['Half the health', 'Shoot bananas', 'Make it pink'],
    pickup: ['Make it giant', 'More of these', 'Remove it'],
    hazard: ['Make it harmless', 'Remove it'],
    friend: ['Wear a crown', 'Turn it into a panda'],
    crop: ['Worth double', 'Turn it into pumpkins'],
    animal: ['Make it pink', 'More of these', 'Wear a crown'],
    tower: ['Shoot faster', 'Longer range', 'Make it pink'],
    fixture: [],
    pest: ['Slower', 'Make it giant', 'Remove it'],
    farmer: ['Make it faster', 'Turn it into a cat'],
    player: ['Make it faster', 'Wear a crown', 'Make it purple'],
    chaser: ['Slower', 'Make it purple', 'More of these'],
    champion: ['Make it pink', 'Turn it into a dragon'],
    obstacle: ['Make it purple', 'More of these', 'Turn it into a donut'],
    level: ['Make it night', 'Make it snow', 'New layout'],
    land: ['Longer days', 'More rain', 'Different land'],
  },
  vi: {
    hero: ['Nhanh hơn', 'Đội vương miện', 'Bắn ra pizza'],
    enemy: ['Bắn cầu lửa', 'To lên', 'Bỏ nó đi'],
    boss: ['Giảm nửa máu', 'Ném chuối', 'Màu hồng'],
    pickup: ['To lên', 'Nhiều hơn', 'Bỏ nó đi'],
    hazard: ['Cho nó vô hại', 'Bỏ nó đi'],
    friend: ['Đội vương miện', 'Biến thành gấu trúc'],
    crop: ['Giá gấp đôi', 'Đổi thành bí ngô'],
    animal: ['Màu hồng', 'Nhiều hơn', 'Đội vương miện'],
    tower: ['Bắn nhanh hơn', 'Bắn xa hơn', 'Màu hồng'],
    fixture: [],
    pest: ['Chậm lại', 'To lên', 'Bỏ nó đi'],
    farmer: ['Nhanh hơn', 'Biến thành con mèo'],
    player: ['Nhanh hơn', 'Đội vương miện', 'Màu tím'],
    chaser: ['Chậm lại', 'Màu tím', 'Nhiều hơn'],
    champion: ['Màu hồng', 'Biến thành con rồng'],
    obstacle: ['Màu tím', 'Nhiều hơn', 'Biến thành bánh vòng'],
    level: ['Ban đêm', 'Cho tuyết rơi', 'Bản đồ khác'],
    land: ['Ngày dài hơn', 'Mưa nhiều hơn', 'Đất khác'],
  },
};
