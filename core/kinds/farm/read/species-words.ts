import type { Entry } from '../../../understand/sense.ts';

/** Rows are `picture: English | Vietnamese`. These are other names for what the picture shows. */
const SAME = `
potato: tater, tattie, new potato |
onion: shallot, scallion, green onion | hành {tím|hoa}
turnip: swede, rutabaga, kohlrabi, neep |
cabbage: collard, collard greens, savoy cabbage |
lettuce: salad, salad {leaves|greens}, bok choy, pak choi, arugula | cải {bẹ|cúc|ngồng}
pumpkin: butternut, butternut squash | bí rợ
zucchini: marrow |
bean: edamame, {soya|broad|fava|mung} bean, soya | đậu {tằm|ván}, đỗ {xanh|đen|tương|đỏ}
green-bean: | đậu {cô ve|cove}
chili: jalapeno, jalapeño, habanero | ớt hiểm
eggplant: brinjal | cà, cà pháo
melon: | dưa {lê|bở|vàng}
gourd: chayote, loofah | su su
banana: plantain |
pineapple: | cây thơm
grape: grapevine, grape vine |
apricot: | cây mơ
coffee: coffee {bean|plant|bush} |
tea: tea {leaves|leaf|plant|bush} |
cassava: tapioca, yuca | củ mì
lotus: | bông {súng|sen}
flower: | bông {cúc|vạn thọ}
wheat: rye, cereal crop |
herb: basil, mint, parsley, thyme, rosemary, sage, dill, coriander, cilantro, chive, oregano, chamomile | ngò, rau {mùi|răm|húng}, húng quế, tía tô, hẹ, bạc hà, thì là
cow: steer, bullock, highland {cow|cattle}, moo cow | bò vàng
pig: | {heo|lợn} {nái|mọi}
chicken: bantam, laying hen, pullet | gà {ác|đẻ|thả vườn}
boar: {wild|feral} {pig|hog}, razorback | lợn lòi
caterpillar: cutworm, hornworm, armyworm, cabbage {white|worm} | sâu {đục thân|cuốn lá|xanh}
beetle: {potato|colorado|japanese} beetle | bọ {rầy|trĩ|nhảy}
snail: | ốc bươu vàng
pigeon: wood pigeon, woodpigeon |
`;

/** These have no picture, so the nearest stands in and the maker is told. */
const NEAREST = `
wheat: millet, sorghum, quinoa, buckwheat, flax, sesame, spelt wheat | vừng, mè, cao lương, hạt kê
herb: hops, hemp, tobacco, vanilla, watercress, cress, alfalfa, fern, mustard | trầu, thuốc lá, cây thuốc
flower: cotton, saffron, canola, rapeseed, dahlia, peony, pansy, carnation, chrysanthemum, petunia, geranium, begonia | bông vải, cây bông, hoa {ly|giấy|lay ơn|đồng tiền|mười giờ}, phong lan
ginger: turmeric, ginseng, galangal | nghệ, riềng, sâm, nhân sâm
radish: horseradish, wasabi |
bean: lentil, chickpea, cocoa, cacao, cocoa bean | đậu gà
sweet-potato: | khoai {sọ|mỡ|từ}
turnip: jicama | củ {đậu|sắn}
celery: lemongrass |
walnut: pecan, macadamia | mắc ca
almond: | cây điều, đào lộn hột
tomato: | cây hồng, hồng giòn
kiwi: sapodilla | hồng xiêm, sapoche, sa pô chê
pumpkin: | gấc
pear: | {cây|quả} roi
lime: | {cây|quả} sấu
green-bean: tamarind | {cây|quả|trái} me
palm-tree: date palm | cau
pine-tree: rubber tree, bonsai | cao su
cactus: aloe, aloe vera, succulent, agave | nha đam, lô hội, sen đá
mushroom: truffle |
turkey: guinea fowl |
beetle: whitefly, greenfly, blackfly, thrip, stink bug | rầy {nâu|xanh}, con rầy
caterpillar: | đuông, con sùng
ant: | con mối, mối mọt
bird: jay, blue jay, myna | chim sáo
`;

function entriesOf(table: string, standIn: boolean): Entry[] {
  return table
    .trim()
    .split('\n')
    .map((row) => {
      // A bar inside braces is a choice, and has no space before it.
      const [, id = '', en, vi] = /^(.+?):(.*?) \|(.*)$/.exec(row) ?? [];
      return { sense: { is: 'thing', id, ...(standIn && { standIn }) }, en, vi };
    });
}

/** Crops, herds and pests by names that mean them only on a farm, or that only a farmer would use. */
export const SPECIES_WORDS: readonly Entry[] = [...entriesOf(SAME, false), ...entriesOf(NEAREST, true)];
