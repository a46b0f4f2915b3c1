name:
  vi: Miêu tả sự vật
  en: Describing things
  ko: 사물 묘사
description:
  vi: To hay nhỏ, nhanh hay chậm, hãy học tính từ theo từng cặp để khen, chê và so sánh.
  en: Big or small, fast or slow? Learn adjectives in pairs, then praise, complain and compare.
  ko: 반대말을 짝지어 익히고 여러 가지를 묘사하고 비교해 보세요.
words:
  - word: 크다
    vi: to, lớn
    en: to be big
    partOfSpeech: adjective
    pronunciation: 크다
    example:
      ko: 한국 배는 사과보다 훨씬 커요.
      vi: Lê Hàn Quốc to hơn táo nhiều.
      en: Korean pears are much bigger than apples.
  - word: 작다
    vi: nhỏ, bé
    en: to be small
    partOfSpeech: adjective
    pronunciation: 작따
    example:
      ko: 글씨가 너무 작아요. 좀 읽어 주세요.
      vi: Chữ nhỏ quá. Bạn đọc giúp tôi với.
      en: The print is too small. Please read it for me.
  - word: 많다
    vi: nhiều
    en: to be many, to be a lot
    partOfSpeech: adjective
    pronunciation: 만타
    example:
      ko: 하노이에는 자동차보다 오토바이가 많아요.
      vi: Ở Hà Nội, xe máy nhiều hơn ô tô.
      en: There are more motorbikes than cars in Hanoi.
  - word: 적다
    vi: ít
    en: to be few, to be little
    partOfSpeech: adjective
    pronunciation: 적따
    example:
      ko: 그 식당은 맛있지만 양이 적어요.
      vi: Quán đó ngon nhưng suất ăn ít.
      en: The food there is good, but you don’t get much.
  - word: 좋다
    vi: tốt
    en: to be good
    partOfSpeech: adjective
    pronunciation: 조타
    example:
      ko: 이 휴대폰은 값도 싸고 카메라도 좋아요.
      vi: Điện thoại này giá vừa rẻ, camera lại tốt.
      en: This phone is cheap, and the camera is good too.
  - word: 나쁘다
    vi: xấu, tệ
    en: to be bad
    partOfSpeech: adjective
    pronunciation: 나쁘다
    example:
      ko: 오늘은 어제보다 공기가 나빠요.
      vi: Hôm nay không khí tệ hơn hôm qua.
      en: The air is worse today than yesterday.
  - word: 길다
    vi: dài
    en: to be long
    partOfSpeech: adjective
    pronunciation: 길다
    example:
      ko: 줄이 길었지만 끝까지 기다렸어요.
      vi: Hàng người rất dài nhưng tôi vẫn đợi đến cùng.
      en: The queue was long, but I waited it out.
  - word: 짧다
    vi: ngắn
    en: to be short
    partOfSpeech: adjective
    pronunciation: 짤따
    example:
      ko: 주말은 항상 너무 짧아요.
      vi: Cuối tuần lúc nào cũng quá ngắn.
      en: The weekend is always too short.
  - word: 높다
    vi: cao
    en: to be high
    partOfSpeech: adjective
    pronunciation: 놉따
    example:
      ko: 판시판산은 한라산보다 높습니다.
      vi: Núi Phan Xi Păng cao hơn núi Halla.
      en: Fansipan is higher than Mount Halla.
  - word: 낮다
    vi: thấp
    en: to be low
    partOfSpeech: adjective
    pronunciation: 낟따
    example:
      ko: 책상은 높고 의자는 낮아요. 그래서 불편해요.
      vi: Bàn thì cao, ghế thì thấp nên ngồi không thoải mái.
      en: The desk is high and the chair is low, so it’s uncomfortable.
  - word: 넓다
    vi: rộng
    en: to be wide, to be spacious
    partOfSpeech: adjective
    pronunciation: 널따
    example:
      ko: 새 기숙사는 방이 넓고 밝아요.
      vi: Ký túc xá mới có phòng rộng và sáng.
      en: The rooms in the new dormitory are spacious and bright.
  - word: 좁다
    vi: hẹp, chật
    en: to be narrow, to be cramped
    partOfSpeech: adjective
    pronunciation: 좁따
    example:
      ko: 골목이 좁아요. 그냥 여기에서 내려 주세요.
      vi: Ngõ hẹp lắm. Anh cứ cho tôi xuống ở đây.
      en: The lane is narrow. Just drop me here, please.
  - word: 무겁다
    vi: nặng
    en: to be heavy
    partOfSpeech: adjective
    pronunciation: 무겁따
    example:
      ko: 이 상자가 너무 무거워요. 좀 도와주세요.
      vi: Cái thùng này nặng quá. Giúp tôi một tay với.
      en: This box is too heavy. Please give me a hand.
  - word: 가볍다
    vi: nhẹ
    en: to be light (in weight)
    partOfSpeech: adjective
    pronunciation: 가볍따
    example:
      ko: 이 운동화는 가볍고 발이 편합니다.
      vi: Đôi giày thể thao này nhẹ và êm chân ạ.
      en: These trainers are light and comfortable.
  - word: 빠르다
    vi: nhanh
    en: to be fast
    partOfSpeech: adjective
    pronunciation: 빠르다
    example:
      ko: 출근 시간에는 지하철이 택시보다 빨라요.
      vi: Vào giờ đi làm, tàu điện ngầm nhanh hơn taxi.
      en: In the morning rush hour the underground is faster than a taxi.
  - word: 느리다
    vi: chậm
    en: to be slow
    partOfSpeech: adjective
    pronunciation: 느리다
    example:
      ko: 제 방에서는 인터넷이 좀 느려요.
      vi: Ở phòng tôi, mạng hơi chậm.
      en: The internet is a bit slow in my room.
  - word: 쉽다
    vi: dễ
    en: to be easy
    partOfSpeech: adjective
    pronunciation: 쉽따
    example:
      ko: 한글은 생각보다 쉬웠어요.
      vi: Chữ Hàn dễ hơn tôi tưởng.
      en: Hangul was easier than I expected.
  - word: 어렵다
    vi: khó
    en: to be difficult
    partOfSpeech: adjective
    pronunciation: 어렵따
    example:
      ko: 읽기는 괜찮지만 듣기가 어려워요.
      vi: Đọc thì ổn nhưng nghe thì khó.
      en: Reading is all right, but listening is difficult.
  - word: 재미있다
    vi: hay, thú vị
    en: to be fun, to be interesting
    partOfSpeech: adjective
    pronunciation: 재미읻따
    example:
      ko: 이 이야기는 영화보다 책이 더 재미있어요.
      vi: Truyện này đọc sách hay hơn xem phim.
      en: This story is more interesting as a book than as a film.
  - word: 예쁘다
    vi: đẹp, xinh
    en: to be pretty
    partOfSpeech: adjective
    pronunciation: 예쁘다
    example:
      ko: 아오자이 색깔이 참 예뻐요. 어디에서 샀어요?
      vi: Màu áo dài đẹp quá. Bạn mua ở đâu thế?
      en: Your ao dai is such a pretty colour. Where did you buy it?
  - word: 깨끗하다
    vi: sạch, sạch sẽ
    en: to be clean
    partOfSpeech: adjective
    pronunciation: 깨끄타다
    example:
      ko: 건물은 오래됐지만 안은 깨끗합니다.
      vi: Tòa nhà đã cũ nhưng bên trong sạch sẽ.
      en: The building is old, but it is clean inside.
  - word: 더럽다
    vi: bẩn, dơ
    en: to be dirty
    partOfSpeech: adjective
    pronunciation: 더럽따
    example:
      ko: 손이 더러워요. 먼저 씻고 오세요.
      vi: Tay bạn bẩn kìa. Đi rửa trước đã rồi quay lại nhé.
      en: Your hands are dirty. Go and wash them first.
  - word: 조용하다
    vi: yên tĩnh
    en: to be quiet
    partOfSpeech: adjective
    pronunciation: 조용하다
    example:
      ko: 제 고향은 조용하고 공기도 좋습니다.
      vi: Quê tôi yên tĩnh, không khí cũng trong lành.
      en: My home town is quiet, and the air is good too.
  - word: 시끄럽다
    vi: ồn ào
    en: to be noisy
    partOfSpeech: adjective
    pronunciation: 시끄럽따
    example:
      ko: 밖이 시끄러워요. 창문 좀 닫아 주세요.
      vi: Bên ngoài ồn quá. Bạn đóng cửa sổ giúp mình nhé.
      en: It’s noisy outside. Please close the window.
