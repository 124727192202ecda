import type { Tool } from '../state/tool.ts';
import { worded } from './worded.ts';

export const useToolWords = worded<Record<Tool | 'label', string>>(
  {
    label: 'Tools',
    levels: 'Levels',
    words: 'My words',
    drawing: 'My hero',
    inspector: 'Tinker',
    painter: 'Paint',
    bots: 'Playtest',
    history: 'History',
  },
  {
    label: 'Công cụ',
    levels: 'Màn chơi',
    words: 'Lời của tôi',
    drawing: 'Hình của tôi',
    inspector: 'Tinh chỉnh',
    painter: 'Vẽ màn',
    bots: 'Chơi thử',
    history: 'Lịch sử',
  },
);
