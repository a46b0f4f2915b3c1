// What may follow a stem within one written word. The patterns run on decomposed text (NFD), where
// a final consonant such as the ᆫ of 간 is a character of its own.

const any = (choices: string): string => `(?:${choices.trim().split(/\s+/).join('|')})`;
const maybe = (choices: string): string => `${any(choices)}?`;
const whole = (source: string): RegExp => new RegExp(`^${source.normalize('NFD')}$`);

const PARTICLE =
  any(`이 가 을 를 은 는 와 과 의 에 에서 에게 에게서 한테 한테서 께 께서 로 으로 로서 으로서 로써 으로써
  도 만 부터 까지 보다 처럼 같이 만큼 마다 밖에 하고 랑 이랑 나 이나 든지 이든지 라도 이라도 조차 마저 뿐 대로 쯤 씩 당 끼리 요 엔 에선 론`);
const PARTICLES = `${PARTICLE}{0,3}`;
const COPULA =
  any(`입니.+ 이에요 예요 이예요 에요 이었.+ 였.+ 이다 다 이고 이며 이지.* 이죠 죠 이면 면 고 라 임.* 이니.* 이야 야 인 인데.* 인가.* 인지.*
  일까.* 일지.* 이라.* 라고.* 라서.* 라는 라면 이란 이어.+ 여서 이기.* 이네.* 이군.* 이세요 이십니.+ 이셨.+ 이겠.+ 이거든.* 이잖.+`);
const LIGHT = maybe('요 는 도 만 은 만은');

/** Words that learners often join on without the space. */
const JOINED = `${any('것 거 겁 게 건 걸 때 수 줄 적 후 뒤 다음 동안 편 만큼 듯 뿐 데 지 중 대로 정도 생각 계획 예정 텐 테')}.*`;
const QUOTING = maybe(
  '고 고요 고도 고하.+ 고한.+ 고합.+ 고해.* 고했.+ 는 는데.* 면 면서.* 니 니까.* 며 던 든지 거나 지만',
);

const AFTER_PLAIN = any(`
  겠.+ 다${QUOTING} 다가${LIGHT} 다시피 답니다 대요 더라.* 더니.* 더군.* 던 던데.* 던가.* 던지 던${JOINED} 든 든지 든가 도록 듯 듯이
  고${LIGHT} 고서${LIGHT} 고자 고싶.+ 고있.+ 고나서 고말.+ 곤 게${LIGHT} 게끔 게되.+ 게돼.* 게됐.+ 게된.* 게됩.+ 게하.+ 게해.* 거나 거든.* 건만
  기${PARTICLES} 기${COPULA} 긴 길 길래 기때문.+ 기전.* 기위.+ 자${QUOTING} 자마자 잖.+ 죠 구나 군 군요
  지${LIGHT} 지를 질 지가 진 지않.+ 지못.+ 지마 지마세요 지말.+ 지만요`);

const AFTER_N = any(`
  는 는${JOINED} 는가${PARTICLES} 는구나 는군.* 네 네요 나 나요 니 냐${QUOTING} 느냐.* 느라.* 느니`);
const ONLY_AFTER_CONSONANT = any(`습니.+ 는다${QUOTING} 는답니다 는대요`);
const ONLY_AFTER_VOWEL = any(`ᆸ니.+ ᆫ다${QUOTING} ᆫ답니다 ᆫ대요`);

const AFTER_EU = any(`
  ᆫ ᆫ${JOINED} ᆫ가${PARTICLES} ᆯ ᆯ${JOINED} ᆯ까.* ᆯ래.* ᆷ${PARTICLES} ᆸ시다 니 니까.* 나 냐${QUOTING}
  세요 셔.* 셨.+ 십니.+ 십시오 신다${QUOTING} 신 신${JOINED} 신가요 실 실${JOINED} 실까.* 실래.* 시${AFTER_PLAIN} 시${AFTER_N} 시니까.* 시면.* 시며 시러 시려.+ 시라.+`);
const AFTER_M = any(
  `면${LIGHT} 면서${LIGHT} 면되.+ 면돼.* 면됩.+ 며 므로 러 려 려고.* 려면 려는.* 려다.* 라${QUOTING} 리라.*`,
);

const HELPING = `${any('봐 봤 보고 보세 보면 보니 보다 보았 보는 볼 본 봅 줘 줬 주세 주셨 주셔 주시 주었 주고 주는 주다 드리 드려 드렸 드릴 버리 버려 버렸 있')}.*`;
const AFTER_EO = any(
  `ᆻ.+ ${maybe('요 도 라')} 서${PARTICLES} 도요 야 야만 야지.* 야죠 야겠.+ 야하.+ 야한.+ 야할.* 야해.* 야했.+ 야합.+ 야되.+ 야돼.* 야된.+ 야됩.+ 다가 ${HELPING}`,
);
/** After a bare 가 or 사 these would spell other words: 가지다, 사진. */
const AFTER_CLEAR_EO = `${any('보 주 준 줄 줍 지 져 졌 진 질 집 하 해 했 한 할 합 놓 두')}.*`;

export const ENDINGS = {
  plain: whole(AFTER_PLAIN),
  beforeN: whole(AFTER_N),
  afterConsonant: whole(ONLY_AFTER_CONSONANT),
  afterVowel: whole(ONLY_AFTER_VOWEL),
  eu: whole(AFTER_EU),
  beforeM: whole(AFTER_M),
  eo: whole(AFTER_EO),
  clearEo: whole(AFTER_CLEAR_EO),
  noun: whole(`${maybe('님')}${maybe('들')}${PARTICLES}${COPULA}?`),
};
