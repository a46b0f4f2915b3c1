const SIGNS = {
  Zalo: /zalo/i,
  KakaoTalk: /kakaotalk/i,
  Instagram: /instagram/i,
  Facebook: /FBAN|FBAV|FB_IAB/,
};

/** The chat app whose built-in browser this is. Such a browser often has no voices. */
export const chatAppOf = (userAgent: string): string | undefined =>
  Object.entries(SIGNS).find(([, sign]) => sign.test(userAgent))?.[0];
