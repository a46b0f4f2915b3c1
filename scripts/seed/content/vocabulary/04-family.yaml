name:
  vi: Gia đình
  en: Family
  ko: 가족
description:
  vi: Kể về người thân của bạn, và nhớ rằng em trai với em gái gọi anh chị bằng những từ khác nhau.
  en: Talk about your family, and find out why a boy and a girl have different words for the same brother.
  ko: 가족을 소개하고 말하는 사람에 따라 달라지는 호칭을 익혀 보세요.
words:
  - word: 가족
    vi: gia đình
    en: family
    partOfSpeech: noun
    pronunciation: 가족
    hanja: 家族
    hanViet: gia tộc
    falseFriend:
      vi: “Gia tộc” trong tiếng Việt là cả dòng họ; 가족 thường chỉ là gia đình, gồm bố mẹ, vợ chồng, con cái, anh chị em.
      en: In Vietnamese, gia tộc is a whole clan; 가족 is usually just your immediate family.
    example:
      ko: 우리 가족은 모두 베트남에 있어요.
      vi: Cả gia đình tôi đều ở Việt Nam.
      en: My family are all in Vietnam.
  - word: 부모님
    vi: bố mẹ, cha mẹ
    en: parents
    partOfSpeech: noun
    pronunciation: 부모님
    hanja: 父母님
    hanViet: phụ mẫu
    example:
      ko: 이건 부모님의 결혼사진이에요.
      vi: Đây là ảnh cưới của bố mẹ tôi.
      en: This is my parents’ wedding photo.
  - word: 아버지
    vi: bố, cha (cách nói lịch sự)
    en: father
    partOfSpeech: noun
    pronunciation: 아버지
    example:
      ko: 아버지의 고향은 하이퐁이에요.
      vi: Quê bố tôi ở Hải Phòng.
      en: My father’s home town is Hai Phong.
  - word: 어머니
    vi: mẹ (cách nói lịch sự)
    en: mother
    partOfSpeech: noun
    pronunciation: 어머니
    example:
      ko: 이분이 제 어머니입니다.
      vi: Đây là mẹ tôi ạ.
      en: This is my mother.
  - word: 아빠
    vi: bố, ba (gọi thân mật)
    en: dad
    partOfSpeech: noun
    pronunciation: 아빠
    example:
      ko: 아빠, 자동차 열쇠 여기 있어요.
      vi: Bố ơi, chìa khóa ô tô đây ạ.
      en: Dad, here are the car keys.
  - word: 엄마
    vi: mẹ, má (gọi thân mật)
    en: mum
    partOfSpeech: noun
    pronunciation: 엄마
    example:
      ko: 우리 엄마 음식이 최고예요.
      vi: Đồ ăn mẹ tôi nấu là nhất.
      en: My mum’s cooking is the best.
  - word: 형
    vi: anh trai (em trai gọi)
    en: older brother (of a male)
    partOfSpeech: noun
    pronunciation: 형
    hanja: 兄
    hanViet: huynh
    example:
      ko: 민수 씨의 형도 경찰이에요.
      vi: Anh trai của Minsu cũng là cảnh sát.
      en: Minsu’s older brother is a police officer too.
  - word: 오빠
    vi: anh trai (em gái gọi)
    en: older brother (of a female)
    partOfSpeech: noun
    pronunciation: 오빠
    example:
      ko: 이 사람은 남자 친구가 아니에요. 우리 오빠예요.
      vi: Người này không phải bạn trai mình đâu. Anh trai mình đấy.
      en: This isn’t my boyfriend. He’s my older brother.
  - word: 누나
    vi: chị gái (em trai gọi)
    en: older sister (of a male)
    partOfSpeech: noun
    pronunciation: 누나
    example:
      ko: 준호 씨는 누나가 있어요?
      vi: Anh Junho có chị gái không?
      en: Do you have an older sister, Junho?
  - word: 언니
    vi: chị gái (em gái gọi)
    en: older sister (of a female)
    partOfSpeech: noun
    pronunciation: 언니
    example:
      ko: 이 치마는 제 옷이 아니에요. 언니 거예요.
      vi: Cái váy này không phải đồ của mình. Của chị gái mình đấy.
      en: This skirt isn’t mine. It’s my older sister’s.
  - word: 동생
    vi: em (trai hoặc gái)
    en: younger sibling
    partOfSpeech: noun
    pronunciation: 동생
    example:
      ko: 저는 동생이 없어요. 제가 막내예요.
      vi: Tôi không có em. Tôi là con út.
      en: I have no younger brothers or sisters. I’m the youngest.
  - word: 남동생
    vi: em trai
    en: younger brother
    partOfSpeech: noun
    pronunciation: 남동생
    hanja: 男동생
    hanViet: nam
    example:
      ko: 제 남동생은 아직 고등학생이에요.
      vi: Em trai tôi vẫn còn là học sinh cấp ba.
      en: My younger brother is still at secondary school.
  - word: 여동생
    vi: em gái
    en: younger sister
    partOfSpeech: noun
    pronunciation: 여동생
    hanja: 女동생
    hanViet: nữ
    example:
      ko: 오늘이 여동생 생일이에요.
      vi: Hôm nay là sinh nhật em gái tôi.
      en: Today is my younger sister’s birthday.
  - word: 할아버지
    vi: ông
    en: grandfather
    partOfSpeech: noun
    pronunciation: 하라버지
    example:
      ko: 할아버지의 취미는 낚시예요.
      vi: Thú vui của ông tôi là câu cá.
      en: My grandfather’s hobby is fishing.
  - word: 할머니
    vi: bà
    en: grandmother
    partOfSpeech: noun
    pronunciation: 할머니
    example:
      ko: 할머니, 저예요. 란이에요.
      vi: Bà ơi, cháu đây. Lan đây ạ.
      en: Grandma, it’s me. It’s Lan.
  - word: 남편
    vi: chồng
    en: husband
    partOfSpeech: noun
    pronunciation: 남편
    hanja: 男便
    hanViet: nam tiện
    example:
      ko: 남편은 지금 회사에 있어요.
      vi: Chồng tôi đang ở công ty.
      en: My husband is at the office at the moment.
  - word: 아내
    vi: vợ
    en: wife
    partOfSpeech: noun
    pronunciation: 아내
    example:
      ko: 저도 제 아내도 다낭 사람이에요.
      vi: Cả tôi và vợ tôi đều là người Đà Nẵng.
      en: My wife and I are both from Da Nang.
  - word: 아들
    vi: con trai
    en: son
    partOfSpeech: noun
    pronunciation: 아들
    example:
      ko: 우리 아들은 꿈이 축구 선수예요.
      vi: Con trai tôi mơ ước làm cầu thủ bóng đá.
      en: Our son dreams of being a footballer.
  - word: 딸
    vi: con gái
    en: daughter
    partOfSpeech: noun
    pronunciation: 딸
    example:
      ko: 지영 씨는 딸이 하나 있어요.
      vi: Chị Jiyeong có một cô con gái.
      en: Jiyeong has one daughter.
  - word: 아이
    vi: đứa trẻ, đứa con
    en: child
    partOfSpeech: noun
    pronunciation: 아이
    example:
      ko: 사진 속의 이 아이가 저예요.
      vi: Đứa bé trong ảnh này chính là tôi.
      en: This child in the photo is me.
  - word: 형제
    vi: anh em, anh chị em
    en: brothers, siblings
    partOfSpeech: noun
    pronunciation: 형제
    hanja: 兄弟
    hanViet: huynh đệ
    example:
      ko: 남 씨하고 민 씨는 형제예요.
      vi: Nam và Minh là hai anh em.
      en: Nam and Minh are brothers.
  - word: 친척
    vi: họ hàng
    en: relative
    partOfSpeech: noun
    pronunciation: 친척
    hanja: 親戚
    hanViet: thân thích
    example:
      ko: 한국에 친척이 있어요?
      vi: Bạn có họ hàng ở Hàn Quốc không?
      en: Do you have any relatives in Korea?
  - word: 삼촌
    vi: chú (em trai của bố)
    en: uncle (father’s brother)
    partOfSpeech: noun
    pronunciation: 삼촌
    hanja: 三寸
    hanViet: tam thốn
    example:
      ko: 저 오토바이는 우리 삼촌 거예요.
      vi: Chiếc xe máy kia là của chú tôi.
      en: That motorbike is my uncle’s.
  - word: 이모
    vi: dì, bác gái (chị em của mẹ)
    en: aunt (mother’s sister)
    partOfSpeech: noun
    pronunciation: 이모
    hanja: 姨母
    hanViet: di mẫu
    example:
      ko: 엄마하고 이모는 쌍둥이예요.
      vi: Mẹ và dì tôi là chị em sinh đôi.
      en: My mum and my aunt are twins.
