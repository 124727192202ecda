import { arcadeTexts } from '../arcade/texts.ts';

export const CATCH_TEXTS = arcadeTexts(
  {
    'move.keys': '← → or the mouse to run',
    'move.touch': 'Drag anywhere to run',
    'teach-dodge': 'Keep off the ! marks on the ground',
    'teach-chain': 'Catch them all in a row to score more',
    'dash.keys': 'Shift to dash',
    'dash.pad': 'B to dash',
    'dash.touch': '>> to dash',
    'task-collected': 'Catch {0}',
    wave: 'Wave {0}',
    'wave-again': 'Not enough yet. Once more!',
    'star-collected': 'Caught {0}',
    'star-upright': 'Never down',
  },
  {
    'move.keys': '← → hoặc chuột để chạy',
    'move.touch': 'Kéo ở bất cứ đâu để chạy',
    'teach-dodge': 'Tránh xa các dấu ! trên mặt đất',
    'teach-chain': 'Hứng liên tiếp để được nhiều điểm hơn',
    'dash.keys': 'Shift để lướt',
    'dash.pad': 'B để lướt',
    'dash.touch': '>> để lướt',
    'task-collected': 'Hứng {0}',
    wave: 'Đợt {0}',
    'wave-again': 'Chưa đủ. Thêm lần nữa nào!',
    'star-collected': 'Hứng {0}',
    'star-upright': 'Không gục',
  },
);
