import { hanjaIn } from '@hangil/shared/korean/hanja';

/** Each pair is a form used in Korea, then the same character as Chinese dictionaries print it. */
const PAIRS =
  '査查 槪概 携攜 脚腳 踪蹤 抛拋 毁毀 痹痺 敎教 眞真 靑青 淸清 爲為 旣既 卽即 飮飲 鄕鄉 硏研 絶絕 ' +
  '戱戲 畵畫 鬪鬥 鷄雞 産產 强強 倂併 竝並 擧舉 氷冰 豊豐 値值 緖緒 愼慎 鎭鎮 尙尚 姉姊 奬獎 屛屏 ' +
  '甁瓶 窓窗 册冊 隣鄰 衆眾 晩晚 髙高 内內 戸戶 黄黃 温溫 説說 税稅 脱脫 歳歲 毎每 顔顏 録錄 緑綠';

const STANDARD = new Map(PAIRS.split(' ').map((pair) => [pair.charAt(0), pair.charAt(1)]));

/** NFC has already folded the duplicates that Korean keyboards type for each reading of 樂 or 女. */
export const standardForm = (character: string): string => STANDARD.get(character) ?? character;

/** What two words are compared by to find a shared root. */
export const rootKeysOf = (hanja: string): string[] => [
  ...new Set(hanjaIn(hanja).map(standardForm)),
];
