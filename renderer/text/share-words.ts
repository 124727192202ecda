import { type ExportFormat, MAX_CARTRIDGE_BYTES } from '../../core/schema/export.ts';
import type { Problem } from '../api/client.ts';
import { worded } from './worded.ts';

export type Way = ExportFormat | 'phone';

type Problems = Partial<Record<Problem['code'], string>>;

const en = {
  title: 'Share your game',
  back: 'Back',
  ways: {
    html: { name: 'One file', hint: 'Send it to anyone. It plays in any browser, with no internet.' },
    phone: { name: 'Play on my phone', hint: 'Scan a code with a phone on the same Wi-Fi.' },
    cartridge: { name: 'Cartridge', hint: 'A picture with the game inside, for a friend with Playseed to remix.' },
    gif: { name: 'Moving picture', hint: 'A looping GIF of a bot at play, for chats and posts.' },
    zip: { name: 'For a website', hint: 'A zip to upload to itch.io or any web host, with a cover.' },
    godot: { name: 'Godot project', hint: 'Take it further in the free Godot game editor.' },
  } satisfies Record<Way, { name: string; hint: string }>,
  filming: 'Filming a bot at play…',
  noFilm: 'The game could not be drawn here, so it could not be filmed.',
  phone: {
    starting: 'Getting it ready…',
    code: 'QR code for this game',
    steps: [
      'Join the same Wi-Fi as this computer.',
      'Point the phone’s camera at the code.',
      'Open the link, and play!',
    ],
    note: 'Only this game is shared, and only until you close this. If your computer asks, let Playseed use private networks.',
    silent: 'Over Wi-Fi the phone plays the music, but no sound effects.',
    other: 'Not opening? Try another address',
    stop: 'Stop sharing',
    noNetwork: 'The game cannot be shared here. Join the same Wi-Fi as the phone, or its hotspot, and try again.',
  },
  cartridges: {
    add: 'Add cartridges',
    adding: (done: number, total: number): string => `Adding ${done + 1} of ${total}…`,
    added: (count: number): string =>
      count === 0 ? 'No game was added' : count === 1 ? '1 game added' : `${count} games added`,
    unreadable: 'This could not be read. Drop the cartridges themselves, not a folder.',
    problems: {
      'cartridge-too-large': `This is too large to be a cartridge. The limit is ${MAX_CARTRIDGE_BYTES / 1e6} MB.`,
    } as Problems,
  },
};

const vi: typeof en = {
  title: 'Chia sẻ trò chơi',
  back: 'Quay lại',
  ways: {
    html: { name: 'Một tệp duy nhất', hint: 'Gửi cho bất kỳ ai. Mở bằng trình duyệt là chơi, không cần mạng.' },
    phone: { name: 'Chơi trên điện thoại', hint: 'Quét mã bằng điện thoại dùng chung Wi-Fi.' },
    cartridge: { name: 'Băng trò chơi', hint: 'Tấm ảnh chứa cả trò chơi, để bạn bè có Playseed chơi và sửa.' },
    gif: { name: 'Ảnh động', hint: 'Đoạn GIF máy tự chơi, để gửi hoặc đăng lên mạng.' },
    zip: { name: 'Đưa lên web', hint: 'Tệp zip kèm ảnh bìa, để tải lên itch.io hoặc trang web bất kỳ.' },
    godot: { name: 'Dự án Godot', hint: 'Làm tiếp bằng trình làm game miễn phí Godot.' },
  },
  filming: 'Đang quay cảnh máy tự chơi…',
  noFilm: 'Máy này không vẽ được trò chơi nên không quay được.',
  phone: {
    starting: 'Đang chuẩn bị…',
    code: 'Mã QR của trò chơi này',
    steps: ['Vào cùng Wi-Fi với máy tính này.', 'Hướng camera điện thoại vào mã.', 'Mở đường dẫn và chơi thôi!'],
    note: 'Chỉ trò chơi này được chia sẻ, cho tới khi bạn đóng cửa sổ này. Nếu máy tính hỏi, hãy cho Playseed dùng mạng riêng.',
    silent: 'Qua Wi-Fi, điện thoại phát nhạc nhưng không có hiệu ứng âm thanh.',
    other: 'Không mở được? Thử địa chỉ khác',
    stop: 'Ngừng chia sẻ',
    noNetwork: 'Chưa chia sẻ được. Hãy vào cùng Wi-Fi với điện thoại, hoặc điểm phát sóng của nó, rồi thử lại.',
  },
  cartridges: {
    add: 'Thêm băng',
    adding: (done, total) => `Đang thêm ${done + 1} trên ${total}…`,
    added: (count) => (count === 0 ? 'Chưa thêm được trò chơi nào' : `Đã thêm ${count} trò chơi`),
    unreadable: 'Không đọc được. Hãy thả các tệp băng, đừng thả cả thư mục.',
    problems: {
      'not-a-cartridge': 'Đây không phải băng trò chơi. Băng là ảnh PNG được xuất từ Playseed.',
      'cartridge-stripped':
        'Ảnh này không chứa trò chơi. Ứng dụng nhắn tin và sửa ảnh nén lại ảnh nên làm mất trò chơi: hãy nhờ gửi lại dạng tệp, đừng gửi dạng ảnh.',
      'cartridge-damaged': 'Băng này bị hỏng hoặc tải về chưa đủ. Hãy nhờ gửi lại.',
      'cartridge-too-large': `Tệp này quá lớn so với một băng trò chơi. Giới hạn là ${MAX_CARTRIDGE_BYTES / 1e6} MB.`,
      'cartridge-newer': 'Băng này được làm bằng Playseed mới hơn. Hãy cập nhật Playseed để chơi.',
    },
  },
};

export const useShareWords = worded(en, vi);
