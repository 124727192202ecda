import { ODD_MAMMALS } from '../drawings/odd-mammals.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const MAMMALS: Thing[] = readTable(
  'animal',
  'trot',
  `
🐈 cat, kitten, kitty, kitty cat, pussycat, tabby, tomcat | mèo, mèo con, miu, mèo mướp | left
🐈‍⬛ black cat | mèo mun, mèo đen
🐕 dog, puppy, doggy, doggie, pup, hound, pooch | chó, cún, chó con, cún con | left
🐩 poodle | chó xù, chó poodle | left
🦮 labrador, guide dog, golden retriever, retriever | chó dẫn đường, chó labrador | left
🐒 monkey | khỉ | left
🦍 gorilla, ape | khỉ đột | left 1.1
🦧 orangutan | đười ươi | walk
🐺 wolf | sói, chó sói
🦊 fox | cáo
🦝 raccoon | gấu mèo
🦁 lion | sư tử
🐅 tiger | hổ, cọp, hùm | left 1.1
🐆 leopard, jaguar | báo, báo đốm, báo hoa mai, beo | left
🐎 horse, pony, stallion, foal, mare | ngựa | left 1.15
🫎 moose, elk | nai sừng tấm | left 1.2
🫏 donkey, mule | lừa | left
🦄 unicorn | kỳ lân
🦓 zebra | ngựa vằn
🦌 deer, stag, fawn | hươu, nai | left 1.15
🦬 bison | bò rừng | left 1.1
🐂 bull, ox | bò tót, bò đực | left 1.1
🐃 buffalo, water buffalo | trâu, nghé | left 1.1
🐄 cow, calf, cattle | bò, bò sữa, bê | left 1.1
🐖 pig, piggy, piglet, hog | lợn, heo | left
🐗 boar, wild boar | lợn rừng, heo rừng
🐏 ram | cừu đực | left
🐑 sheep, lamb, ewe | cừu | left
🐐 goat, billy goat | dê | left
🐪 camel, dromedary | lạc đà | left 1.2
🦙 llama, alpaca | lạc đà không bướu | left 1.15
🦒 giraffe | hươu cao cổ | left 1.3
🐘 elephant | voi | left 1.1
🦣 mammoth, woolly mammoth | voi ma mút, ma mút | left 1.15
🦏 rhino, rhinoceros | tê giác | left 1.1
🦛 hippo, hippopotamus | hà mã | left 1.1
🐁 mouse | chuột, chuột nhắt | left 0.8
🐀 rat | chuột cống | left 0.85
🐹 hamster | chuột hamster
🐇 rabbit, bunny, bunny rabbit, hare | thỏ | left hop 0.9
🐿 squirrel | sóc | left hop 0.9
🦫 beaver | hải ly | left 0.9
🦔 hedgehog | nhím | left 0.8
🦇 bat, vampire bat, fruit bat | dơi | flap 0.9
🐻 bear | gấu
🐻‍❄ polar bear | gấu bắc cực, gấu trắng
🐨 koala | gấu túi, gấu koala
🐼 panda | gấu trúc
🦥 sloth | con lười
🦦 otter, sea otter | rái cá | 0.9
🦨 skunk | chồn hôi | left 0.9
🦘 kangaroo, wallaby, joey | chuột túi, kangaroo | left hop 1.15
🦡 badger | lửng | left 0.9
`,
  ODD_MAMMALS,
);
