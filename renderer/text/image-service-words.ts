import { SERVICE_MINUTES, type ServiceFault } from '../../core/schema/image-service.ts';
import { MAX_FILE_BYTES, MAX_MEGAPIXELS } from '../../core/schema/picture-file.ts';
import { worded } from './worded.ts';

const MEGABYTES = MAX_FILE_BYTES / 1024 / 1024;

export const useServiceWords = worded(
  {
    about: 'This needs an image service of your own, on this computer or online. Some charge for each picture.',
    what: 'Who should it paint?',
    example: 'a purple dragon in wellies',
    ideas: ['a pirate octopus', 'a clockwork cat', 'a frog wizard', 'a rainbow dragon'],
    sort: 'Type of service',
    apis: { automatic1111: 'Automatic1111', openai: 'OpenAI-compatible' },
    address: 'Address',
    such: (address: string): string => `such as ${address}`,
    model: 'Model',
    optional: 'if the service asks for one',
    key: 'Key',
    keyHints: { automatic1111: 'name:password, if it has one', openai: 'if the service asks for one' },
    keyKept: 'saved on this computer',
    forget: 'Forget this service',
    nothingSent: 'Nothing is sent until you give an address and press the button',
    sentTo: (address: string): string => `When you press the button, this goes to ${address}`,
    nothingElse:
      'With it go the picture’s settings, and your key if you gave one. Your games and pictures are never sent.',
    paint: 'Paint it',
    painting: 'Painting…',
    faults: {
      'bad-address': 'That is not a web address. Give one like localhost:7860, with no password or “?” in it.',
      'bad-key': 'A key has no spaces or accents. Copy it again.',
      'no-answer': 'Nothing answered at that address. Is the service running?',
      'wrong-key': 'The service did not accept the key.',
      'wrong-api':
        'Something answered, but not this type of service. Check the type and the address. Automatic1111 must be started with --api.',
      busy: 'The service is busy, or your allowance is used up. Try again later.',
      refused: 'The service would not paint this.',
      'too-slow': `The service took over ${SERVICE_MINUTES} minutes, so Playseed stopped waiting.`,
      'too-heavy': `The service sent a picture over ${MEGABYTES} MB or ${MAX_MEGAPIXELS} megapixels.`,
      'no-picture': 'The service answered, but sent no picture.',
      elsewhere: 'The service pointed to another address. Playseed only contacts the one that you gave.',
    } satisfies Record<ServiceFault, string>,
  },
  {
    about: 'Bạn cần có dịch vụ tạo ảnh riêng, trên máy này hoặc trên mạng. Có nơi tính tiền theo từng ảnh.',
    what: 'Bạn muốn vẽ ai?',
    example: 'chú rồng tím đi ủng',
    ideas: ['bạch tuộc cướp biển', 'mèo máy dây cót', 'ếch phù thuỷ', 'rồng cầu vồng'],
    sort: 'Loại dịch vụ',
    apis: { automatic1111: 'Automatic1111', openai: 'Tương thích OpenAI' },
    address: 'Địa chỉ',
    such: (address) => `ví dụ ${address}`,
    model: 'Mô hình',
    optional: 'nếu dịch vụ yêu cầu',
    key: 'Khoá',
    keyHints: { automatic1111: 'tên:mật khẩu, nếu có', openai: 'nếu dịch vụ yêu cầu' },
    keyKept: 'đã lưu trên máy này',
    forget: 'Quên dịch vụ này',
    nothingSent: 'Chưa có gì được gửi đi khi bạn chưa nhập địa chỉ và bấm nút',
    sentTo: (address) => `Khi bạn bấm nút, câu này sẽ được gửi tới ${address}`,
    nothingElse:
      'Kèm theo là thông số của ảnh, và khoá nếu bạn có nhập. Trò chơi và hình của bạn không bao giờ bị gửi đi.',
    paint: 'Vẽ đi',
    painting: 'Đang vẽ…',
    faults: {
      'bad-address': 'Đây không phải địa chỉ web. Hãy nhập kiểu localhost:7860, không kèm mật khẩu hay dấu “?”.',
      'bad-key': 'Khoá không có dấu cách hay chữ có dấu. Bạn chép lại nhé.',
      'no-answer': 'Địa chỉ này không trả lời. Dịch vụ đã chạy chưa?',
      'wrong-key': 'Dịch vụ không nhận khoá này.',
      'wrong-api':
        'Có trả lời, nhưng không phải loại dịch vụ này. Hãy xem lại loại và địa chỉ. Automatic1111 phải được chạy với --api.',
      busy: 'Dịch vụ đang bận, hoặc bạn đã hết lượt. Lát nữa thử lại nhé.',
      refused: 'Dịch vụ không vẽ hình này.',
      'too-slow': `Dịch vụ vẽ quá ${SERVICE_MINUTES} phút nên Playseed không chờ nữa.`,
      'too-heavy': `Dịch vụ gửi về ảnh lớn hơn ${MEGABYTES} MB hoặc ${MAX_MEGAPIXELS} megapixel.`,
      'no-picture': 'Dịch vụ có trả lời nhưng không gửi ảnh.',
      elsewhere: 'Dịch vụ chỉ sang địa chỉ khác. Playseed chỉ liên lạc với địa chỉ bạn đã nhập.',
    },
  },
);
