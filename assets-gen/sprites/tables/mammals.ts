import { ODD_MAMMALS } from '../drawings/odd-mammals.ts';
import type { Thing } from '../types.ts';
import { readTable } from './read-table.ts';

export const MAMMALS: Thing[] = readTable(
  'animal',
  'trot',
  `
🐈 cat, kitten, kitty, kitty cat, pussycat, tabby, tomcat, persian cat, siamese cat, calico, moggy, alley cat, maine coon | mèo, mèo con, miu, mèo mướp, mèo tam thể, mèo ba tư, mèo xiêm, hoàng thượng, mều | left
🐈‍⬛ black cat | mèo mun, mèo đen
🐕 dog, puppy, doggy, doggie, pup, hound, pooch, mutt, mongrel, doggo, pupper, guard dog | chó, cún, chó con, cún con, chó cỏ, chó ta, chó phú quốc, cẩu, cờ hó, chó nhà | left
🐩 poodle | chó xù, chó poodle | left
🦮 labrador, guide dog, golden retriever, retriever | chó dẫn đường, chó labrador | left
🐒 monkey | khỉ | left
🦍 gorilla, ape | khỉ đột | left 1.1
🦧 orangutan | đười ươi | walk
🐺 wolf, timber wolf, wolf pup | sói, chó sói, sói già
🦊 fox, red fox, fox kit | cáo, cáo già
🦝 raccoon, trash panda | gấu mèo, chồn gấu
🦁 lion, lioness | sư tử, sư tử con
🐅 tiger, tigress, bengal tiger | hổ, cọp, hùm, ông ba mươi | left 1.1
🐆 leopard, jaguar | báo, báo đốm, báo hoa mai, beo | left
🐎 horse, pony, stallion, foal, mare, shetland pony, colt, mustang, racehorse, horsey | ngựa, tuấn mã | left 1.15
🫎 moose, elk | nai sừng tấm | left 1.2
🫏 donkey, mule | lừa | left
🦄 unicorn | kỳ lân
🦓 zebra | ngựa vằn
🦌 deer, stag, fawn | hươu, nai | left 1.15
🦬 bison | bò rừng | left 1.1
🐂 bull, ox | bò tót, bò đực | left 1.1
🐃 buffalo, water buffalo, carabao | trâu, nghé, trâu nước | left 1.1
🐄 cow, calf, cattle, dairy cow, heifer | bò, bò sữa, bê, bê con | left 1.1
🐖 pig, piggy, piglet, hog, oink oink, swine, porker | lợn, heo, ỉn, lợn ỉn, ủn ỉn | left
🐗 boar, wild boar | lợn rừng, heo rừng
🐏 ram | cừu đực | left
🐑 sheep, lamb, ewe | cừu | left
🐐 goat, billy goat, mountain goat, nanny goat | dê, dê núi, sơn dương | left
🐪 camel, dromedary | lạc đà | left 1.2
🦙 llama, alpaca | lạc đà không bướu | left 1.15
🦒 giraffe | hươu cao cổ | left 1.3
🐘 elephant | voi | left 1.1
🦣 mammoth, woolly mammoth | voi ma mút, ma mút | left 1.15
🦏 rhino, rhinoceros | tê giác | left 1.1
🦛 hippo, hippopotamus | hà mã | left 1.1
🐁 mouse, field mouse, mousey | chuột, chuột nhắt, chuột đồng, chuột bạch, chuột nhà | left 0.8
🐀 rat | chuột cống | left 0.85
🐹 hamster | chuột hamster
🐇 rabbit, bunny, bunny rabbit, hare, jackrabbit, cottontail, bun bun | thỏ, thỏ ngọc, thỏ rừng | left hop 0.9
🐿 squirrel | sóc | left hop 0.9
🦫 beaver | hải ly | left 0.9
🦔 hedgehog | nhím | left 0.8
🦇 bat, vampire bat, fruit bat | dơi | flap 0.9
🐻 bear, black bear | gấu, gấu ngựa, gấu chó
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
