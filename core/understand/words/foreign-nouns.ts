import type { Entry } from '../sense.ts';
import { FOREIGN_SPECIES } from './foreign-species.ts';

/** Everyday names that CLDR lacks, since the thing has no emoji or the emoji's name is a formal one. */
const TABLE = `
knight: caballero, chevalier, ritter, cavaleiro, cavaliere, рыцарь, 騎士, ナイト, 骑士, 勇者
witch: bruja, sorcière, hexe, bruxa, strega, ведьма, 魔女, 女巫, 巫婆
wizard: mago, magicien, sorcier, zauberer, feiticeiro, 魔法使い, 巫师, 魔法师
pirate: pirata, pirate, pirat, пират, 海賊, 海盗
king: rey, roi, könig, rei, 王様, 国王
queen: reina, reine, königin, rainha, 女王
princess: princesa, princesse, prinzessin, お姫様, おひめさま, 姫, プリンセス, 公主
girl: hija, filha, tochter, 娘, 女儿, niña, chica, fille, fillette, mädchen, menina, garota, 女の子, 女孩, 小女孩
boy: hijo, fils, filho, sohn, 息子, 儿子, niño, chico, garçon, junge, menino, garoto, 男の子, 男孩
mother: mamá, madre, maman, mère, mama, mutter, mamãe, mãe, お母さん, ママ, 妈妈
grandmother: abuela, abuelita, mamie, grand mère, oma, avó, vovó, おばあちゃん, 奶奶
astronaut: astronauta, astronaute, astronaut, 宇宙飛行士, 宇航员
ninja: ninja, ninjas, 忍者
chef: cocinero, cuisinier, koch, cozinheiro, 厨师
mermaid: sirena, sirène, meerjungfrau, sereia, 人魚, 美人鱼
fairy: hada, fée, fee, fada, 妖精, 仙女
skeleton: esqueleto, squelette, skelett, scheletro, скелет, ガイコツ, 骸骨, スケルトン, 骷髅
ghost: fantasma, fantôme, geist, gespenst, おばけ, お化け, 幽霊, 幽灵, 鬼魂
zombie: zombi, zumbi, ゾンビ, 僵尸, 丧尸
mummy: momia, momie, mumie, múmia, ミイラ, 木乃伊
goblin: duende, gobelin, lutin, kobold, ゴブリン, 哥布林
monster: monstruo, monstre, monster, monstro, mostro, モンスター, 怪物, 怪兽
slime: limo, schleim, gosma, スライム, 史莱姆
alien: extraterrestre, alienígena, marciano, außerirdische, außerirdischer, 宇宙人, エイリアン, 外星人
robot: robô, roboter, ロボット, 机器人
dragon: dragón, drache, dragão, ドラゴン, 竜, 龙
t-rex: dinosaurio, dinosaure, dinosaurier, dino, dinossauro, dinosauro, динозавр, 恐竜, きょうりゅう, 恐龙
cat: gata, michi, chat, chatte, chaton, minou, kater, kätzchen, 猫, ねこ, 子猫, 猫咪
dog: perra, cachorro, cão, chiot, toutou, welpe, 犬, いぬ, 子犬, 柴犬, 狗, 狗狗
mouse: ratón, ratoncito, rato, souris, maus, mäuse, ねずみ, 老鼠
rabbit: conejo, lapin, hase, häschen, kaninchen, coelho, うさぎ, 兔, 兔子, 白兔
bear: oso, ours, ourson, bär, urso, くま, 熊
monkey: mono, chango, singe, affe, macaco, mico, さる, 猿, 猴, 猴子
frog: rana, sapo, grenouille, frosch, rã, かえる, 青蛙
fox: raposa, renard, fuchs, きつね, 狐狸
wolf: lobo, loup, wolf, おおかみ, 狼, 大灰狼
pig: cerdo, chancho, puerco, cochon, schwein, ferkel, porco, ぶた, 猪
chicken: gallina, pollo, poule, huhn, henne, galinha, にわとり, 鸡, 母鸡
bird: pájaro, ave, oiseau, vogel, pássaro, passarinho, とり, 鳥, 鸟
crow: cuervo, corbeau, rabe, krähe, corvo, からす, 乌鸦
seagull: gaviota, mouette, möwe, gaivota, かもめ, 海鸥
owl: búho, lechuza, hibou, chouette, eule, coruja, ふくろう, 猫头鹰
snake: serpiente, víbora, culebra, serpent, schlange, cobra, へび, 蛇
crocodile: caimán, cocodrilo, yacaré, jacaré, crocodilo, krokodil, わに, 鳄鱼
leopard: jaguar, onça
capybara: capibara, carpincho, capivara, カピバラ, 水豚, 卡皮巴拉
axolotl: ajolote, ウーパールーパー
armadillo: tatu, tatou, gürteltier
anteater: tamanduá, oso hormiguero
toucan: tucán, tucano, tukan
parrot: loro, perroquet, papagei, papagaio, arara
mole: topo, taupe, maulwurf, toupeira, もぐら, 鼹鼠
raccoon: mapache, raton laveur, waschbär, guaxinim, たぬき
squirrel: ardilla, écureuil, eichhörnchen, esquilo, りす, 松鼠
turtle: tortuga, tortue, schildkröte, tartaruga, かめ, 乌龟
fish: pez, peces, pescado, poisson, fisch, peixe, 魚, さかな, 鱼, 鱼干
shark: tiburón, requin, hai, tubarão, tubarões, さめ, 鲨鱼
bee: abeja, abeille, biene, abelha, はち, 蜜蜂
wasp: avispa, guêpe, wespe, vespa, 黄蜂
slug: babosa, limace, nacktschnecke, lesma
coin: moneda, pièce, münze, moeda, コイン, 金币, 硬币
gem: gema, joya, diamante, diamant, edelstein, joia, 宝石, ダイヤ, 钻石
treasure-chest: tesoro, trésor, schatz, tesouro, 宝物, 宝箱, 宝藏
star: estrella, estrellas, étoile, étoiles, stern, sterne, estrela, estrelas, 星, 星星
candy: dulce, caramelo, golosina, bonbon, süßigkeit, doce, bala, お菓子, あめ, 糖果
cake: pastel, torta, tarta, gâteau, kuchen, bolo, ケーキ, 蛋糕
cheese: queso, fromage, käse, queijo, チーズ, 奶酪
honey: miel, honig, mel, はちみつ, 蜂蜜
acorn: bellota, gland, eichel, bolota, どんぐり, 橡果
peanut: nuez, nueces, noix, noisette, nuss, nüsse, noz, 坚果
carrot: zanahoria, carotte, karotte, möhre, cenoura, にんじん, 胡萝卜, 萝卜
banana: plátano, banana, banane, バナナ, 香蕉
apple: fruta, fruit, obst, apfel, äpfel, pomme, maçã, りんご, 果物, 苹果, 水果
pumpkin: calabaza, citrouille, kürbis, kürbisse, abóbora, かぼちゃ, 南瓜
bamboo: bambú, bambou, bambus, bambu, 竹, 笹, 竹子, 竹笋
bone: hueso, knochen, osso, ほね, 骨, 骨头
flower: flor, fleur, blume, 花, 花朵
mushroom: seta, hongo, champignon, pilz, cogumelo, きのこ, 蘑菇
pearl: perla, perle, pérola, 真珠, 珍珠
shell: concha, coquillage, muschel, 貝, 贝壳
present: regalo, cadeau, geschenk, presente, プレゼント, 礼物
spikes: pincho, espina, pique, stachel, espinho, トゲ, 尖刺
cannon: cañón, canon, kanone, canhão, 大砲, 大炮
airplane: avión, avion, flugzeug, avião, 飛行機, 飞机
spaceship: nave, nave espacial, vaisseau, vaisseau spatial, raumschiff, 宇宙船, 飞船
car: coche, carro, voiture, auto, 車, 汽车
`;

export const FOREIGN_NOUNS: readonly Entry[] = [TABLE, FOREIGN_SPECIES]
  .flatMap((table) => table.trim().split('\n'))
  .map((row) => {
    const [id = '', abroad] = row.split(': ');
    return { sense: { is: 'thing', id }, abroad };
  });
