import { BACKUP_ENDING } from '../../core/schema/shelf.ts';
import type { Problem } from '../api/client.ts';
import { gamesIn } from './shelf-words.ts';
import { worded } from './worded.ts';

export const useBackupWords = worded(
  {
    open: 'Back up',
    heading: 'Back up or move your games',
    out: {
      name: 'Save a backup',
      hint: 'One file with every game, its history and progress, and your pictures. No passwords or keys go in it.',
    },
    in: {
      name: 'Bring a backup in',
      hint: 'Adds its games to the ones here. Nothing you have is replaced, and nothing is added twice.',
    },
    moving: 'A new computer? Save a backup here, then bring it in there.',
    withMemory: 'Save my private memories too',
    stages: {
      starting: 'Getting ready…',
      copying: 'Gathering your games…',
      packing: 'Packing them into one file…',
      sending: 'Downloading…',
      receiving: 'Reading the backup…',
      checking: 'Checking that it is whole…',
      adding: 'Adding its games…',
    },
    stop: 'Stop',
    stopping: 'Stopping…',
    saved: 'Your backup is ready',
    stopped: 'Stopped. Nothing was changed.',
    stoppedEarly: 'Stopped part of the way. Bring the same file in again for the rest.',
    added: (count: number): string => (count > 0 ? `${gamesIn.en(count)} added` : 'No new games'),
    updated: (count: number): string => `${gamesIn.en(count)} that you had gained versions, progress or a star.`,
    unchanged: (count: number): string => `${gamesIn.en(count)} ${count === 1 ? 'was' : 'were'} here already.`,
    pictures: (count: number): string => `${count} of your own pictures came too.`,
    unreadable: (count: number): string =>
      `${gamesIn.en(count)} had to be left out: damaged, or made with a newer Playseed.`,
    see: 'See my games',
    untouched: 'Your games and the file are as they were.',
    recovery: {
      heading: 'Your library was damaged, and has been restored',
      restored: (day: string, time: string): string => `Your games are back as they were on ${day} at ${time}.`,
      later: (count: number): string =>
        count > 0
          ? `Later work on ${gamesIn.en(count)} was rescued too; other later work may be missing.`
          : 'Anything you did after that may be missing.',
      kept: (path: string): string => `The damaged file is kept at ${path}`,
    },
    problems: {
      'not-a-backup': `This is not a Playseed backup. Choose a file that ends in .${BACKUP_ENDING}.`,
      'backup-damaged': 'This backup is damaged, or was cut short while it was copied. Copy it again, or try another.',
      'backup-newer': 'This backup was made with a newer Playseed. Update Playseed to bring it in.',
    } as Partial<Record<Problem['code'], string>>,
  },
  {
    open: 'Sao lưu',
    heading: 'Sao lưu hoặc chuyển máy',
    out: {
      name: 'Tạo bản sao lưu',
      hint: 'Một tệp chứa mọi trò chơi, lịch sử, tiến độ chơi và hình bạn vẽ. Không kèm mật khẩu hay khoá nào.',
    },
    in: {
      name: 'Nạp bản sao lưu',
      hint: 'Thêm các trò chơi trong đó vào kho này. Không ghi đè gì, cũng không thêm trùng.',
    },
    moving: 'Đổi máy mới? Tạo bản sao lưu ở máy này rồi nạp vào máy kia.',
    withMemory: 'Lưu cả trí nhớ riêng tư',
    stages: {
      starting: 'Đang chuẩn bị…',
      copying: 'Đang gom các trò chơi…',
      packing: 'Đang gói vào một tệp…',
      sending: 'Đang tải xuống…',
      receiving: 'Đang đọc bản sao lưu…',
      checking: 'Đang kiểm tra tệp…',
      adding: 'Đang thêm trò chơi…',
    },
    stop: 'Dừng',
    stopping: 'Đang dừng…',
    saved: 'Đã sao lưu xong',
    stopped: 'Đã dừng. Không có gì thay đổi.',
    stoppedEarly: 'Đã dừng giữa chừng. Nạp lại tệp này để thêm nốt phần còn lại.',
    added: (count) => (count > 0 ? `Đã thêm ${gamesIn.vi(count)}` : 'Không có trò chơi mới'),
    updated: (count) => `${gamesIn.vi(count)} sẵn có được thêm phiên bản, tiến độ chơi hoặc dấu yêu thích.`,
    unchanged: (count) => `${gamesIn.vi(count)} đã có sẵn ở đây.`,
    pictures: (count) => `Kèm theo ${count} hình của bạn.`,
    unreadable: (count) => `Phải bỏ qua ${gamesIn.vi(count)} vì bị hỏng hoặc được làm bằng Playseed mới hơn.`,
    see: 'Xem kho trò chơi',
    untouched: 'Kho trò chơi và tệp đó vẫn nguyên vẹn như trước.',
    recovery: {
      heading: 'Kho trò chơi bị hỏng và đã được khôi phục',
      restored: (day, time) => `Các trò chơi đã trở lại như lúc ${time} ngày ${day}.`,
      later: (count) =>
        count > 0
          ? `Phần làm thêm sau đó của ${gamesIn.vi(count)} cũng được cứu lại; những phần khác có thể bị thiếu.`
          : 'Những gì bạn làm sau lúc đó có thể bị thiếu.',
      kept: (path) => `Tệp bị hỏng được giữ ở ${path}`,
    },
    problems: {
      'not-a-backup': `Đây không phải bản sao lưu của Playseed. Hãy chọn tệp có đuôi .${BACKUP_ENDING}.`,
      'backup-damaged': 'Bản sao lưu này bị hỏng hoặc chép chưa đủ. Hãy chép lại, hoặc thử bản khác.',
      'backup-newer': 'Bản sao lưu này được tạo bằng Playseed mới hơn. Hãy cập nhật Playseed để nạp.',
    },
  },
);
