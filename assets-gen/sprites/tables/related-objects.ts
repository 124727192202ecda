export const RELATED_OBJECTS = `
peach < apricot | quả mơ
orange < grapefruit, pomelo | bưởi
orange < kumquat | quất, tắc
tomato < persimmon | quả hồng
pear < guava | ổi
pear < fig | quả sung
apple < pomegranate | lựu
apple < custard apple, soursop | quả na, mãng cầu
apple < star apple | vú sữa
blueberry < cranberry, currant | nam việt quất
grape < raisin | nho khô
cucumber < zucchini, courgette | bí ngòi, bí đao, mướp
cucumber < bitter melon | khổ qua, mướp đắng
lettuce < spinach, kale | rau muống, rau chân vịt
lettuce < celery, leek | cần tây, tỏi tây
lettuce < asparagus | măng tây
sweet-potato < cassava, taro | sắn, khoai mì, khoai môn
peanut < almond, cashew, pistachio | hạnh nhân, hạt điều
chestnut < walnut, hazelnut | óc chó
pea < green bean | đậu đũa, đậu que
spaghetti < macaroni, mac and cheese | nui
spaghetti < lasagna, lasagne, ravioli | mì lá
taco < nachos, quesadilla | bánh ngô
fried-egg < omelette, omelet, scrambled egg | trứng cuộn
pancake < crepe | bánh xèo
rice < fried rice | cơm rang, cơm chiên, cơm tấm
rice < sticky rice | xôi
pudding < yogurt, yoghurt | sữa chua
pudding < sweet soup | chè
chocolate < brownie, fudge | bánh sô cô la
cookie < macaron | bánh macaron
croissant < pastry, cinnamon roll, churro | bánh quế
butter < tofu | đậu phụ, đậu hũ
honey < syrup, peanut butter | si rô
soda < milkshake | sữa lắc
juice < lemonade | nước chanh
candy < bubble gum, bubblegum, chewing gum | kẹo cao su
flower < dandelion | bồ công anh
flower < orchid | hoa lan
flower < lily, daffodil | hoa huệ, thủy tiên
flower < poppy | hoa anh túc
flower < jasmine, apricot blossom | hoa nhài, hoa mai
tree < willow, birch | cây liễu
tree < banyan | cây đa
herb < vine, ivy | dây leo
herb < moss | rêu
car < limousine, limo | xe limousine
car < convertible | xe mui trần
race-car < go-kart, go kart, kart | xe kart
truck < tow truck | xe cứu hộ
truck < cement mixer | xe trộn bê tông
truck < dump truck | xe ben
tractor < combine harvester | máy gặt
tractor < lawnmower, lawn mower | máy cắt cỏ
van < caravan, trailer | xe moóc
motorcycle < quad bike, atv | xe bốn bánh
sled < snowmobile | mô tô tuyết
bicycle < tricycle | xe ba bánh
bicycle < unicycle | xe đạp một bánh
bicycle < cyclo, pedicab | xích lô
skateboard < hoverboard | ván bay
speedboat < jet ski | mô tô nước
speedboat < hovercraft | tàu đệm khí
canoe < raft | cái bè
ship < battleship, warship | tàu chiến
small-plane < glider, biplane, seaplane | thủy phi cơ
rocket < space shuttle | tàu con thoi
rocket < missile, torpedo | ngư lôi
satellite < space station | trạm vũ trụ
chair < stool, bench | ghế đẩu, ghế dài
bed < crib, cot, cradle | nôi, cũi
bed < mattress | nệm, đệm
bed < hammock | võng
bathtub < sink, basin | bồn rửa, chậu
teapot < jug, pitcher | bình nước
computer < tablet, ipad | máy tính bảng
game-controller < remote control, remote | điều khiển từ xa
abacus < calculator | máy tính bỏ túi
broom < mop | cây lau nhà
pen < marker, highlighter, felt tip | bút dạ
crayon < chalk | phấn
paperclip < stapler | dập ghim
shampoo < toothpaste | kem đánh răng
shampoo < glue | keo dán
shampoo < perfume | nước hoa
screwdriver < drill | máy khoan
saw < chainsaw | cưa máy
wrench < pliers | kìm
bolt < nail | cái đinh
telescope < binoculars | ống nhòm
coat < sweater, jumper, hoodie | áo len
coat < raincoat | áo mưa
coat < cape, cloak | áo choàng
dress < skirt, tutu | chân váy
dress < ao dai | áo dài
shirt < pajamas, pyjamas | đồ ngủ
necklace < bracelet | vòng tay
ring < earring | bông tai, khuyên tai
flute < clarinet, oboe | kèn clarinet
flute < harmonica | kèn harmonica
trumpet < trombone, tuba | kèn đồng
violin < cello | đàn cello
guitar < ukulele | đàn ukulele
drum < tambourine, cymbal | trống lắc
bow < crossbow | nỏ
bomb < grenade | lựu đạn
hammer < mace, club | chùy
castle < fort | pháo đài
house < cabin, treehouse, mansion | nhà gỗ, biệt thự
rock < fossil | hóa thạch
rock < coal, ore | than đá, quặng
whirlpool < black hole, galaxy | hố đen, thiên hà
planet < mars, jupiter, venus, neptune | sao hỏa, sao mộc, sao kim
star < sticker, badge | hình dán, huy hiệu
`;
