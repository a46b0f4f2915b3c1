/** The Korean syllable tells these readings apart. */
const BY_SYLLABLE =
  '樂악 nhạc, 樂락 lạc, 樂낙 lạc, 惡악 ác, 惡오 ố, 易역 dịch, 易이 dị, 行행 hành, 行항 hàng, ' +
  '率솔 suất, 率률 suất, 率율 suất, 降강 giáng, 降항 hàng, 見견 kiến, 見현 hiện, 說설 thuyết, ' +
  '說세 thuế, 參참 tham, 參삼 tam, 識식 thức, 識지 chí, 切절 thiết, 切체 thiết, 沈침 trầm, ' +
  '沈심 thẩm, 龜귀 quy, 龜균 quân, 著저 trứ, 著착 trước, 畫화 hoạ, 畫획 hoạch';

/** The dictionary lists a rarer reading of these first, or lacks the character. Model-written. */
const COMMONEST =
  '化 hoá, 場 trường, 正 chính, 數 số, 上 thượng, 合 hợp, 重 trọng, 觀 quan, 要 yếu, 應 ứng, 調 điều, ' +
  '番 phiên, 約 ước, 覺 giác, 創 sáng, 任 nhiệm, 單 đơn, 號 hiệu, 濟 tế, 與 dữ, 擔 đảm, 足 túc, 幕 mạc, ' +
  '奇 kỳ, 區 khu, 稱 xưng, 散 tán, 漸 tiệm, 追 truy, 禁 cấm, 祭 tế, 讀 độc, 將 tướng, 占 chiếm, 司 tư, ' +
  '卒 tốt, 拂 phất, 旋 tuyền, 句 cú, 迫 bách, 藏 tàng, 賃 nhẫm, 綜 tổng, 冠 quan, 扶 phù, 噴 phún, ' +
  '委 uỷ, 卷 quyển, 籠 lung, 摸 mô, 頃 khoảnh, 着 trước, 怜 linh';

/** For these it gives an everyday word (lạnh, cắt) or another reading, and not the usual one. Model-written. */
const LITERARY =
  '領 lĩnh, 割 cát, 冷 lãnh, 絲 ti, 箱 tương, 襪 miệt, 爐 lô, 捕 bộ, 跌 điệt, 打 đả, 濯 trạc, 癌 nham, ' +
  '訝 nhạ, 粥 chúc, 衰 suy, 呆 ngai, 瀑 bộc, 扇 phiến, 監 giám, 橘 quất, 刷 loát';

const USUAL = new Map(
  `${BY_SYLLABLE}, ${COMMONEST}, ${LITERARY}`.split(', ').map((entry) => {
    const [key, reading] = entry.split(' ');
    return [key, reading];
  }),
);

export const usualReading = (character: string, syllable = ''): string | undefined =>
  USUAL.get(character + syllable) ?? USUAL.get(character);
