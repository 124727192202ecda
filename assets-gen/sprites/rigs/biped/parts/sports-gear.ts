import { swung, thrust } from './tools.ts';

export const ribbon = swung(6, '..PPP .P...P .....P ...PP ..P ..PPP .w .w*5', 18);
export const lifeRing = thrust(12, '..rrr .wrrrw ww...ww*3 .wrrrw ..rrr', 18);
export const surfboard = thrust(5, '..o .oyo*2 ooyoo*11 .oyo*3', 19);
export const skateboard = thrust(10, '.P PP PPww*2 PP*5 PPww*2 PP .P', 20);
export const skis = thrust(5, '.r.r r.r*6 k.k*2 r.r*8', 20);
export const snowboard = thrust(7, '.oo oooo*2 okko oooo yyyy*4 oooo okko oooo*3 .oo', 19);
export const pompom = thrust(12, '.y.y.y yywyyy .yyyYy yYywyy .yyyY y.Y.y', 18);
export const redCard = thrust(11, 'rrrr*5', 19);
export const clipboard = thrust(12, '.nGGn nwwwwn nwggwn nwwwwn nwggwn nnnnnn', 18);
export const bat = swung(7, '..TT .TTT*4 .TT*2 .T*2 .k*2 kk', 18);
export const hockeyStick = swung(7, '.Twwww .TTwww .T*10', 18);
export const golfClub = swung(8, '.WWWW .Wggg .W*6 .k*3', 18);
export const chequeredFlag = swung(7, '.gkkww*2 .gwwkk*2 .gkkww*2 .g*6', 18);
