name:
  vi: Đồ dùng hằng ngày
  en: Everyday things
  ko: 일상 용품
description:
  vi: Gọi tên những thứ trong túi, trên bàn và nói bạn có gì, còn thiếu gì.
  en: Name what is in your bag and on your desk, and say what you have and have not got.
  ko: 가방 속과 책상 위의 물건 이름을 익히고 무엇이 있고 없는지 말해 보세요.
words:
  - word: 책
    vi: sách
    en: book
    partOfSpeech: noun
    pronunciation: 책
    hanja: 冊
    hanViet: sách
    example:
      ko: 베트남어 책도 있어요?
      vi: Có cả sách tiếng Việt không ạ?
      en: Do you have books in Vietnamese too?
  - word: 가방
    vi: túi xách, cặp
    en: bag
    partOfSpeech: noun
    pronunciation: 가방
    example:
      ko: 이 가방은 누구 거예요?
      vi: Cái túi này của ai vậy?
      en: Whose bag is this?
  - word: 의자
    vi: ghế
    en: chair
    partOfSpeech: noun
    pronunciation: 의자
    hanja: 椅子
    hanViet: ỷ tử
    example:
      ko: 선생님, 제 의자가 없어요.
      vi: Thưa cô, em không có ghế ạ.
      en: Excuse me, there’s no chair for me. (to a teacher)
  - word: 책상
    vi: bàn học, bàn làm việc
    en: desk
    partOfSpeech: noun
    pronunciation: 책쌍
    hanja: 冊床
    hanViet: sách sàng
    example:
      ko: 여기가 란 씨 책상이에요.
      vi: Đây là bàn làm việc của Lan nhé.
      en: This is your desk, Lan.
  - word: 시계
    vi: đồng hồ
    en: clock, watch
    partOfSpeech: noun
    pronunciation: 시계
    hanja: 時計
    hanViet: thời kế
    example:
      ko: 이 시계는 아버지의 선물이에요.
      vi: Chiếc đồng hồ này là quà bố tặng tôi.
      en: This watch was a present from my father.
  - word: 우산
    vi: ô, dù
    en: umbrella
    partOfSpeech: noun
    pronunciation: 우산
    hanja: 雨傘
    hanViet: vũ tản
    example:
      ko: 어, 비가 와요! 우산 있어요?
      vi: Ơ, mưa rồi! Bạn có ô không?
      en: Oh, it’s raining! Have you got an umbrella?
  - word: 지갑
    vi: ví, bóp
    en: wallet, purse
    partOfSpeech: noun
    pronunciation: 지갑
    hanja: 紙匣
    hanViet: chỉ hạp
    example:
      ko: 저기요, 이거 혹시 학생 지갑이에요?
      vi: Em ơi, đây có phải ví của em không?
      en: Excuse me, could this be your wallet? (to a student)
  - word: 열쇠
    vi: chìa khóa
    en: key
    partOfSpeech: noun
    pronunciation: 열쐬
    example:
      ko: 방 열쇠 여기 있습니다.
      vi: Chìa khóa phòng đây ạ.
      en: Here is your room key.
  - word: 안경
    vi: kính mắt
    en: glasses
    partOfSpeech: noun
    pronunciation: 안경
    hanja: 眼鏡
    hanViet: nhãn kính
    example:
      ko: 제 안경이 어디에 있어요?
      vi: Kính của tôi đâu rồi?
      en: Where are my glasses?
  - word: 컴퓨터
    vi: máy vi tính
    en: computer
    partOfSpeech: noun
    pronunciation: 컴퓨터
    example:
      ko: 우리 교실에는 컴퓨터도 있어요.
      vi: Lớp chúng tôi có cả máy vi tính.
      en: Our classroom has a computer as well.
  - word: 휴대폰
    vi: điện thoại di động
    en: mobile phone
    partOfSpeech: noun
    pronunciation: 휴대폰
    hanja: 携帶폰
    hanViet: huề đới
    example:
      ko: 휴대폰 번호가 뭐예요?
      vi: Số di động của bạn là gì?
      en: What’s your mobile number?
  - word: 사진
    vi: ảnh, hình chụp
    en: photograph, photo
    partOfSpeech: noun
    pronunciation: 사진
    hanja: 寫眞
    hanViet: tả chân
    falseFriend:
      vi: “Tả chân” trong tiếng Việt là lối viết, lối vẽ đúng như thật; 사진 là tấm ảnh chụp.
      en: In Vietnamese, tả chân is realism in writing or painting; 사진 is a photograph.
    example:
      ko: 이건 제 고향 사진이에요.
      vi: Đây là ảnh quê tôi.
      en: This is a photo of my home town.
  - word: 신문
    vi: báo, tờ báo
    en: newspaper
    partOfSpeech: noun
    pronunciation: 신문
    hanja: 新聞
    hanViet: tân văn
    example:
      ko: 이건 오늘 신문이 아니에요.
      vi: Đây không phải báo hôm nay.
      en: This isn’t today’s paper.
  - word: 거울
    vi: gương
    en: mirror
    partOfSpeech: noun
    pronunciation: 거울
    example:
      ko: 엘리베이터 안에 거울이 있어요.
      vi: Trong thang máy có gương.
      en: There’s a mirror in the lift.
  - word: 수건
    vi: khăn mặt, khăn tắm
    en: towel
    partOfSpeech: noun
    pronunciation: 수건
    hanja: 手巾
    hanViet: thủ cân
    example:
      ko: 비누도 있고 수건도 있어요.
      vi: Có cả xà phòng lẫn khăn tắm.
      en: There’s soap, and there are towels too.
  - word: 휴지
    vi: giấy vệ sinh, khăn giấy
    en: toilet paper, tissue
    partOfSpeech: noun
    pronunciation: 휴지
    hanja: 休紙
    hanViet: hưu chỉ
    example:
      ko: 화장실에 휴지가 없어요.
      vi: Nhà vệ sinh hết giấy rồi.
      en: There’s no paper in the toilet.
  - word: 컵
    vi: cốc, ly
    en: cup
    partOfSpeech: noun
    pronunciation: 컵
    example:
      ko: 물은 여기 있어요. 컵은 저기 있어요.
      vi: Nước ở đây. Còn cốc thì ở đằng kia.
      en: The water is here. The cups are over there.
  - word: 물건
    vi: đồ vật, đồ đạc
    en: thing, object
    partOfSpeech: noun
    pronunciation: 물건
    hanja: 物件
    hanViet: vật kiện
    example:
      ko: 이 상자 안의 물건은 다 제 거예요.
      vi: Đồ trong thùng này đều là của tôi.
      en: The things in this box are all mine.
  - word: 이것
    vi: cái này
    en: this one
    partOfSpeech: pronoun
    pronunciation: 이걷
    example:
      ko: 이것도 한국 음식이에요?
      vi: Cái này cũng là món Hàn à?
      en: Is this Korean food too?
  - word: 그것
    vi: cái đó (gần người nghe)
    en: that one (near you)
    partOfSpeech: pronoun
    pronunciation: 그걷
    example:
      ko: 그것은 설탕이 아니에요. 소금이에요.
      vi: Cái đó không phải đường đâu. Muối đấy.
      en: That isn’t sugar. It’s salt.
  - word: 저것
    vi: cái kia (xa cả hai người)
    en: that one over there
    partOfSpeech: pronoun
    pronunciation: 저걷
    example:
      ko: 저것이 남산 서울타워예요.
      vi: Kia chính là tháp Seoul trên núi Namsan.
      en: That over there is Namsan Seoul Tower.
  - word: 있다
    vi: có, ở
    en: to have, to be there
    partOfSpeech: adjective
    pronunciation: 읻따
    example:
      ko: 선생님, 질문이 있어요.
      vi: Thưa thầy, em có câu hỏi ạ.
      en: Excuse me, I have a question. (to a teacher)
  - word: 없다
    vi: không có
    en: to not have, to be absent
    partOfSpeech: adjective
    pronunciation: 업따
    example:
      ko: 저는 아직 한국 친구가 없어요.
      vi: Tôi vẫn chưa có người bạn Hàn Quốc nào.
      en: I don’t have any Korean friends yet.
  - word: 지도
    vi: bản đồ
    en: map
    partOfSpeech: noun
    pronunciation: 지도
    hanja: 地圖
    hanViet: địa đồ
    example:
      ko: 이 지도에는 우리 동네가 없어요.
      vi: Trên bản đồ này không có khu tôi ở.
      en: My neighbourhood isn’t on this map.
