/** The file of each level, by its id. */
import text11 from './levels/1-1.txt';
import text12 from './levels/1-2.txt';
import text13 from './levels/1-3.txt';
import text14 from './levels/1-4.txt';
import text15 from './levels/1-5.txt';
import text16 from './levels/1-6.txt';
import text17 from './levels/1-7.txt';
import text18 from './levels/1-8.txt';
import text21 from './levels/2-1.txt';
import text22 from './levels/2-2.txt';
import text23 from './levels/2-3.txt';
import text24 from './levels/2-4.txt';
import text25 from './levels/2-5.txt';
import text26 from './levels/2-6.txt';
import text27 from './levels/2-7.txt';
import text28 from './levels/2-8.txt';
import text31 from './levels/3-1.txt';
import text32 from './levels/3-2.txt';
import text33 from './levels/3-3.txt';
import text34 from './levels/3-4.txt';
import text35 from './levels/3-5.txt';
import text36 from './levels/3-6.txt';
import text37 from './levels/3-7.txt';
import text38 from './levels/3-8.txt';
import text41 from './levels/4-1.txt';
import text42 from './levels/4-2.txt';
import text43 from './levels/4-3.txt';
import text44 from './levels/4-4.txt';
import text45 from './levels/4-5.txt';
import text46 from './levels/4-6.txt';
import text47 from './levels/4-7.txt';
import text48 from './levels/4-8.txt';
import text51 from './levels/5-1.txt';
import text52 from './levels/5-2.txt';
import text53 from './levels/5-3.txt';
import text54 from './levels/5-4.txt';
import text55 from './levels/5-5.txt';
import text56 from './levels/5-6.txt';
import text57 from './levels/5-7.txt';
import text58 from './levels/5-8.txt';
import text61 from './levels/6-1.txt';
import text62 from './levels/6-2.txt';
import text63 from './levels/6-3.txt';
import text64 from './levels/6-4.txt';
import text65 from './levels/6-5.txt';
import text66 from './levels/6-6.txt';
import text67 from './levels/6-7.txt';
import text68 from './levels/6-8.txt';

export const LEVEL_TEXTS: Readonly<Record<string, string>> = {
  '1-1': text11,
  '1-2': text12,
  '1-3': text13,
  '1-4': text14,
  '1-5': text15,
  '1-6': text16,
  '1-7': text17,
  '1-8': text18,
  '2-1': text21,
  '2-2': text22,
  '2-3': text23,
  '2-4': text24,
  '2-5': text25,
  '2-6': text26,
  '2-7': text27,
  '2-8': text28,
  '3-1': text31,
  '3-2': text32,
  '3-3': text33,
  '3-4': text34,
  '3-5': text35,
  '3-6': text36,
  '3-7': text37,
  '3-8': text38,
  '4-1': text41,
  '4-2': text42,
  '4-3': text43,
  '4-4': text44,
  '4-5': text45,
  '4-6': text46,
  '4-7': text47,
  '4-8': text48,
  '5-1': text51,
  '5-2': text52,
  '5-3': text53,
  '5-4': text54,
  '5-5': text55,
  '5-6': text56,
  '5-7': text57,
  '5-8': text58,
  '6-1': text61,
  '6-2': text62,
  '6-3': text63,
  '6-4': text64,
  '6-5': text65,
  '6-6': text66,
  '6-7': text67,
  '6-8': text68,
};
